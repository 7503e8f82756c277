// Whether an answer is right. Players, the model and the class summary are all marked here.

import { otherNumber, sameWord, verbForms } from "../text/inflect.ts";
import { optionKey, typedKey } from "../text/normalise.ts";
import { oneSlipApart } from "../text/slips.ts";
import { cueOf, isTyped, type Puzzle } from "./set.ts";

export type Mark = "right" | "typo" | "wrong";

const joined = (text: string): string => typedKey(text).replaceAll(" ", "");

export const sameTyped = (first: string, second: string): boolean =>
  sameWord(joined(first), joined(second));

/** In walk : walked :: jump : jumped, the inflection is the very thing that is asked for. */
export const asksForForm = (puzzle: Puzzle): boolean =>
  puzzle.answers.some((answer) => sameTyped(answer, cueOf(puzzle) ?? ""));

/** An answer with each form that `inflect` gives its first or last word. */
export function inflected(
  answer: string,
  at: 0 | -1,
  inflect: (word: string) => string[],
): string[] {
  const words = answer.replace(/^(an?|the|to) /i, "").split(" ");
  const word = words.at(at) ?? "";
  // Names, numbers and symbols have no other forms.
  if (!/^\p{Ll}[\p{Ll}-]+$/u.test(word)) return [];
  return inflect(word).map((form) => words.with(at, form).join(" "));
}

/** The forms that are safe when the part of speech is not known: the answer's other number. */
export function safeForms(answer: string): string[] {
  if (/^to /i.test(answer)) return inflected(answer, 0, verbForms);
  return / of |[^e]ed$/.test(answer) ? [] : inflected(answer, -1, otherNumber);
}

/** What counts beside the listed answers. */
export function acceptedForms(puzzle: Puzzle): string[] {
  if (!isTyped(puzzle)) return [];
  return puzzle.forms ?? (asksForForm(puzzle) ? [] : puzzle.answers.flatMap(safeForms));
}

export function mark(puzzle: Puzzle, given: string): Mark {
  const { answers } = puzzle;
  if (!isTyped(puzzle)) {
    return answers.some((answer) => optionKey(answer) === optionKey(given)) ? "right" : "wrong";
  }
  const typed = joined(given);
  if (!typed) return "wrong";
  const accepted = [...answers, ...acceptedForms(puzzle)].map(joined);
  if (accepted.includes(typed)) return "right";
  if (asksForForm(puzzle) && sameTyped(typed, cueOf(puzzle) ?? "")) return "wrong";
  // Another form of the word is no slip of the finger.
  if (answers.some((answer) => sameTyped(answer, typed))) return "wrong";
  const near = (answer: string) => oneSlipApart(answer, typed) || oneSlipApart(`${answer}s`, typed);
  return answers.map(joined).some(near) ? "typo" : "wrong";
}

export const isRight = (puzzle: Puzzle, given: string | undefined): boolean =>
  given !== undefined && mark(puzzle, given) === "right";
