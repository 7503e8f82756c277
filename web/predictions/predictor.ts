// What evaluations need from a model, whether it is one of the engine's or an outside one.

import { min } from "d3-array";
import { RelataError } from "../engine/errors.ts";
import type { AskOptions, Model, Question, Result, Settings } from "../engine/types.ts";
import { miss } from "../statistics/estimates.ts";
import type { Prompt } from "../tables/items.ts";
import { spellingKey } from "../text/normalise.ts";

export interface Completion {
  /** The model's first answer, if it has one, and its score. */
  first?: { text: string; score?: number };
  /** Of the best of the right words in the whole vocabulary; `miss` if the model can give none. */
  rank: number;
  /** Its rank among only the rivals. */
  amongRivals: number;
}

/** Both methods give undefined for a question that cannot be put to the model at all. */
export interface Predictor {
  name: string;
  complete(prompt: Prompt, right: string[], rivals?: string[]): Promise<Completion | undefined>;
  /** A score for each word, higher being better; null for one the model cannot give. */
  score(prompt: Prompt, words: string[]): Promise<(number | null)[] | undefined>;
}

export type Ask = (question: Question, options: AskOptions) => Promise<Result>;

/** Null when the question holds a word that the vocabulary lacks; undefined if it cannot be put. */
export async function attempt<Value>(asking: Promise<Value>): Promise<Value | null | undefined> {
  try {
    return await asking;
  } catch (error) {
    if (!(error instanceof RelataError)) throw error;
    if (error.kind === "unknown-word") return null;
    if (error.kind === "unknown-relation" || error.kind === "input") return undefined;
    throw error;
  }
}

/** Most responses are among a model's first so many answers, and then one search is enough. */
const firstListed = 200;
const alwaysRead = 10;

function enginePredictor(ask: Ask, model: Model, settings?: Partial<Settings>): Predictor {
  const put = (prompt: Prompt, options: AskOptions) =>
    attempt(ask(prompt, { ...settings, ...options, model }));
  // The same rivals come with every item.
  const keys = new Map<string, string>();
  const keyOf = (text: string) => keys.get(text) ?? keys.set(text, spellingKey(text)).get(text);
  return {
    name: model,
    async complete(prompt, right, rivals = []) {
      const result = await put(prompt, {
        rankOf: right,
        top: rivals.length > 0 ? firstListed : alwaysRead,
      });
      if (result === undefined) return undefined;
      const exact = min(result?.ranks ?? [], ({ rank }) => rank) ?? miss;
      // Listing the words ahead takes one scan, where ranking each rival would take one each.
      const isListed =
        rivals.length === 0 || exact === miss || exact <= (result?.answers.length ?? 0);
      const listing = isListed ? result : await put(prompt, { top: exact, rankOf: right });
      // People's answers are in lower case, so the model's "China" is a hit for their "china".
      const listed =
        listing?.answers
          .slice(0, exact === miss ? alwaysRead : exact)
          .map(({ text }) => spellingKey(text)) ?? [];
      const wanted = new Set(right.map(spellingKey));
      const rank = listed.findIndex((text) => wanted.has(text)) + 1 || exact;
      const ahead = new Set<string | undefined>(listed.slice(0, rank - 1));
      const amongRivals =
        rank === miss || rank === 1
          ? rank
          : 1 + rivals.filter((text) => ahead.has(keyOf(text))).length;
      return { first: result?.answers[0], rank, amongRivals };
    },
    async score(prompt, words) {
      const result = await put(prompt, { options: words });
      if (result === undefined) return undefined;
      const scores = new Map(result?.answers.map(({ text, score }) => [text, score]));
      return words.map((word) => scores.get(word) ?? null);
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
