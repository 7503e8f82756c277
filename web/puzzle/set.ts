// A puzzle set, as it is saved, linked and embedded.

import * as v from "valibot";
import { count, formatFields, parseFormat, text } from "../formats/versioned.ts";
import { seeded, seedOf, shuffled } from "../statistics/random.ts";
import { promptKinds } from "../text/prompt-schema.ts";

export const setFormat = { format: "relata-puzzles", version: 2 } as const;

export const setLimits = {
  puzzles: 500,
  options: 8,
  answers: 30,
  forms: 150,
  /** Characters of a word, an option or a title. */
  word: 120,
  /** Characters of a hint or an explanation. */
  sentence: 500,
  /** Characters of a typed answer. */
  typed: 40,
  bytes: 5 * 2 ** 20,
};

const word = text(setLimits.word);
const sentence = v.optional(text(setLimits.sentence));

const promptSchema = v.variant("kind", [
  ...promptKinds(word),
  /** Which of the options names the relation from a to b? */
  v.object({ kind: v.literal("name"), a: word, b: word }),
]);

const puzzleSchema = v.object({
  prompt: promptSchema,
  /** The key, then other accepted answers. */
  answers: v.pipe(v.array(word), v.maxLength(setLimits.answers)),
  /** Other forms of typed answers that count. Absent until they are settled: see `withForms`. */
  forms: v.optional(v.pipe(v.array(word), v.maxLength(setLimits.forms))),
  /** With the key among them. None means that the answer is typed. */
  options: v.pipe(v.array(word), v.maxLength(setLimits.options)),
  /** The relation, as a phrase that fits "a … b" and "cue … answer". */
  link: v.optional(word),
  hint: sentence,
  explanation: sentence,
  /** The model's first answer; absent where it had none. */
  modelAnswer: v.optional(word),
});

export const setSchema = v.object({
  ...formatFields(setFormat),
  // Version 1 had no `forms` and no `passMark`.
  version: v.pipe(
    v.picklist([1, 2]),
    v.transform(() => setFormat.version),
  ),
  title: word,
  /** The percentage that passes, for a course site. */
  passMark: v.optional(v.pipe(count, v.maxValue(100))),
  puzzles: v.pipe(v.array(puzzleSchema), v.maxLength(setLimits.puzzles)),
  /** Who gave the puzzles' `modelAnswer`; absent if no model was asked. */
  model: v.optional(v.object({ name: word, pack: word, seed: v.number() })),
});

export type PuzzleSet = v.InferOutput<typeof setSchema>;
export type Puzzle = v.InferOutput<typeof puzzleSchema>;
export type PuzzlePrompt = Puzzle["prompt"];

export const makeSet = (title: string, puzzles: Puzzle[]): PuzzleSet => ({
  ...setFormat,
  title,
  puzzles,
});

/** Checks the shape only, so that unfinished work reopens. See `playable` for the rest. */
export const parseSet = (value: unknown): PuzzleSet =>
  parseFormat(setSchema, setFormat, value, "puzzle set");

export const writeSet = (set: PuzzleSet): string => `${JSON.stringify(parseSet(set), null, 2)}\n`;

const questionsAndKeys = ({ title, puzzles }: PuzzleSet) => [
  title,
  puzzles.map((puzzle) => [questionText(puzzle), puzzle.answers, puzzle.options]),
];

/** The same for two sets exactly if they ask and mark alike. */
export const setContents = (set: PuzzleSet): string =>
  JSON.stringify([questionsAndKeys(set), set.puzzles.map(({ forms }) => forms)]);

/** Progress is kept under this, and outlasts a change to the forms that count. */
export const setId = (set: PuzzleSet): string =>
  seedOf(JSON.stringify(questionsAndKeys(set))).toString(36);

export const isTyped = ({ options }: Puzzle): boolean => options.length === 0;

export const keyOf = ({ answers }: Puzzle): string => answers[0] ?? "";

/** The word that the answer is paired with, where the answer is a word. */
export function cueOf({ prompt }: Puzzle): string | undefined {
  if (prompt.kind === "analogy") return prompt.c;
  return prompt.kind === "relation" ? prompt.cue : undefined;
}

export function questionText({ prompt, link }: Puzzle): string {
  switch (prompt.kind) {
    case "analogy":
      return `${prompt.a} : ${prompt.b} :: ${prompt.c} : ___`;
    case "relation":
      return `${prompt.cue} ${link ?? "…"} ___`;
    case "pair":
      return `${prompt.a} : ${prompt.b} :: ___ : ___`;
    case "name":
      return `${prompt.a} ___ ${prompt.b}`;
  }
}

export const tasks: Record<PuzzlePrompt["kind"], string> = {
  analogy: "Complete the analogy",
  relation: "Complete the sentence",
  pair: "Find the matching pair",
  name: "Name the relation",
};

/** Shuffled, because authors write the key first, but alike on every screen and worksheet. */
export const shownOptions = (puzzle: Puzzle): string[] =>
  shuffled([...puzzle.options].sort(), seeded(seedOf(questionText(puzzle))));

export const titleOf = ({ title }: PuzzleSet): string => title.trim() || "Puzzles";
