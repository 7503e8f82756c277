// A puzzle while it is typed. The forms live here, so that a look at another tab loses nothing.

import { type Signal, signal } from "@preact/signals";
import { readAnswers, writeAnswers } from "../../puzzle/answer-text.ts";
import type { Puzzle, PuzzlePrompt } from "../../puzzle/set.ts";
import { listOf } from "../../text/list.ts";
import { optionKey } from "../../text/normalise.ts";

export type Kind = PuzzlePrompt["kind"];

export const blankPrompts: Record<Kind, PuzzlePrompt> = {
  analogy: { kind: "analogy", a: "", b: "", c: "" },
  relation: { kind: "relation", relation: "", cue: "", missing: "second" },
  pair: { kind: "pair", a: "", b: "" },
  name: { kind: "name", a: "", b: "" },
};

export const among = (list: string[]) => (text: string) =>
  list.map(optionKey).includes(optionKey(text));

/**
 * The lists are held as typed, so that a trailing "|" or space survives a keystroke. There is no
 * `formsText` while the forms are left to Relata.
 */
export type Form = Puzzle & { answerText: string; wrongText: string; formsText?: string };

export function formOf(puzzle: Puzzle): Form {
  const wrong = puzzle.options.filter((option) => !among(puzzle.answers)(option));
  return {
    ...puzzle,
    answerText: writeAnswers(puzzle.answers),
    wrongText: wrong.join(" | "),
    formsText: puzzle.forms && writeAnswers(puzzle.forms),
  };
}

export const blankForm = (kind: Kind): Form =>
  formOf({ prompt: blankPrompts[kind], answers: [], options: [] });

export function puzzleOf(form: Form): Puzzle {
  const [answers, wrong] = [readAnswers(form.answerText), listOf(form.wrongText)];
  const offered = answers.filter((text, at) => at === 0 || among(form.options)(text));
  const words = Object.entries(form.prompt).map(([name, word]) => [name, word.trim()]);
  return {
    prompt: Object.fromEntries(words),
    answers,
    forms:
      wrong.length > 0 || form.formsText === undefined ? undefined : readAnswers(form.formsText),
    options: wrong.length > 0 ? [...offered, ...wrong] : [],
    link: form.link?.trim() || undefined,
    hint: form.hint?.trim() || undefined,
    explanation: form.explanation?.trim() || undefined,
  };
}

/** The puzzle that is not in the set yet. */
export const newForm = signal(blankForm("analogy"));

/** The open editor. It must find its puzzle, because the list can change around it. */
export const openForm = signal<{ find(puzzles: Puzzle[]): number; form: Signal<Form> } | undefined>(
  undefined,
);

export const openAt = (puzzles: Puzzle[]): number => openForm.value?.find(puzzles) ?? -1;

const differ = (p: Form, q: Form): boolean =>
  JSON.stringify(puzzleOf(p)) !== JSON.stringify(puzzleOf(q));

/** A sentence for each form whose typing is not part of `puzzles`. */
export function unfinished(puzzles: Puzzle[]): string[] {
  const at = openAt(puzzles);
  const [original, edited] = [puzzles[at], openForm.value?.form.value];
  const sentences: string[] = [];
  if (original && edited && differ(edited, formOf(original))) {
    sentences.push(`Your changes to puzzle ${at + 1} are not kept yet.`);
  }
  if (differ(newForm.value, blankForm(newForm.value.prompt.kind))) {
    sentences.push("The puzzle that you were typing is not in the set yet.");
  }
  return sentences;
}
