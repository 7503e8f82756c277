// The participant rates a pair's typicality, or two pairs' relational similarity, on an ordered scale.

import * as v from "valibot";
import { count, line } from "../../formats/versioned.ts";
import { plainMean } from "../../statistics/estimates.ts";
import { defineKind } from "./kind.ts";

export const scalePoints = { min: 2, max: 11 };

const scaleSchema = v.object({
  question: line,
  /** One for each point, from 1 up. An empty label leaves the point its number alone. */
  labels: v.pipe(v.array(line), v.minLength(scalePoints.min), v.maxLength(scalePoints.max)),
});
export type Scale = v.InferOutput<typeof scaleSchema>;

const sevenPoints = (question: string, low: string, high: string) =>
  v.optional(scaleSchema, { question, labels: [low, "", "", "", "", "", high] });

const scalesSchema = v.object({
  typicality: sevenPoints(
    "How good an example of this relation is the pair?",
    "Very poor example",
    "Very good example",
  ),
  similarity: sevenPoints(
    "How similar is the way that the two pairs are related?",
    "Not at all similar",
    "Extremely similar",
  ),
});

export const rating = defineKind(
  "rating",
  {
    settings: { scales: v.optional(scalesSchema, {}) },
    asked: { scale: scaleSchema },
    /** From 1; null when the question was skipped. */
    recorded: { rating: v.nullable(count) },
  },
  {
    label: "Rating",
    complete: true,
    terse: true,
    ownBlock: true,
    problem({ options, answers }) {
      if (options.length > 0) return "a rating takes no options: its scale is the study's";
      return answers.every((answer) => /^[1-9]\d?$/.test(answer))
        ? undefined
        : "what is expected of a rating is points of its scale, such as 6|7";
    },
    ask: ({ prompt }, { scales }) => ({
      scale: prompt.kind === "relation" ? scales.typicality : scales.similarity,
    }),
    record: (raw) => ({ rating: Number(raw) || null }),
    simulate: ({ scale }, answer, random) =>
      answer ?? String(1 + Math.floor(random() * scale.labels.length)),
    measure: ({ rating, submitMs }) => (rating === null ? {} : { rating, rt: submitMs }),
    summarise(measures) {
      const ratings = measures.flatMap(({ rating }) => rating ?? []);
      return { n: ratings.length, mean: plainMean(ratings)?.value ?? undefined };
    },
  },
);
