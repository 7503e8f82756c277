import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { root } from "../../../web/cli/files.ts";
import { relata } from "../cli/relata.ts";
import { fixture, fixturePath } from "./support.ts";

const scratch = mkdtempSync(join(tmpdir(), "relata-own-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const pairs = join(root, "docs", "examples", "pairs.csv");
const vectors = fixturePath("vectors/word2vec.bin.gz");
const at = (name: string) => join(scratch, name);
const written = (name: string, content: string | Uint8Array) => {
  writeFileSync(at(name), content);
  return at(name);
};
const codesOf = (pack: string): string[] =>
  relata(["relations", "--pack", pack, "--json"])
    .lines()
    .map(({ code }) => code);

test("learn adds a relation that relata answers with, and reports the stray pair", () => {
  const [report] = relata(["learn", pairs, "--out", at("more"), "--json"]).lines();
  expect(report).toMatchObject({ learned: true, misfits: { 0: { pair: ["bee", "hive"] } } });
  const asked = ["complete", "foot", "--relation", "treated by", "--pack", at("more"), "--json"];
  expect(relata(asked).lines()[0]).toMatchObject({
    model: "relata",
    pack: report.pack,
    answers: { 0: { text: "podiatrist" } },
  });

  const again = relata(["learn", pairs, "--pack", at("more"), "--out", at("more"), "--replace"]);
  expect(again.stdout).toContain("bee:hive");
  const codes = codesOf(at("more"));
  expect([codes.length, codes[78], codes[79]]).toEqual([80, "10f", "is treated by"]);
  expect(relata(asked).lines()[0].answers[0].text).toBe("podiatrist");
});

test("learn names unknown words, and writes nothing when too few examples remain", () => {
  const rows = "relation,first,second\nr,dog,puppy\nr,cat,kitten\nr,zzqx,calf\n";
  const failed = relata(["learn", written("few.csv", rows), "--out", at("few")]);
  expect([failed.status, existsSync(at("few"))]).toEqual([1, false]);
  expect(failed.stderr).toContain("has 2. Not in the vocabulary: zzqx.");
  const enough = relata(["learn", written("more.csv", `${rows}r,cow,calf\n`), "--out", at("few")]);
  expect([enough.status, enough.stderr]).toEqual([0, expect.stringContaining("zzqx")]);
});

test("pack says which model is the default, and a failed run leaves the pack as it was", () => {
  const made = relata(["pack", vectors, "--out", at("own"), "--skip-phrases", "--json"]);
  expect(made.lines()[0]).toMatchObject({ words: 38, precision: "4-bit", relations: 0 });
  expect(made.stderr).toContain("The default model is 3cosadd");
  const files = readdirSync(at("own"));

  const cut = written("cut.bin", fixture("word2vec.bin").subarray(0, -1));
  const failed = relata(["pack", cut, "--out", at("own")]);
  expect(failed.status).toBe(1);
  expect(failed.stderr).toMatch(/expected 40 rows, found 39 .*--skip-bad/);
  expect(relata(["pack", vectors, "--out", at("own"), "--relations", pairs]).status).toBe(1);
  expect(readdirSync(at("own"))).toEqual(files);
  const [answer] = relata([
    "analogy",
    "man",
    "king",
    "woman",
    "--pack",
    at("own"),
    "--json",
  ]).lines();
  expect(answer).toMatchObject({ model: "3cosadd", pack: made.lines()[0].pack });
});

test("pack learns the user's own relations", () => {
  const own = "relation,first,second\nr,dog,puppy\nr,cat,kitten\nr,bird,robin\n";
  relata(["pack", vectors, "--out", at("taught"), "--relations", written("own.csv", own)]);
  expect(codesOf(at("taught"))).toEqual(["r"]);
});

test("learn keeps a pack of other vectors, and names the relations that it drops", () => {
  const table = (name: string) =>
    written(
      `${name}.csv`,
      `relation,first,second\n${name},dog,puppy\n${name},cat,kitten\n${name},bird,robin\n`,
    );
  const [base, out] = [at("base"), at("next")];
  relata(["pack", vectors, "--out", base]);
  const files = readdirSync(base);
  const refused = relata(["learn", table("one"), "--out", base]);
  expect([refused.status, readdirSync(base)]).toEqual([1, files]);
  expect(refused.stderr).toContain(`Give --pack ${base} to add to it`);

  const learn = (name: string, from: string) =>
    relata(["learn", table(name), "--pack", from, "--out", out, "--no-check"]).stderr;
  learn("one", base);
  expect(learn("two", out)).not.toContain("no longer has");
  expect(learn("two", base)).toContain("no longer has “one”.");
});

test("learn says that a file is missing", () => {
  const { stderr } = relata(["learn", at("none.csv"), "--out", at("none")]);
  expect(stderr).toContain("none.csv does not exist.");
});

test("another program's manifest is not written over", () => {
  mkdirSync(at("site"));
  written("site/manifest.json", '{"name":"My site"}');
  expect(relata(["pack", vectors, "--out", at("site")]).stderr).toContain("would be lost");
  expect(readdirSync(at("site"))).toEqual(["manifest.json"]);
});
