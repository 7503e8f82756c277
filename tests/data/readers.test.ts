// The readers against the sizes that the data sets' own descriptions give.

import { sum } from "d3-array";
import { expect, test } from "vitest";
import { diskFolder, sourcesFolder } from "../../web/cli/data-folder.ts";
import { readBats } from "../../web/datasets/bats.ts";
import { pairText } from "../../web/datasets/pairs.ts";
import { readCompletions, readSimilarityRatings } from "../../web/datasets/peterson.ts";
import { readDescriptions, readMaxDiff, readSemeval } from "../../web/datasets/semeval.ts";
import { readVat } from "../../web/datasets/vat.ts";
import { loadFolds } from "../../web/reproduce/folds.ts";
import { maxDiffAccuracy, spearman } from "../../web/reproduce/ratings.ts";
import { dataPath } from "./support.ts";

const data = diskFolder(dataPath);

test("SemEval", async () => {
  const relations = await readSemeval(data);
  const answers = await readMaxDiff(data);
  expect(relations).toHaveLength(79);
  expect(relations.flatMap(({ rated }) => rated)).toHaveLength(3218);
  expect([...answers.values()].flat()).toHaveLength(42_309);
  for (const { code, rated } of relations) {
    // The ratings were made from these answers, so as a model they must do well on them.
    const ratings = new Map(rated.map(({ pair, rating }) => [pairText(pair), rating]));
    expect(spearman(ratings, rated)).toBeCloseTo(1);
    expect(maxDiffAccuracy(ratings, answers.get(code) ?? [])).toBeGreaterThan(0.5);
  }
  for (const sentence of (await readDescriptions(data)).values()) {
    expect(sentence.match(/\b[XY]\b|\//g)?.sort()).toEqual(["X", "Y"]);
  }
});

test.each([
  ["1a", 80, 2443, 647],
  ["1c", 588, 18_478, 3162],
] as const)("Peterson %s", async (experiment, prompts, total, different) => {
  const analogies = await readCompletions(data, experiment);
  const responses = analogies.flatMap((analogy) => analogy.responses);
  expect(analogies).toHaveLength(prompts);
  expect(sum(responses, ({ count }) => count)).toBe(total);
  expect(new Set(responses.map(({ text }) => text)).size).toBe(different);
});

test("the similarity ratings, the VAT and BATS", async () => {
  expect(await readSimilarityRatings(data)).toHaveLength(6194);
  const vat = await readVat(data);
  expect(vat).toHaveLength(80);
  expect(vat.filter(({ relation }) => relation === "Function")).toHaveLength(20);
  expect((await readBats(data)).flatMap(({ entries }) => entries)).toHaveLength(2000);
});

test("the folds divide all problems", async () => {
  const folds = await loadFolds({ data, sources: sourcesFolder });
  expect(folds.map(({ relations }) => relations.length)).toEqual([632, 632, 632, 632, 632]);
  expect(sum(folds, ({ analogies }) => analogies.length)).toBe(588);
});
