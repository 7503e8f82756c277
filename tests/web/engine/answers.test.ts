import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openEngine } from "../../../web/cli/engine.ts";
import { findRelation } from "../../../web/engine/asking/relations.ts";
import { models } from "../../../web/engine/types.ts";
import { analogy, robin } from "./support.ts";

const engine = await openEngine();
await engine.loadAll();
const { words, relations } = engine.info();
const anyWord = fc.nat(engine.store.scanned - 1).map((id) => engine.vocabulary.text(id));
const bart = { model: "bart-gen" } as const;
const texts = ({ answers }) => answers.map(({ text }) => text);

test("the pack has 135 relations, each found by both of its names", () => {
  expect(words).toBeGreaterThanOrEqual(50_000);
  expect(relations).toHaveLength(135);
  for (const relation of relations) {
    expect(findRelation(relations, relation.name)).toEqual({ relation, converse: false });
    expect(findRelation(relations, relation.converse).relation).toBe(relation);
  }
  expect(findRelation(relations, " Is a TYPE of ")).toMatchObject({
    relation: { code: "1a" },
    converse: true,
  });
  expect(() => findRelation(relations, "tpye of")).toThrow(/Did you mean "type of"/);
});

test("P(converse | b, a) equals P(relation | a, b) on the shipped pack", () =>
  fc.assert(
    fc.asyncProperty(anyWord, anyWord, async (a, b) => {
      const [forward, backward] = await Promise.all([
        engine.related(a, b, bart),
        engine.related(b, a, bart),
      ]);
      for (const [index, { probability }] of forward.relations.entries()) {
        expect(backward.relations[index ^ 1].probability).toBeCloseTo(probability, 5);
      }
    }),
    { numRuns: 25 },
  ));

describe.each(models)("%s", (model) => {
  test.each([robin, analogy("hand", "glove", "foot")])(
    "ranks agree with the list: %o",
    async (question) => {
      const list = texts(await engine.ask(question, { model, top: 400 }));
      const { ranks, answers } = await engine.ask(question, {
        model,
        rankOf: [list[2], list[399], "qqqq"],
      });
      expect(ranks.map(({ rank }) => rank)).toEqual([3, 400, null]);
      expect(texts({ answers })).toEqual(list.slice(0, 10));
      expect(list).not.toContain("cue" in question ? question.cue : question.c);
    },
  );

  test("ranks options whatever their order, and lists the unknown", async () => {
    const ask = (options) => engine.ask(analogy("sedan", "car", "robin"), { model, options });
    const result = await ask(["nest", "Bird", "qqqq", "worm"]);
    expect(texts(result).sort()).toEqual(["Bird", "nest", "worm"]);
    expect(result.unknown).toEqual(["qqqq"]);
    expect(texts(await ask(["worm", "Bird", "nest"]))).toEqual(texts(result));
  });
});

test("relata answers, says why, and gives probabilities", async () => {
  const { model, answers } = await engine.ask(robin, { explain: true, top: 500 });
  expect([model, answers[0].text]).toEqual(["relata", "bird"]);
  expect(answers[0].evidence?.links).toContain("is a kind of");
  expect(answers.reduce((sum, { score }) => sum + score, 0)).toBeLessThanOrEqual(1.0001);
  const pairs = await engine.ask(
    { kind: "pair", a: "sedan", b: "car" },
    { options: ["bird:nest", "robin:bird", "bird:robin"] },
  );
  expect(pairs.answers[0].text).toBe("robin:bird");
});

test("relata names the relation between two words, unless BART is asked", async () => {
  const { model, relations } = await engine.related("rain", "flood");
  const [best] = relations.toSorted((p, q) => q.probability - p.probability);
  expect([model, best.relation.name, best.converse]).toEqual(["relata", "causes", false]);
  expect((await engine.related("rain", "flood", bart)).model).toBe("bart");
});

test("a smaller σ² keeps BART-Gen nearer to the cue", async () => {
  const distance = async (sigma2) => (await engine.path(robin, [], { sigma2 }))[1].x;
  expect(await distance(0.01)).toBeLessThan((await distance(50)) / 5);
  await expect(engine.ask(robin, { sigma2: Number.NaN })).rejects.toThrow(/sigma2 is wrong/);
});

test("words are read exactly, then without case or accents, then as phrases", async () => {
  expect(await engine.read("Paris")).toEqual({ text: "Paris", how: "exact", entries: ["Paris"] });
  expect(await engine.read(" CAFÉ ")).toMatchObject({ how: "folded", entries: ["cafe"] });
  expect(await engine.read("ice_cream")).toMatchObject({ how: "folded", entries: ["ice cream"] });
  expect(await engine.read("purple robin")).toMatchObject({
    how: "composed",
    entries: ["purple", "robin"],
  });
  await expect(engine.read("elepahnt")).rejects.toMatchObject({
    kind: "unknown-word",
    details: { suggestions: expect.arrayContaining(["elephant"]) },
  });
});

test("the nearest spelling is suggested first", () =>
  expect(engine.read("robbin")).rejects.toThrow(/Did you mean (robbing, )?robin/));

test("any text gets a reading or an error that can be shown", () =>
  fc.assert(
    fc.asyncProperty(fc.string({ unit: "binary" }), async (text) => {
      const outcome = await engine.read(text).then(
        ({ entries }) => entries.length > 0,
        ({ name }) => name === "RelataError",
      );
      expect(outcome).toBe(true);
    }),
    { numRuns: 40 },
  ));

test("blocked words are offered only when the filter is off", async () => {
  const ask = (unfiltered) =>
    engine.ask(analogy("cat", "cat", "fucked"), { model: "nearest", unfiltered });
  expect(texts(await ask(false))).not.toContain("fuck");
  expect(texts(await ask(true))).toContain("fuck");
  expect((await ask(true)).settings.unfiltered).toBe(true);
  expect(await engine.suggest("fuc")).not.toContain("fuck");
});
