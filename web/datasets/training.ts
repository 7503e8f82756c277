// Gathers what the models learn from, and keeps the tests' pairs out of it.

import { withoutWithheld } from "../engine/teaching/withholding.ts";
import type { Pair, RelationExamples, TrainingData } from "../engine/types.ts";
import { type CountedAnalogy, commonest } from "../predictions/counts.ts";
import type { DataFolder } from "./folder.ts";
import { ifPresent } from "./folder.ts";
import { readCompletions, readSimilarityRatings } from "./peterson.ts";
import { examplesPerRelation, readSemeval } from "./semeval.ts";
import { readAnalogies, readChoices, readGroups, readPairs, readRelationInfos } from "./sources.ts";
import { readU4 } from "./u4.ts";
import { readVat, type VatItem } from "./vat.ts";

/** A:B, and C with each commonest response. */
export const analogyPairs = ({ a, b, c, responses }: CountedAnalogy): Pair[] => [
  [a, b],
  ...commonest(responses).map((d): Pair => [c, d]),
];

export const vatPairs = ({ a, b, c, d }: VatItem): Pair[] => [
  [a, b],
  [c, d],
];

async function testPairs(data: DataFolder): Promise<Pair[]> {
  const [completions, vat] = await Promise.all([readCompletions(data, "1a"), readVat(data)]);
  // A folder without U4 cannot be tested on it, so there is nothing to protect.
  const u4 = (await ifPresent(readU4(data))) ?? [];
  return [
    ...completions.flatMap(analogyPairs),
    ...vat.flatMap(vatPairs),
    ...u4.flatMap(({ stem, options }) => [stem, ...options]),
  ];
}

/**
 * The pairs of Peterson 1a, the VAT, U4 and SemEval. Whatever is not refitted in cross-validation
 * must not be trained on them, in either order.
 */
export async function protectedPairs(data: DataFolder): Promise<Pair[]> {
  const semeval = await readSemeval(data);
  return [
    ...(await testPairs(data)),
    ...semeval.flatMap(({ rated }) => rated.map(({ pair }) => pair)),
  ];
}

/** The questions and answers that settings are chosen on. */
export async function tuningPairs(sources: DataFolder): Promise<Pair[]> {
  return [
    ...(await readChoices(sources, "tuning")).flat(),
    ...(await readAnalogies(sources, "tuning")).flatMap(analogyPairs),
  ];
}

/** SemEval's relations, if `data` is given, then the project's own. */
export async function loadRelations(
  data: DataFolder | undefined,
  sources: DataFolder,
): Promise<RelationExamples[]> {
  const infos = await readRelationInfos(sources);
  const semeval = (data ? await readSemeval(data) : []).map(({ code, rated }) => {
    const info = infos.find((each) => each.code === code);
    if (!info) throw new Error(`SemEval has no relation ${code}.`);
    return { info, pairs: rated.slice(0, examplesPerRelation).map(({ pair }) => pair), rated };
  });
  const rows = await readPairs(sources, "pairs.csv");
  const own = infos
    .filter(({ source }) => source === "relata")
    .map((info) => ({
      info,
      pairs: rows.filter(({ relation }) => relation === info.code).map(({ pair }) => pair),
    }));
  return [...semeval, ...own];
}

/**
 * `sources` is models/sources. With `data`, which must hold SemEval, Peterson and the VAT, the
 * first two are trained on as well, and the tests' pairs leave all groups and analogies.
 */
export async function loadTraining(
  data: DataFolder | undefined,
  sources: DataFolder,
): Promise<TrainingData> {
  const published = data ? await readCompletions(data, "1c") : [];
  const ratings = (data && (await ifPresent(readSimilarityRatings(data)))) ?? [];
  const { groups, choices, analogies, similarities } = withoutWithheld({
    relations: [],
    negatives: [],
    groups: await readGroups(sources),
    choices: await readChoices(sources, "training"),
    analogies: [...published, ...(await readAnalogies(sources, "training"))],
    // The scale runs from 1 to 7.
    similarities: ratings.map(({ left, right, rating }) => ({
      left,
      right,
      likeness: (rating - 1) / 6,
    })),
    withheld: [...(data ? await testPairs(data) : []), ...(await tuningPairs(sources))],
  });
  return {
    relations: await loadRelations(data, sources),
    negatives: (await readPairs(sources, "negatives.csv")).map(({ pair }) => pair),
    groups,
    choices,
    analogies,
    similarities,
    withheld: [],
  };
}
