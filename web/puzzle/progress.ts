// One player's way through a set. It is kept small, because SCORM stores only 4,096 characters.

import * as v from "valibot";
import { count, formatFields, parseFormat, text } from "../formats/versioned.ts";
import { randomId } from "../statistics/random.ts";
import type { WorkFormat } from "../storage/stored-work.ts";
import { isRight, mark } from "./marking.ts";
import { isTyped, type Puzzle, type PuzzleSet, setId, setLimits } from "./set.ts";

const progressFormat = { format: "relata-puzzle-progress", version: 1 } as const;

/** The typed text or the chosen option's index, and the number of hints. "" is a skip. */
const turnSchema = v.tuple([v.union([text(setLimits.typed), count]), count]);

const progressSchema = v.object({
  ...formatFields(progressFormat),
  set: v.string(),
  /** Tells a file that was handed in twice from two attempts. */
  id: v.string(),
  attempt: count,
  turns: v.array(turnSchema),
  /** The puzzle on show: the last one answered, or the one after it. */
  at: count,
  /** For the puzzle on show. */
  hints: count,
  retried: v.boolean(),
});

export type Progress = v.InferOutput<typeof progressSchema>;

export const start = (set: PuzzleSet, attempt = 1): Progress => ({
  ...progressFormat,
  set: setId(set),
  id: randomId(),
  attempt,
  turns: [],
  at: 0,
  hints: 0,
  retried: false,
});

/** Starts afresh if nothing was saved for this set. Throws if what was saved cannot be read. */
export function resume(set: PuzzleSet, saved: string | null): Progress {
  if (!saved) return start(set);
  let value: unknown;
  try {
    value = JSON.parse(saved);
  } catch {
    throw new Error("Your saved progress is damaged.");
  }
  const progress = parseFormat(progressSchema, progressFormat, value, "saved progress");
  const { turns, at } = progress;
  const fits = turns.length <= set.puzzles.length && [0, 1].includes(turns.length - at);
  return progress.set === setId(set) && fits ? progress : start(set);
}

/** Records an answer to the puzzle on show, unless it is a first small typo. */
export function answer(set: PuzzleSet, progress: Progress, given: string): Progress {
  const { at, turns, hints, retried } = progress;
  const puzzle = set.puzzles[at];
  if (!puzzle || turns.length > at) return progress;
  // What JSON would escape is dropped, so that `longestProgress` holds.
  const typed = given
    .trim()
    .slice(0, setLimits.typed)
    .replace(/["\\\p{Cc}\p{Cs}]/gu, "");
  if (!retried && mark(puzzle, typed) === "typo") return { ...progress, retried: true };
  const chosen = puzzle.options.indexOf(given);
  const kept = isTyped(puzzle) ? typed : chosen < 0 ? "" : chosen;
  return { ...progress, turns: [...turns, [kept, hints]] };
}

export const next = (progress: Progress): Progress => ({
  ...progress,
  at: progress.turns.length,
  hints: 0,
  retried: false,
});

export const isBegun = ({ attempt, turns, hints }: Progress): boolean =>
  attempt > 1 || turns.length > 0 || hints > 0;

/** Whether two states show the same thing, so that a press in one means the same in the other. */
export const samePlace = (p: Progress, q: Progress): boolean =>
  p.id === q.id && p.at === q.at && p.turns.length === q.turns.length;

/** How progress through `set` is kept under a name. */
export const progressWork = (set: PuzzleSet, name: string): WorkFormat<Progress> => ({
  key: `relata-puzzles:${name}`,
  empty: () => start(set),
  parse: (saved) => resume(set, saved),
  write: JSON.stringify,
});

export interface Outcome {
  puzzle: Puzzle;
  given: string;
  hints: number;
  right: boolean;
  modelRight: boolean;
}

export function outcomesOf({ puzzles }: PuzzleSet, { turns }: Progress): Outcome[] {
  return turns.map(([kept, hints], at) => {
    const puzzle = puzzles[at] as Puzzle;
    const given = typeof kept === "number" ? (puzzle.options[kept] ?? "") : kept;
    const modelRight = isRight(puzzle, puzzle.modelAnswer);
    return { puzzle, given, hints, right: isRight(puzzle, given), modelRight };
  });
}

export const scoreOf = (outcomes: Outcome[]) => ({
  score: outcomes.filter(({ right }) => right).length,
  modelScore: outcomes.filter(({ modelRight }) => modelRight).length,
});

/** The progress through this set that takes most characters. */
export function longestProgress(set: PuzzleSet): Progress {
  const turns = set.puzzles.map((puzzle): [string, number] => [
    isTyped(puzzle) ? "x".repeat(setLimits.typed) : "",
    9,
  ]);
  return { ...start(set, 99999), at: turns.length, turns };
}
