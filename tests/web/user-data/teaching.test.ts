import { readFileSync } from "node:fs";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { openEngine } from "../../../web/cli/engine.ts";
import { findRelation } from "../../../web/engine/asking/relations.ts";
import { fillIn } from "../../../web/engine/asking/sentences.ts";
import type { Engine } from "../../../web/engine/engine.ts";
import { checkNamesFree } from "../../../web/engine/teaching/names.ts";
import { verdictOf } from "../../../web/engine/teaching/verdict.ts";
import type { Taught } from "../../../web/engine/types.ts";
import {
  pairLines,
  parsePairLines,
  parseTaught,
  readTaught,
  taughtTable,
  writeTaught,
} from "../../../web/tables/taught.ts";
import { writeTable } from "../../../web/tables/write.ts";
import { fixturePath } from "./support.ts";

const lesson = (name: string, pairs: string, counters = ""): Taught => ({
  name,
  converse: "",
  pairs: parsePairLines(pairs.replaceAll(" ", "\n")),
  counterExamples: parsePairLines(counters.replaceAll(" ", "\n")),
});
const doctors =
  "heart:cardiologist skin:dermatologist tooth:dentist brain:neurologist eye:optician";
const treated = { ...lesson("is treated by", doctors), converse: "treats" };
const young = lesson("is the baby of", "puppy:dog kitten:cat calf:cow lamb:sheep foal:horse");

let engine: Engine;
beforeAll(async () => {
  engine = await openEngine();
});

const ask = (cue: string, name: string, model?: "bart-gen") =>
  engine.ask(fillIn(cue, findRelation(engine.info().relations, name)), { model, top: 3 });

async function probability(name: string, first: string, second: string, converse = false) {
  const { relations } = await engine.related(first, second, { model: "bart-gen" });
  const found = relations.find((each) => each.relation.name === name && each.converse === converse);
  return found?.probability ?? Number.NaN;
}

test("a taught relation and its converse answer in every model", async () => {
  await engine.teach([treated]);
  expect(await ask("foot", "is treated by")).toMatchObject({
    model: "relata",
    answers: { 0: { text: "podiatrist" } },
  });
  const converse = fillIn("podiatrist", findRelation(engine.info().relations, "treats"));
  const rank = async (model) =>
    (await engine.ask(converse, { model, rankOf: ["foot"] })).ranks[0].rank;
  expect(await rank("bart-gen")).toBeLessThan((await rank("nearest")) / 2);
  expect(await probability("is treated by", "surgeon", "lung", true)).toBeCloseTo(
    await probability("is treated by", "lung", "surgeon"),
  );
  for (const model of engine.info().models) {
    const question = fillIn("foot", findRelation(engine.info().relations, "is treated by"));
    const options = { model, options: ["bread", "podiatrist"] };
    expect((await engine.ask(question, options)).answers[0]?.text, model).toBe("podiatrist");
  }
});

test("the list alone decides the answers and the pack's hash, whatever came before", async () => {
  await engine.teach([]);
  const plain = await ask("robin", "type of");
  await engine.teach([young]);
  const alone = await ask("duckling", young.name);
  expect(alone.pack).not.toBe(plain.pack);
  await engine.teach([treated, young]);
  await engine.teach([young]);
  expect(await ask("duckling", young.name)).toEqual(alone);
  await engine.teach([]);
  expect(await ask("robin", "type of")).toEqual(plain);
});

test("teaching changes analogies and maps only when it is asked to", async () => {
  const question = { kind: "analogy", a: "heart", b: "cardiologist", c: "foot" } as const;
  const problem = { source: ["heart", "doctor", "drug"], target: ["car", "mechanic", "oil"] };
  const answers = async () => [
    await engine.ask(question),
    await engine.ask(question, { model: "bart-gen" }),
    await engine.path(question, ["toe"]),
    await engine.similarity(["heart", "doctor"], ["foot", "nurse"], { model: "bart-gen" }),
    await engine.map(problem, { model: "bart-gen" }),
  ];
  await engine.teach([]);
  const published = await answers();
  await engine.teach([treated]);
  expect(await answers()).toEqual(published);
  await engine.teach([treated], { inAnalogies: true });
  for (const [at, answer] of (await answers()).entries()) expect(answer).not.toEqual(published[at]);
});

test("what ranks no better than similarity alone is not learned, however probable", () => {
  const held = { pair: ["cat", "hat"] as [string, string], counter: false, probability: 0.5 };
  const learned = (rank: number) =>
    verdictOf({
      heldOut: [{ ...held, rank, nearestRank: 5671 }],
      unknown: [],
      folds: 1,
      chance: 0.04,
    }).learned;
  expect([7795, 5671, 40].map(learned)).toEqual([false, false, true]);
});

