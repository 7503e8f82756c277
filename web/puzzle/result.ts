// The file that a student hands in. It holds answers and no score: the summary marks them again.

import * as v from "valibot";
import { count, formatFields, parseFormat, text } from "../formats/versioned.ts";
import { outcomesOf, type Progress } from "./progress.ts";
import { type PuzzleSet, setLimits, setSchema } from "./set.ts";

export const resultFormat = { format: "relata-puzzle-result", version: 1 } as const;

const resultSchema = v.object({
  ...formatFields(resultFormat),
  id: text(64),
  name: text(setLimits.word),
  /** 1 for the first time through the set in that browser. */
  attempt: count,
  saved: v.pipe(v.string(), v.isoTimestamp()),
  responses: v.array(v.object({ given: text(setLimits.word), hints: count })),
  set: setSchema,
});

export type PuzzleResult = v.InferOutput<typeof resultSchema>;

export const makeResult = (set: PuzzleSet, progress: Progress, name: string): PuzzleResult => ({
  ...resultFormat,
  id: progress.id,
  name: name.trim(),
  attempt: progress.attempt,
  saved: new Date().toISOString(),
  responses: outcomesOf(set, progress).map(({ given, hints }) => ({ given, hints })),
  set,
});

export function parseResult(value: unknown): PuzzleResult {
  const result = parseFormat(resultSchema, resultFormat, value, "puzzle result");
  const { responses, set } = result;
  if (responses.length !== set.puzzles.length) {
    throw new Error(
      `This puzzle result has ${responses.length} answers for ${set.puzzles.length} puzzles.`,
    );
  }
  return result;
}
