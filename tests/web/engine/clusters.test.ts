import { expect, test } from "vitest";
import { everydayQuestions } from "../../../scripts/bench/support/questions.ts";
import { openEngine } from "../../../web/cli/engine.ts";
import { analogy, openWatched, robin, shippedFile } from "./support.ts";

const whole = await openEngine();
await whole.store.needWordsAndLinks();
const bytesOf = (files) => files.reduce((sum, file) => sum + shippedFile(file).length, 0);

test("a final answer from part of the pack is the one from all of it", async () => {
  const questions = [
    ...(await everydayQuestions()).filter((_, index) => index % 16 === 0),
    analogy("cat", "kittens", "goat"),
    analogy("walk", "walked", "stumble"),
    analogy("oak", "tree", "quokka"),
    analogy("Paris", "France", "purple cars"),
  ];
  for (const question of questions) {
    const fresh = await openEngine();
    const options = { top: 20, explain: true, unfiltered: true };
    expect(await fresh.ask(question, options)).toEqual(await whole.ask(question, options));
    expect(fresh.store.hasAllWords).toBe(false);
    fresh.dispose();
  }
});

test("a relation's own file gives what the whole parts do", async () => {
  const parts = await openEngine();
  parts.store.hasRelationFile = () => false;
  for (const missing of ["first", "second"]) {
    const question = { ...robin, relation: "2a", cue: "bicycle", missing };
    expect(await whole.ask(question)).toEqual(await parts.ask(question));
  }
});

test("a first answer, its final form and a further one each fetch little", async () => {
  const { engine, files } = await openWatched();
  await engine.ask(analogy("hand", "glove", "foot"), { provisional: true });
  expect(bytesOf(files.splice(0).slice(1))).toBeLessThan(200_000);
  await engine.ask(analogy("hand", "glove", "foot"));
  expect(bytesOf(files.splice(0))).toBeLessThan(780_000);
  await engine.ask(analogy("king", "man", "queen"), { top: 8 });
  expect(bytesOf(files)).toBeLessThan(200_000);
});

test("a question that is typed over stops fetching", async () => {
  const { engine, files } = await openWatched();
  await engine.ask(robin);
  files.length = 0;
  const dropped = engine.askLatest({ ...robin, cue: "trombone" }, {});
  await Promise.all([expect(dropped).rejects.toThrow(/later/), engine.askLatest(robin, {})]);
  expect(files.length).toBeLessThan(5);
});

test("a slip in the first letter is mended without the words' vectors", async () => {
  const engine = await openEngine();
  await expect(engine.ask({ ...robin, cue: "yrombone" })).rejects.toThrow(/mean trombone/);
  expect(engine.store.hasAllWords).toBe(false);
});

test("a refitted engine finds the words whose spellings its source had loaded", async () => {
  const engine = await openEngine();
  const id = await engine.vocabulary.find("christianity");
  const nothing = {
    relations: [],
    negatives: [],
    groups: [],
    choices: [],
    analogies: [],
    withheld: [],
  };
  const refitted = await engine.refit(nothing, { ranker: false });
  expect(id).toBeDefined();
  expect(await refitted.vocabulary.find("christianity")).toBe(id);
});
