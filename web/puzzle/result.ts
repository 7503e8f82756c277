// The file that a student hands in. It holds answers and no score: the summary marks them again.

import * as v from "valibot";
import { count, formatFields, parseFormat, text } from "../formats/versioned.ts";
import { outcomesOf, type Progress } from "./progress.ts";
import { type PuzzleSet, setLimits, setSchema } from "./set.ts";

export const resultFormat = { format: "relata-puzzle-result", version: 2 } as const;

const resultSchema = v.object({
  ...formatFields(resultFormat),
  // Version 1 differs only in the version of its set.
  version: v.pipe(
    v.picklist([1, 2]),
    v.transform(() => resultFormat.version),
  ),
  id: text(64),
  name: text(setLimits.word),
  /** 1 for the student's first time through the set in that browser. */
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
