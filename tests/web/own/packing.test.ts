import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { sourcesFolder } from "../../../web/cli/data-folder.ts";
import { openEngine } from "../../../web/cli/engine.ts";
import { fold, foldLines } from "../../../web/engine/fold.ts";
import { BorrowedLinks } from "../../../web/engine/own/borrowed-links.ts";
import { verdictOf } from "../../../web/engine/own/verdict.ts";
import { sortByKeys } from "../../../web/engine/sort-keys.ts";
import type { Pair } from "../../../web/engine/types.ts";
import { loadRelations } from "../../../web/evaluate/training.ts";
import { binaryFile, packed, type Rows, shippedRows } from "./support.ts";

let rows: Rows;
let homes: Pair[];

beforeAll(async () => {
  const relations = await loadRelations(undefined, sourcesFolder);
  homes = relations[0]?.pairs ?? [];
  const words = relations.flatMap(({ pairs }) => pairs.flat());
  rows = await shippedRows(2000, words);
});

test("the bundled relations are learned on the new vectors, and relata is not run", async () => {
  const { engine, notes } = await packed(binaryFile(rows), { fullPrecision: false });
  expect(notes).toContain("Learned 56 relations.");
  const { relations } = await engine.related("bee", "hive");
  const [best] = relations.toSorted((p, q) => q.probability - p.probability);
  expect([best?.relation.code, best?.converse]).toEqual(["e1", false]);
  const question = { kind: "relation", relation: "e1", cue: "bee", missing: "second" } as const;
  expect((await engine.ask(question)).model).toBe("bart-gen");
  await expect(engine.ask(question, { model: "relata" })).rejects.toThrow("does not support");
});

test("another language skips them all, and can still be taught", async () => {
  const foreign = (word: string | Uint8Array) => `я${word}`;
  const file = binaryFile(rows.map(([word, values]) => [foreign(word), values]));
  const ranker = { lender: (await openEngine()).store, withheld: [] };
  const { engine, notes } = await packed(file, { ranker });
  expect(notes).toMatch(/relata is not fitted.*Skipped 56 relations/);
  expect(engine.info().models[0]).toBe("3cosadd");

  const pairs = homes.slice(0, 8).map(([x, y]): Pair => [foreign(x), foreign(y)]);
  const taught = { name: "живёт в", converse: "", pairs, counterExamples: [] };
  expect(verdictOf(await engine.check(taught)).learned).toBe(true);
  expect(await engine.teach([taught])).toEqual([null]);
  expect(engine.info().models[0]).toBe("bart-gen");
});

test("the block list covers any case, phrases and attached punctuation", async () => {
  const words = ["a", "b", "c", "Zonk", "big_zonk", "ZONK!", "zonkey"];
  const file = binaryFile(words.map((word, at) => [word, [1, at]]));
  const { engine } = await packed(file, { blocked: "zonk\n" });
  const question = { kind: "analogy", a: "a", b: "b", c: "c" } as const;
  expect((await engine.ask(question)).answers.map(({ text }) => text)).toEqual(["zonkey"]);
  expect((await engine.ask(question, { unfiltered: true })).answers).toHaveLength(4);
});

test("links are borrowed by spelling, the exact one first", async () => {
  const { store } = await openEngine();
  const links = await BorrowedLinks.match(store, ["Bee", "zzqx", "HIVE", "bee"]);
  const [bee, hive] = [store.pack.find("bee"), store.pack.find("hive")];
  const lent = store.pack.linksFrom(bee);
  const expected = [...lent].flatMap((word, at) =>
    at % 4 === 0 && word === hive ? [1, ...lent.subarray(at + 1, at + 4)] : [],
  );
  expect(expected.length).toBeGreaterThan(0);
  const [first, , ...others] = links.rows(Int32Array.of(3, 2, 1, 0));
  expect([...(first ?? [])]).toEqual(expected);
  expect(others.map((row) => row.length)).toEqual([0, 0]);
});

test("a vocabulary is folded and sorted as it would be word by word", () => {
  const unit = fc.constantFrom(..."aAz09 _-!@[^`{|}~\t\0éΣя中😀");
  fc.assert(
    fc.property(fc.array(fc.string({ unit }), { minLength: 1, size: "large" }), (words) => {
      const keys = foldLines(words.join("\n")).split("\n");
      expect(keys).toEqual(words.map(fold));
      const order = Int32Array.from(keys.keys());
      sortByKeys(order, keys);
      expect(Array.from(order, (index) => keys[index])).toEqual(keys.toSorted());
    }),
  );
});
