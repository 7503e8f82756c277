import { execFile, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, expect, test } from "vitest";
import { Output, outputFile, recordFile } from "../../../web/cli/output/output.ts";
import { bundle, relata } from "./relata.ts";

const home = fs.mkdtempSync(join(tmpdir(), "relata-output-"));
afterAll(() => fs.rmSync(home, { recursive: true }));

function folderWith(files = {}) {
  const folder = fs.mkdtempSync(join(home, "case-"));
  const at = (name: string) => join(folder, name);
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(at(name), `${text}`);
  const output = (more = {}) => new Output(folder, { command: "one", inputs: [], ...more });
  const write = (files: Record<string, string>, more = {}) =>
    output(more).write(Object.entries(files), () => true);
  const names = () => fs.readdirSync(folder).filter((name) => name !== recordFile);
  return { folder, at, write, names, read: (name: string) => fs.readFileSync(at(name), "utf8") };
}

test("a command replaces only its own unchanged files, and all or none", async () => {
  const { at, write, read, names } = folderWith({ mine: "raw" });
  await write({ a: "1" });
  await write({ a: "2" });
  await expect(write({ a: "3", mine: "3" })).rejects.toThrow(/mine was not written by .*--force/);
  await expect(write({ a: "3" }, { command: "two" })).rejects.toThrow('by "relata one"');
  expect([read("a"), read("mine"), names()]).toEqual(["2", "raw", ["a", "mine"]]);
  fs.writeFileSync(at("a"), "edited");
  await expect(write({ a: "3" })).rejects.toThrow("has been changed");
  await write({ a: "4", mine: "4" }, { force: true });
  expect([read("a"), read("mine")]).toEqual(["4", "4"]);
});

test("an input is refused under any name, even with --force", () => {
  const { folder, at } = folderWith({ data: "raw" });
  fs.symlinkSync(at("data"), at("soft"));
  fs.linkSync(at("data"), at("hard"));
  for (const name of ["data", "soft", "hard"]) {
    for (const inputs of [[at("soft")], [folder]]) {
      expect(() => outputFile(at(name), { command: "one", inputs, force: true })).toThrow("input");
    }
  }
});

test("stale files go, but not those that were changed, are read or are another command's", async () => {
  const { at, write, names } = folderWith();
  await write({ other: "0" }, { command: "two" });
  await write({ a: "1", changed: "1", read: "1", stale: "1" });
  fs.writeFileSync(at("changed"), "edited");
  fs.mkdirSync(at(`.relata-${spawnSync("true").pid}`));
  await write({ a: "2" }, { inputs: [at("read")] });
  expect(names()).toEqual(["a", "changed", "other", "read"]);
});

const responses = (items: number) =>
  `a,b,c,response\n${Array.from({ length: items }, (_, n) => `hand,glove,foot${n},sock\n`).join("")}`;

/** Runs with files limited to 2 KB, which fails as a full disk does. */
const onFullDisk = (command: string, cwd: string) =>
  spawnSync("bash", ["-c", `ulimit -f 2; "$0" "$1" ${command}`, process.execPath, bundle], {
    cwd,
    encoding: "utf8",
  });

test("a full disk gives a message and status 1, and the earlier files stay whole", () => {
  const { folder, at, read } = folderWith({ "few.csv": responses(1), "r.csv": responses(200) });
  expect(relata(["analyse", at("few.csv"), "--models", "none", "--out", at("o")]).status).toBe(0);
  const before = read("o/responses.csv");
  for (const to of ["--json > all.json", "--out o"]) {
    expect(onFullDisk(`analyse r.csv --models none ${to}`, folder)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^relata: .* could not be written: .*\n$/m),
    });
  }
  expect(read("o/responses.csv")).toBe(before);
});

test("analyse and export leave a user's files alone", () => {
  const { folder, at, names } = folderWith({
    ...{ "r.csv": responses(1), "method.txt": "mine", "index.html": "mine" },
  });
  const before = names();
  for (const [named, ...args] of [
    ["method.txt", "analyse", at("r.csv"), "--out", folder],
    ["index.html", "export", "docs/examples/week-3.csv", "--as", "site", "--out", folder],
    ["r.csv", "analyse", at("r.csv"), "--questions", at("r.csv"), "--force"],
  ] as [string, ...string[]][]) {
    expect(relata(args)).toMatchObject({ status: 1, stderr: expect.stringContaining(at(named)) });
  }
  expect(names()).toEqual(before);
});

test("two runs of learn on one pack both count, and pack does not replace it", async () => {
  const table = (name: string) =>
    `relation,first,second\n${name},dog,puppy\n${name},cat,kitten\n${name},bird,robin\n`;
  const { at } = folderWith({ one: table("one"), two: table("two") });
  const packing = ["pack", "tests/fixtures/vectors/word2vec.bin", "--out", at("p")];
  expect(relata(packing).status).toBe(0);
  const adding = ["--pack", at("p"), "--out", at("p"), "--no-check"];
  const run = promisify(execFile);
  await Promise.all(
    ["one", "two"].map((name) => run(process.execPath, [bundle, "learn", at(name), ...adding])),
  );
  expect(relata(packing).stderr).toContain('was written by "relata learn"');
  const listed = relata(["relations", "--pack", at("p"), "--json"]).lines();
  expect(listed.map(({ code }) => code).sort()).toEqual(["one", "two"]);
}, 60_000);

test("an export is named after its input, or goes to standard output", () => {
  const { folder, read, names } = folderWith({ "week.csv": "a,b,c,d\nhand,glove,foot,sock" });
  const run = (...more: string[]) =>
    spawnSync(process.execPath, [bundle, "export", "week.csv", "--as", "gift", ...more], {
      cwd: folder,
      encoding: "utf8",
    });
  expect(run().status).toBe(0);
  expect(run("--out", "-").stdout).toBe(read("week.gift.txt"));
  expect(names()).toEqual(["week.csv", "week.gift.txt"]);
});

test("two outputs cannot share a file", () => {
  const path = folderWith().at("x.csv");
  const ran = relata(["score", "-", "--word-vectors", path, "--similarities", path]);
  expect([ran.status, ran.stderr]).toEqual([1, expect.stringContaining("the same file")]);
});
