import fc from "fast-check";
import { median } from "simple-statistics";
import { beforeAll, expect, test } from "vitest";
import { sourcesFolder } from "../../../web/cli/data-folder.ts";
import { openEngine } from "../../../web/cli/engine.ts";
import { nodeCore } from "../../../web/cli/files.ts";
import { loadRelations } from "../../../web/datasets/training.ts";
import { userPackSources } from "../../../web/datasets/user-pack-sources.ts";
import { verdictOf } from "../../../web/engine/teaching/verdict.ts";
import type { Model, Pair, RelationExamples } from "../../../web/engine/types.ts";
import { BorrowedLinks } from "../../../web/engine/vector-import/borrowed-links.ts";
import { spellingKey, spellingKeys } from "../../../web/text/normalise.ts";
import { binaryFile, packed, type Rows, shippedRows } from "./support.ts";

let rows: Rows;
let homes: Pair[];
let bundled: RelationExamples[];

beforeAll(async () => {
  bundled = await loadRelations(undefined, sourcesFolder);
  homes = bundled[0]?.pairs ?? [];
  const words = bundled.flatMap(({ pairs }) => pairs.flat());
  rows = await shippedRows(2000, words);
});

test("the bundled relations are learned on the new vectors, and relata is not run", async () => {
  const { engine, notes } = await packed(binaryFile(rows), { fullPrecision: false });
  expect(notes).toContain("Learned 56 relations.");
  const { relations } = await engine.related("bee", "hive");
  const [best] = relations.toSorted((p, q) => q.probability - p.probability);
  expect([best?.relation.code, best?.converse]).toEqual(["e1", false]);
  const question = { kind: "relation", relation: "e1", cue: "bee", missing: "second" } as const;
  expect((await engine.ask(question)).model).toBe("3cosadd");
  await expect(engine.ask({ ...question, relation: "1a" })).rejects.toThrow("without SemEval's");
  await expect(engine.ask(question, { model: "relata" })).rejects.toThrow("does not support");
  const problem = { source: ["bee", "hive"], target: ["nest", "bird"] };
  expect((await engine.map(problem)).model).toBe("bart-gen");
});

test("another language skips them all, and can still be taught", async () => {
  const foreign = (word: string | Uint8Array) => `я${word}`;
  const file = binaryFile(rows.map(([word, values]) => [foreign(word), values]));
  const ranker = { lender: (await openEngine()).store, withheld: [] };
  const { engine, notes } = await packed(file, { ranker });
  expect(notes).toMatch(/relata is not fitted.*Skipped 56 relations/);
  expect(engine.info().models).not.toContain("bart-gen");
  const unlearned = { kind: "relation", relation: "e1", cue: "яbee", missing: "second" } as const;
  await expect(engine.ask(unlearned)).rejects.toThrow("This pack has no relations");

  const pairs = homes.slice(0, 8).map(([x, y]): Pair => [foreign(x), foreign(y)]);
  const taught = { name: "живёт в", converse: "", pairs, counterExamples: [] };
  expect(verdictOf(await engine.check(taught)).learned).toBe(true);
  expect(await engine.teach([taught])).toEqual([null]);
  expect(engine.info().models).toContain("bart-gen");
  const problem = { source: ["яbee", "яhive"], target: ["яnest", "яbird"] };
  expect((await engine.map(problem)).model).toBe("3cosadd");
});

test("with few relations, the default answers analogies better than bart-gen", async () => {
  const { engine } = await packed(binaryFile(rows), {
    training: {
      ...(await userPackSources(sourcesFolder)).training,
      relations: bundled.slice(0, 3),
    },
  });
  const ranks = async (model?: Model) => {
    const found: number[] = [];
    for (const { pairs } of bundled.slice(3)) {
      const [[a, b], [c, d]] = pairs as [Pair, Pair];
      const result = await engine.ask({ kind: "analogy", a, b, c }, { model, rankOf: [d] });
      found.push(result.ranks[0]?.rank ?? rows.length);
    }
    return found;
  };
  expect(median(await ranks())).toBeLessThan(median(await ranks("bart-gen")));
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

test("a vocabulary is folded and sorted as it would be word by word", async () => {
  const writer = new (await nodeCore()).ShardWriter(1, true, 1);
  const unit = fc.constantFrom(..."aAz09 _-!@[^`{|}~\t\0éΣя中😀\uE000\uFFFD");
  fc.assert(
    fc.property(fc.array(fc.string({ unit }), { minLength: 1, size: "large" }), (words) => {
      const keys = spellingKeys(words.join("\n")).split("\n");
      expect(keys).toEqual(words.map(spellingKey));
      const order = writer.sorted(new TextEncoder().encode(keys.join("\n")));
      expect(Array.from(order, (index) => keys[index])).toEqual(keys.toSorted());
    }),
  );
  writer.delete();
});

test("an accepted answer counts in any case, and I may be the capital of ı", async () => {
  const file =
    "Spain 1 .1 .1\nMadrid 1 .9 .1\nNorway .2 .1 1\nOslo .2 .9 1\nırmak .1 .3 .9\noslo -.5 -.1 .2\n";
  const { engine } = await packed(file);
  const question = { kind: "analogy", a: "Spain", b: "Madrid", c: "Norway" } as const;
  const { ranks } = await engine.ask(question, { rankOf: ["oslo", "zzqx", "Irmak"] });
  expect(ranks.map(({ rank }) => rank)).toEqual([1, null, 2]);
});