test("no name or converse may be another relation's", () => {
  const taking = (converse: string) => () => checkNamesFree([{ ...young, converse }], [treated]);
  expect(taking("Is treated by")).toThrow("You have taught “Is treated by” already.");
  expect(taking("treats")).toThrow("as the converse of “is treated by”");
  expect(taking(young.name)).not.toThrow();
});

test("a held-out result is that of a relation taught without the pair", async () => {
  const [, held] = (await engine.check(treated)).heldOut;
  await engine.teach([{ ...treated, pairs: treated.pairs.toSpliced(1, 1) }]);
  expect(held?.probability).toBeCloseTo(
    await probability("is treated by", "skin", "dermatologist"),
    5,
  );
  const question = fillIn("skin", findRelation(engine.info().relations, "is treated by"));
  const { ranks } = await engine.ask(question, { model: "bart-gen", rankOf: ["dermatologist"] });
  expect(held?.rank).toBe(ranks[0]?.rank);
});

test("the check finds a stray example, and a list with nothing in common", async () => {
  const stray = verdictOf(await engine.check(lesson("is treated by", `${doctors} rain:flood`)));
  expect([stray.learned, stray.misfits.map(({ pair }) => pair)]).toEqual([
    true,
    [["rain", "flood"]],
  ]);
  const mixed = lesson("mixed", "rain:flood Paris:France walk:walked bee:hive slow:fast");
  expect(verdictOf(await engine.check(mixed)).learned).toBe(false);
});

test("a counter-example lowers pairs like it", async () => {
  await engine.teach([treated]);
  const before = await probability("is treated by", "lung", "surgery");
  await engine.teach([lesson("is treated by", doctors, "heart:surgery brain:operation")]);
  expect(await probability("is treated by", "lung", "surgery")).toBeLessThan(0.8 * before);
});

test("a relation that cannot be learned says why, and spoils no other", async () => {
  const problems = await engine.teach([
    lesson("few", "dog:cat Dog:Cat zzqx:cow"),
    treated,
    lesson("torn", doctors, "tooth:dentist"),
  ]);
  expect(problems).toEqual([
    "“few” needs at least 3 different examples, and has 1. Not in the vocabulary: zzqx.",
    null,
    "“torn” has tooth : dentist as both an example and a counter-example.",
  ]);
  expect(engine.info().relations.filter(({ source }) => source === "user")).toHaveLength(1);
});

const text = fc.stringMatching(/^[a-zé=+'"-]([a-z ,;"]{0,6}[a-z])?$/);
const pair = fc.tuple(text, text);
const anyTaught = fc.record({
  name: fc.stringMatching(/^[a-z]{1,6}( [a-z]{1,3})?$/),
  converse: fc.constantFrom("", "is of"),
  pairs: fc.array(pair, { minLength: 1 }),
  counterExamples: fc.array(pair),
});

test("a list survives both exports, and pairs survive the form", async () => {
  const lists = fc.uniqueArray(anyTaught, { minLength: 1, selector: ({ name }) => name });
  await fc.assert(
    fc.asyncProperty(lists, async (list) => {
      const { columns, rows } = taughtTable(list);
      for (const file of [writeTaught(list), writeTable(columns, rows)]) {
        expect(await readTaught(Buffer.from(file))).toEqual(list);
      }
      for (const { pairs } of list) expect(parsePairLines(pairLines(pairs))).toEqual(pairs);
    }),
    { numRuns: 40 },
  );
});

test("pairs may be typed in the usual ways", () => {
  const typed = "a b\n\na:b\r\na, b\na\tb\na -> b\na - b\nice cream; x-ray";
  expect(parsePairLines(typed)).toEqual([...Array(6).fill(["a", "b"]), ["ice cream", "x-ray"]]);
  expect(parsePairLines("犬：子犬\n犬、子犬\n犬，子犬")).toEqual(Array(3).fill(["犬", "子犬"]));
  expect(() => parsePairLines("a b\nice cream cone")).toThrow("Line 2");
});

test.each([
  ["relation,first,second\nplays,pianist,\n", 'Row 2 has nothing under "second"'],
  ["relation,first,second,counter\nplays,a,b,maybe\n", 'Row 2 has "maybe"'],
  ["relation,first,second\n{first},a,b\n", "may not hold"],
  ["relation,first,second\n", "no example pairs"],
  ["a,b,c\nx,y,z\n", '"relation,first,second"'],
  ['{"format":"relata-relations","version":2}', "newer Relata"],
  ['{"format":"relata-rel', "cut short"],
])("%j is refused", async (file, message) => {
  await expect(readTaught(Buffer.from(file))).rejects.toThrow(message);
});

test("the saved sample opens", () => {
  const sample = readFileSync(fixturePath("formats/relations-1.json"), "utf8");
  expect(parseTaught(sample)).toEqual([{ ...treated, counterExamples: [["heart", "surgery"]] }]);
});
