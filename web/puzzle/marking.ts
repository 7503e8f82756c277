// Whether an answer is right. Players, the model and the class summary are all marked here.

import { sameWord } from "../text/inflect.ts";
import { optionKey, typedKey } from "../text/normalise.ts";
import { oneSlipApart } from "../text/slips.ts";
import { cueOf, type Puzzle } from "./set.ts";

export type Mark = "right" | "typo" | "wrong";

const joined = (text: string): string => typedKey(text).replaceAll(" ", "");

export const sameTyped = (first: string, second: string): boolean =>
  sameWord(joined(first), joined(second));

export function mark(puzzle: Puzzle, given: string): Mark {
  const { answers, options } = puzzle;
  if (options.length > 0) {
    return answers.some((answer) => optionKey(answer) === optionKey(given)) ? "right" : "wrong";
  }
  const typed = joined(given);
  if (!typed) return "wrong";
  const cue = joined(cueOf(puzzle) ?? "");
  const accepted = answers.map(joined);
  if (accepted.includes(typed)) return "right";
  // In walk : walked :: jump : jumped, the inflection is the very thing that is asked for.
  const inflects = accepted.some((answer) => sameWord(answer, cue));
  if (inflects && sameWord(typed, cue)) return "wrong";
  if (!inflects && accepted.some((answer) => sameWord(answer, typed))) return "right";
  const near = (answer: string) => oneSlipApart(answer, typed) || oneSlipApart(`${answer}s`, typed);
  return accepted.some(near) ? "typo" : "wrong";
}

export const isRight = (puzzle: Puzzle, given: string | undefined): boolean =>
  given !== undefined && mark(puzzle, given) === "right";
