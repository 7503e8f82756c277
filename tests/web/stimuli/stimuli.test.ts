import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openEngine } from "../../../web/cli/engine.ts";
import { distanceBands } from "../../../web/engine/stimuli/types.ts";
import { readItems } from "../../../web/tables/items.ts";
import { relata } from "../cli/relata.ts";

const engine = await openEngine();

/** 1 − cos(a + b, c + d), from the word vectors. */
async function distanceOf(words: string[]): Promise<number> {
  const [a, b, c, d] = await Promise.all(words.map((word) => engine.wordVector(word)));
  const [x, y] = [a.map((value, at) => value + b[at]), c.map((value, at) => value + d[at])];
  return (
    1 - x.reduce((sum, value, at) => sum + value * y[at], 0) / Math.hypot(...x) / Math.hypot(...y)
  );
}

test.each(["near", "far"])(
  "%s analogues lie in their band, best first, with no word twice",
  async (band) => {
    const [{ pairs }] = relata(["analogues", "dam", "river", "--distance", band, "--json"]).lines();
    const fits = pairs.map(({ fit }) => fit);
    expect(fits).toHaveLength(10);
    expect(fits).toEqual(fits.toSorted((p, q) => q - p));
    expect(
      new Set(["dam", "river", ...pairs.flatMap(({ first, second }) => [first, second])]).size,
    ).toBe(22);
    for (const { first, second, distance } of pairs) {
      expect(distance).toBeCloseTo(await distanceOf(["dam", "river", first, second]), 4);
      expect(distance).toBeGreaterThanOrEqual(distanceBands[band][0]);
      expect(distance).toBeLessThanOrEqual(distanceBands[band][1]);
    }
  },
);

test("a pack without an encoder says why it has no analogues", async () => {
  const old = await openEngine("tests/fixtures/formats/pack-1");
  await expect(old.analogues(["bee", "hive"])).rejects.toThrow(/no relation encoder/);
});

test("a designed set is balanced, seeded, marked, and uses no word twice", async () => {
  const args = ["design", "--count", "12", "--seed", "5"];
  const table = relata(args).stdout;
  expect(relata(args).stdout).toBe(table);
  const items = (await readItems(table)).map(({ item }) => item);
  expect(items.map(({ category }) => category).toSorted()).toEqual([
    ...Array(6).fill("far"),
    ...Array(6).fill("near"),
  ]);
  const words = items.flatMap(({ prompt, options }) => [prompt.a, prompt.b, prompt.c, ...options]);
  expect(new Set(words).size).toBe(12 * 7);
  for (const { options, answers, extra } of items) {
    expect(options).toContain(answers[0]);
    expect(extra.generated).toContain("seed 5");
  }
  const { rows } = relata([...args, "--json"]).lines()[0].balance;
  expect(Math.abs(rows[0][4] - rows[1][4])).toBeLessThan(0.5);
});

test("score gives each row its predictors, names a bad row, and writes the matrices", async () => {
  const folder = mkdtempSync(join(tmpdir(), "relata-score-"));
  const table =
    "a,b,c,d,note\nsedan,car,robin,bird,x\nsedan,car,robin,trombone,\nsedan,car,robin,blorfendish,\n";
  const files = ["word-vectors", "relation-vectors", "similarities"];
  const ran = relata(
    ["score", "-", "--json", ...files.flatMap((name) => [`--${name}`, join(folder, name)])],
    table,
  );
  const [good, bad, unknown] = ran.lines();
  expect(good).toMatchObject({ note: "x", linked: true, model: "relata" });
  expect(good.fit).toBeCloseTo(await engine.similarity(["sedan", "car"], ["robin", "bird"]), 5);
  expect(good.distance).toBeCloseTo(await distanceOf(["sedan", "car", "robin", "bird"]), 4);
  expect(bad).toMatchObject({ linked: false, trained: false });
  expect(bad.fit).toBeLessThan(good.fit);
  expect([ran.status, unknown.error]).toEqual([1, expect.stringMatching(/^Row 4: "blorfendish"/)]);
  const lines = files.map((name) => readFileSync(join(folder, name), "utf8").trim().split("\r\n"));
  expect(lines.map(({ length }) => length - 1)).toEqual([5, 3, 3]);
  expect(Number(lines[2][1].split(",")[2])).toBeCloseTo(good.fit, 5);
});

test("a relation is scored in the order that its sentence reads", async () => {
  const table = "subject,relation,object\nrobin,is a type of,bird\nbird,is a type of,robin\n";
  const [right, wrong] = relata(["score", "-", "--json"], table).lines();
  expect(right.fit).toBeGreaterThan(wrong.fit);
  const { code, example } = engine.info().relations.find(({ source }) => source === "relata");
  expect(await engine.predictors({ relation: code, pair: example })).toMatchObject({
    trained: true,
    distance: null,
  });
});
