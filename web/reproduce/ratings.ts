// Models' graded scores against people's ratings: relational similarity, and SemEval's two measures.

import { group, max, mean, min, rollup } from "d3-array";
import { sampleCorrelation, sampleRankCorrelation } from "simple-statistics";
import { pairText } from "../datasets/pairs.ts";
import type { SimilarityRating } from "../datasets/peterson.ts";
import type { MaxDiffAnswer } from "../datasets/semeval.ts";
import type { Engine } from "../engine/engine.ts";
import type { Model } from "../engine/types.ts";
import { bootstrap } from "../statistics/estimates.ts";
import { coverage, type Statistic } from "../statistics/result-table.ts";
import { ifKnown } from "./known-words.ts";

export interface Judged {
  groups: string[];
  rating: number;
  score: number;
  covered: boolean;
}

export async function judgeSimilarity(
  engine: Engine,
  options: { model: Model; power: number },
  ratings: SimilarityRating[],
): Promise<Judged[]> {
  const judged: Judged[] = [];
  for (const { left, right, rating } of ratings) {
    const score = await ifKnown(engine.similarity(left, right, options));
    judged.push({ groups: [], rating, score: score ?? 0, covered: score !== undefined });
  }
  return judged;
}

export const similarityStatistics: Statistic<Judged>[] = [
  {
    key: "pearson",
    label: "Pearson's r",
    kind: "correlation",
    of(all) {
      const known = all.filter(({ covered }) => covered);
      if (known.length < 3) return undefined;
      const [ratings, scores] = [
        known.map(({ rating }) => rating),
        known.map(({ score }) => score),
      ];
      return bootstrap(known.length, (indices) => {
        const [x, y] = [ratings.slice(), scores.slice()];
        for (let at = 0; at < indices.length; at++) {
          x[at] = ratings[indices[at] as number] as number;
          y[at] = scores[indices[at] as number] as number;
        }
        return sampleCorrelation(x, y);
      });
    },
  },
  coverage,
];

/** A pair's typicality by "first:second". A pair with an unknown word has none, and comes last. */
export type Typicality = Map<string, number>;

const scoreOf = (scores: Typicality, pair: string): number => scores.get(pair) ?? -Number.MAX_VALUE;

/** A model that scores all pairs alike tells nothing, which is a correlation of 0. */
export function spearman(
  scores: Typicality,
  rated: { pair: [string, string]; rating: number }[],
): number {
  const predicted = rated.map(({ pair }) => scoreOf(scores, pairText(pair)));
  return (
    sampleRankCorrelation(
      predicted,
      rated.map(({ rating }) => rating),
    ) || 0
  );
}

/**
 * The share of questions' most and least illustrative pairs on which the model agrees with the
 * majority, or with one of several equal majorities. Where the model ties, it picks at random.
 */
export function maxDiffAccuracy(scores: Typicality, answers: MaxDiffAnswer[]): number | undefined {
  const questions = group(answers, ({ pairs }) => pairs.map(pairText).join("\t"));
  const hits = [...questions].flatMap(([question, own]) =>
    (["most", "least"] as const).map((end) => {
      const votes = rollup(
        own.flatMap((answer) => (answer[end] ? pairText(answer[end]) : [])),
        (same) => same.length,
        (pair) => pair,
      );
      const pairs = question.split("\t");
      const extreme = (end === "most" ? max : min)(pairs.map((pair) => scoreOf(scores, pair)));
      const picks = pairs.filter((pair) => scoreOf(scores, pair) === extreme);
      return mean(picks, (pair) => Number((votes.get(pair) ?? 0) === max(votes.values())));
    }),
  );
  return mean(hits);
}
