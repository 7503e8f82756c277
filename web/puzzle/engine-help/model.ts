// The model plays puzzles. It sees what a player sees before any hint, and never the key.

import { findRelation } from "../../engine/asking/relations.ts";
import { phraseOf } from "../../engine/asking/sentences.ts";
import { RelataError } from "../../engine/errors.ts";
import type { WordClass } from "../../engine/pack/word-forms.ts";
import type {
  Answer,
  PackInfo,
  Related,
  RelatedOptions,
  RelationInfo,
} from "../../engine/types.ts";
import type { Ask } from "../../predictions/predictor.ts";
import { type Puzzle, type PuzzleSet, setLimits, shownOptions } from "../set.ts";
import type { PhraseFinder } from "../table.ts";

/** The part of the engine that puzzles use, in this thread or in a worker. */
export interface Solver {
  info(): PackInfo | Promise<PackInfo>;
  ask: Ask;
  related(first: string, second: string, options?: RelatedOptions): Promise<Related>;
  wordClasses(word: string): Promise<WordClass[]>;
}

export const phraseFinder =
  (relations: () => Promise<RelationInfo[]>): PhraseFinder =>
  async ({ relation, missing }) =>
    phraseOf({ ...findRelation(await relations(), relation), converse: missing === "first" });

/** Undefined where the model lacks a word or a relation. A failed download is still an error. */
export async function unlessUnknown<Value>(job: () => Promise<Value>): Promise<Value | undefined> {
  try {
    return await job();
  } catch (error) {
    if (error instanceof RelataError && /^(unknown-|input)/.test(error.kind)) return undefined;
    throw error;
  }
}

/** Each phrase's probability. The pack must know them all, or the contest would be unequal. */
async function rankPhrases(solver: Solver, a: string, b: string, phrases: string[]) {
  // Given options are ranked whatever they say.
  const { relations } = await solver.related(a, b, { unfiltered: true });
  const infos = relations.flatMap(({ relation, converse }) => (converse ? [] : relation));
  return phrases
    .map((text) => {
      const phrase = phraseOf(findRelation(infos, text));
      const named = relations.filter((each) => phraseOf(each) === phrase);
      return { text, score: Math.max(...named.map(({ probability }) => probability)) };
    })
    .sort((p, q) => q.score - p.score);
}

/** The puzzle's options, or else the vocabulary's best words, best first. */
export async function rank(solver: Solver, puzzle: Puzzle, top = 1): Promise<Answer[]> {
  const { prompt } = puzzle;
  const options = shownOptions(puzzle);
  const answers = await unlessUnknown(async () =>
    prompt.kind === "name"
      ? rankPhrases(solver, prompt.a, prompt.b, options)
      : (await solver.ask(prompt, options.length > 0 ? { options } : { top })).answers,
  );
  return answers ?? [];
}

/** The set with the model's first answers, and with the name of the model that gave them. */
export async function withModel(solver: Solver, set: PuzzleSet): Promise<PuzzleSet> {
  const { models, hash, seed } = await solver.info();
  const puzzles: Puzzle[] = [];
  for (const puzzle of set.puzzles) {
    const [first] = await rank(solver, puzzle);
    puzzles.push({ ...puzzle, modelAnswer: first?.text.slice(0, setLimits.word) });
  }
  return { ...set, puzzles, model: { name: models[0] ?? "", pack: hash, seed } };
}

export const withoutModel = (set: PuzzleSet): PuzzleSet => ({
  ...set,
  puzzles: set.puzzles.map((puzzle) => ({ ...puzzle, modelAnswer: undefined })),
  model: undefined,
});
