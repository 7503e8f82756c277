import { expect, test } from "vitest";
import { openEngine } from "../../../web/cli/engine.ts";
import { RelataError } from "../../../web/engine/errors.ts";
import {
  findRivals,
  proposeAnswers,
  proposeDistractors,
} from "../../../web/puzzle/engine-help/advice.ts";
import { settleForms } from "../../../web/puzzle/engine-help/forms.ts";
import { withModel } from "../../../web/puzzle/engine-help/model.ts";
import { isRight } from "../../../web/puzzle/marking.ts";
import { problemOf } from "../../../web/puzzle/problems.ts";
import { makeSet, type Puzzle } from "../../../web/puzzle/set.ts";
import { sample, typed } from "./sample.ts";

const engine = await openEngine();
const prompt = { kind: "analogy", a: "hot", b: "cold", c: "big" } as const;
const puzzle: Puzzle = { prompt, answers: ["small"], options: [] };
const pair: Puzzle = {
  prompt: { kind: "pair", a: "hot", b: "cold" },
  answers: ["tall:short"],
  options: [],
};

test("the stored answer is the engine's own, whatever the key", async () => {
  const [first] = (await engine.ask(prompt)).answers;
  const set = makeSet("", [puzzle, { ...puzzle, answers: ["teapot"] }, typed("zzqxjv", "x")]);
  const { puzzles, model } = await withModel(engine, set);
  expect(puzzles.map(({ modelAnswer }) => modelAnswer)).toEqual([
    first?.text,
    first?.text,
    undefined,
  ]);
  expect(model).toMatchObject({ name: engine.info().models[0], pack: engine.info().hash });
});

test("the model picks among the options when it names a relation", async () => {
  const named = (await withModel(engine, sample)).puzzles[2];
  expect(named?.options).toContain(named?.modelAnswer);
});

test("a failed download is an error, not a puzzle that the model missed", async () => {
  const fail = () => Promise.reject(new RelataError("download", "offline"));
  await expect(
    withModel({ info: () => engine.info(), ask: fail, related: fail, wordClasses: fail }, sample),
  ).rejects.toThrow("offline");
});

test("proposed distractors make a playable choice that draws no warning", async () => {
  for (const each of [puzzle, pair, sample.puzzles[2] as Puzzle]) {
    const wrong = await proposeDistractors(engine, each);
    const choice = { ...each, options: [...each.answers, ...wrong] };
    expect(wrong.length).toBeGreaterThan(2);
    expect(problemOf(choice)).toBeUndefined();
    expect(await findRivals(engine, choice)).toEqual([]);
  }
});

test("a distractor that beats the key is a rival, and proposed answers are new", async () => {
  const weak = { prompt, answers: ["teapot"], options: ["teapot", "small"] };
  expect(await findRivals(engine, weak)).toEqual(["small"]);
  const more = await proposeAnswers(engine, puzzle);
  expect(more.map((text) => isRight(puzzle, text))).toEqual(Array(6).fill(false));
});

test.each([
  ["poem", "painting", "paintings", "paint painted"],
  ["hat", "glasses", "", "glass"],
  ["vehicle", "building", "buildings", "built build"],
  ["hammer", "saw", "saws", "see seen"],
  ["cut", "saw", "saws", "see seen"],
  ["ink", "paint", "paints", "painting painted"],
  ["swim", "run", "runs running ran", "runner"],
  ["eat", "scratch", "scratches scratched scratching", ""],
  ["lifted", "carried", "carry carries carrying", "carrier"],
  ["speak", "sing", "sang sung singing", "singed"],
  ["white", "black", "", "blacks blacked"],
  ["cats", "mice", "mouse", ""],
])("beside %s, the key %s takes “%s” and not “%s”", async (b, key, right, wrong) => {
  const asked = { ...puzzle, prompt: { ...prompt, b }, answers: [key] };
  const settled = { ...asked, forms: await settleForms(engine, asked) };
  const counting = `${right} ${wrong}`.split(" ").filter((given) => isRight(settled, given));
  expect(counting.join(" ")).toBe(right);
});
