// What evaluations need from a model, whether it is one of the engine's or an outside one.

import { RelataError } from "../engine/errors.ts";
import type { AskOptions, Model, Question, Result, Settings } from "../engine/types.ts";
import type { Prompt } from "../items/items.ts";
import { plain } from "./prompts.ts";

export interface Completion {
  /** The model's first answer, if it has one, and its score. */
  first?: { text: string; score?: number };
  /** In the whole vocabulary, one for each word asked about; null for one the model cannot give. */
  ranks: (number | null)[];
}

/** Both methods give undefined for a question that cannot be put to the model at all. */
export interface Predictor {
  name: string;
  complete(prompt: Prompt, words: string[]): Promise<Completion | undefined>;
  /** A score for each word, higher being better; null for one the model cannot give. */
  score(prompt: Prompt, words: string[]): Promise<(number | null)[] | undefined>;
}

export type Ask = (question: Question, options: AskOptions) => Promise<Result>;

function enginePredictor(ask: Ask, model: Model, settings?: Partial<Settings>): Predictor {
  /** Null when the question holds a word that the vocabulary lacks, which counts as a miss. */
  async function attempt(prompt: Prompt, options: AskOptions): Promise<Result | null | undefined> {
    try {
      return await ask(prompt, { ...settings, ...options, model });
    } catch (error) {
      if (!(error instanceof RelataError)) throw error;
      if (error.kind === "unknown-word") return null;
      if (error.kind === "unknown-relation" || error.kind === "input") return undefined;
      throw error;
    }
  }
  return {
    name: model,
    async complete(prompt, words) {
      const result = await attempt(prompt, { rankOf: words });
      if (result === undefined) return undefined;
      // People's answers are in lower case, so "China" in the top ten is a hit for "china".
      const top = result?.answers.map(({ text }) => plain(text)) ?? [];
      const ranks = words.map(
        (word, at) => top.indexOf(plain(word)) + 1 || (result?.ranks[at]?.rank ?? null),
      );
      return { first: result?.answers[0], ranks };
    },
    async score(prompt, words) {
      const result = await attempt(prompt, { options: words });
      if (result === undefined) return undefined;
      // Places, not scores: a model that reranks has scores on two scales. Equal scores stay tied.
      const places = new Map<string, number>();
      let place = 0;
      for (const [at, { text, score }] of (result?.answers ?? []).entries()) {
        if (score !== result?.answers[at - 1]?.score) place = at;
        places.set(text, -place);
      }
      return words.map((word) => places.get(word) ?? null);
    },
  };
}

export const enginePredictors = (
  ask: Ask,
  models: Model[],
  settings?: Partial<Settings>,
): Predictor[] => models.map((model) => enginePredictor(ask, model, settings));

/** Checks names against a pack's models. Without names, all of them. */
export function chooseModels(supported: Model[], wanted: string[] = supported): Model[] {
  return [...new Set(wanted)].map((name) => {
    const model = supported.find((each) => each === name);
    if (!model)
      throw new Error(`This pack has no model "${name}". It has ${supported.join(", ")}.`);
    return model;
  });
}
