// Whether an answer is right. Players, the model and the class summary are all marked here.

import { oneSlipApart } from "../items/misspellings.ts";
import { sameWord } from "./inflect.ts";
import { cueOf, type Puzzle } from "./set.ts";

export type Mark = "right" | "typo" | "wrong";

/** Without regard to case and spacing. Options that differ in anything else are different. */
export const foldOption = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s*:\s*/g, ":")
    .replace(/\s+/g, " ")
    .trim();

/** Also without accents, hyphens, surrounding punctuation and a leading "a", "the" or "to". */
export function foldTyped(text: string): string {
  const folded = foldOption(text)
    .normalize("NFD")
    .replace(/[\u0300-\u036f'‘’"“”\\\p{Cf}]/gu, "")
    .replace(/(?<=\p{L})[-–_](?=\p{L})/gu, " ")
    .replace(/^[\s¿¡]+|[\s.,;!?]+$/g, "")
    .replace(/^(an?|the|to) /, "");
  return folded || foldOption(text);
}

const joined = (text: string): string => foldTyped(text).replaceAll(" ", "");

export const sameTyped = (first: string, second: string): boolean =>
  sameWord(joined(first), joined(second));

export function mark(puzzle: Puzzle, given: string): Mark {
  const { answers, options } = puzzle;
  if (options.length > 0) {
    return answers.some((answer) => foldOption(answer) === foldOption(given)) ? "right" : "wrong";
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
