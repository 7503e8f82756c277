import { expect, test } from "vitest";
import { openEngine } from "../../../web/cli/engine.ts";
import { fileName } from "../../../web/engine/pack/manifest.ts";
import { analogy, openWatched } from "./support.ts";

const engine = await openEngine();
const sedan = analogy("sedan", "car", "robin");

test("the pack has 200,000 entries, and refuses only what is misspelt or made up", async () => {
  expect(engine.info().words).toBeGreaterThan(200_000);
  for (const word of ["humidifier", "phonon", "Volvo", "Piaget", "working memory", "quokka"]) {
    expect(await engine.read(word)).toMatchObject({ how: "exact" });
  }
  expect(await engine.read("quokkas")).toMatchObject({
    entries: [expect.stringMatching(/^quokka/)],
  });
  expect(await engine.read("axolotl's")).toMatchObject({ how: "inflected", entries: ["axolotl"] });
  for (const word of ["recieve", "definately", "polar baer", "blorfendish"]) {
    await expect(engine.read(word)).rejects.toMatchObject({ kind: "unknown-word" });
  }
});

test("an everyday question fetches few rare shards, and a provisional answer no encoder", async () => {
  const { engine: fresh, files: fetched } = await openWatched();
  await fresh.ask(sedan, { provisional: true });
  expect(fetched.join()).not.toContain("encoder");
  await fresh.ask(sedan);
  const rare = fresh.store.manifest.rareShards.map((shard) => fileName("words", shard));
  expect(fetched.filter((file) => rare.includes(file)).length).toBeLessThanOrEqual(6);
});

test("an answer does not depend on which rare words were loaded before", async () => {
  const whole = await openEngine();
  await whole.store.needWordsAndLinks();
  for (const question of [
    sedan,
    analogy("cat", "cats", "humidifier"),
    analogy("oak", "tree", "quokka"),
  ]) {
    const options = { top: 40, rankOf: ["phonon"] };
    expect(await (await openEngine()).ask(question, options)).toEqual(
      await whole.ask(question, options),
    );
  }
});

test("every word has a probability above zero, and they sum to one", async () => {
  const { answers, ranks } = await engine.ask(sedan, {
    top: 300_000,
    rankOf: ["phonon", "xylophone"],
  });
  const scores = answers.map(({ score }) => score);
  expect(scores).toEqual(scores.toSorted((p, q) => q - p));
  expect(scores.at(-1)).toBeGreaterThan(0);
  expect(scores.reduce((sum, score) => sum + score)).toBeCloseTo(1, 1);
  for (const { score } of ranks) expect(score).toBeGreaterThan(0);
  expect(answers.slice(0, 10)).toEqual((await engine.ask(sedan)).answers);
});

test("with lookups off, nothing is recalled and no link is shown", async () => {
  expect((await engine.ask(sedan)).answers[0]).toMatchObject({ text: "bird", basis: "recalled" });
  const { answers } = await engine.ask(sedan, { lookups: "none", explain: true });
  for (const answer of answers)
    expect(answer).toMatchObject({ basis: "inferred", evidence: { links: [] } });
});

test("two words' probabilities sum to one with that of no relation", async () => {
  const [related, random] = [
    await engine.related("robin", "bird"),
    await engine.related("kettle", "verdict"),
  ];
  expect(related.unrelated).toBeLessThan(0.5);
  expect(random.unrelated).toBeGreaterThan(0.5);
  const sum = related.relations.reduce((total, { probability }) => total + probability, 0);
  expect(sum + related.unrelated).toBeCloseTo(1, 4);
  expect((await engine.related("Japan", "Tokyo")).links).toContain("has the capital");
});

test.each(engine.info().models)("%s can leave the cue's own forms out", async (model) => {
  const words = async (excludeForms) =>
    (
      await engine.ask(analogy("bird", "nest", "goose"), { model, top: 2000, excludeForms })
    ).answers.map(({ text }) => text);
  expect(await words(false)).toContain("geese");
  expect(await words(true)).not.toContain("geese");
});
