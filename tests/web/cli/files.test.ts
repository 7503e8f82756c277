import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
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

test.each(["utf16le", "latin1"] as const)("a table in %s is refused, with the remedy", (code) => {
  const file = join(folder, "items.txt");
  writeFileSync(file, "a,b,c\ncafé,coffee,pub\n", code);
  const { status, stderr } = relata(["batch", file]);
  expect(status).toBe(1);
  expect(stderr).toContain('Save it as "CSV UTF-8"');
});
