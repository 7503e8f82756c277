import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { relata } from "./relata.ts";

const folder = mkdtempSync(join(tmpdir(), "relata-files-"));
afterAll(() => rmSync(folder, { recursive: true }));
const table = "docs/examples/week-3.csv";

test.each([
  [["batch", "absent.csv"], "absent.csv does not exist."],
  [["family", "absent.csv"], "absent.csv does not exist."],
  [["batch", "docs"], "The given path is a folder, where a file is needed."],
  [["export", table, "--as", "html", "--out", "docs"], "docs is a folder, where a file is needed."],
  [
    ["export", table, "--as", "site", "--out", table],
    `${table} is a file, where a folder is needed.`,
  ],
])("%j names what is wrong with the path", (args, message) => {
  expect(relata(args)).toMatchObject({ status: 1, stdout: "", stderr: `relata: ${message}\n` });
});

test.each([
  [["--pack", "docs", "analogy", "sedan", "car", "robin"]],
  [["analogy", "sedan", "car", "robin", "--pack", "docs"]],
  [["export", table, "--as", "html", "--out", join(folder, "a.html"), "--pack", "docs"]],
])("--pack is heeded in %j", (args) => {
  expect(relata(args).stderr).toContain("docs is not a pack");
});

test("a table saved as UTF-16 gives the answers of the UTF-8 one", () => {
  const items = "docs/examples/items.csv";
  const little = Buffer.from(`\ufeff${readFileSync(items, "utf8")}`, "utf16le");
  const clean = relata(["batch", items, "--json"]).lines();
  for (const bytes of [little, Buffer.from(little).swap16()]) {
    writeFileSync(join(folder, "items.txt"), bytes);
    expect(relata(["batch", join(folder, "items.txt"), "--json"]).lines()).toEqual(clean);
  }
});
