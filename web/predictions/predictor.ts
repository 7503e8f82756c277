// What evaluations need from a model, whether it is one of the engine's or an outside one.

import { group, min } from "d3-array";
import type { Engine } from "../engine/engine.ts";
import { RelataError } from "../engine/errors.ts";
import type { Answer, AskOptions, Model, Question, Result, Settings } from "../engine/types.ts";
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
  /**
   * A quicker `complete` for many questions, whose rivals are all of one pool but the `taken`.
   * Its `rank` is exact only as far as ten.
   */
  among?(
    pool: string[],
  ): (prompt: Prompt, right: string[], taken: Set<string>) => Promise<Completion | undefined>;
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

/** The rank of the best right word, and the keys of the words ahead of it. `exact` is the engine's. */
function placeIn(answers: Answer[], right: string[], exact: number) {
  // People's answers are in lower case, so the model's "China" is a hit for their "china".
  const listed = answers
    .slice(0, exact === miss ? alwaysRead : exact)
    .map(({ text }) => spellingKey(text));
  const wanted = new Set(right.map(spellingKey));
  const rank = listed.findIndex((text) => wanted.has(text)) + 1 || exact;
  return { rank, ahead: new Set<string | undefined>(listed.slice(0, rank - 1)) };
}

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
      const { rank, ahead } = placeIn(listing?.answers ?? [], right, exact);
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

/** The same, for `compare`: when they are asked one question in turn, they answer it together. */
export function sharingPredictors(
  engine: Pick<Engine, "ask" | "askTogether">,
  models: Model[],
  settings?: Partial<Settings>,
): Predictor[] {
  const variants = models.map((model) => ({ model }));
  function panelOf(pool: string[]) {
    const options = {
      ...settings,
      top: alwaysRead,
      topIfRare: firstListed,
      among: pool.join("\n"),
    };
    const ask = (prompt: Prompt, rankOf: string[]) => ({
      ...{ prompt, rankOf },
      standings: attempt(engine.askTogether(prompt, variants, { ...options, rankOf })),
    });
    let last: ReturnType<typeof ask> | undefined;
    return {
      pool,
      byKey: group(pool, (text): string | undefined => spellingKey(text)),
      standings(prompt: Prompt, right: string[]) {
        if (last?.prompt !== prompt || last.rankOf !== right) last = ask(prompt, right);
        return last.standings;
      },
    };
  }
  let shared: ReturnType<typeof panelOf> | undefined;
  return enginePredictors(
    (question, options) => engine.ask(question, options),
    models,
    settings,
  ).map((predictor, at) => ({
    ...predictor,
    among(pool) {
      if (shared?.pool !== pool) shared = panelOf(pool);
      const { byKey, standings } = shared;
      return async (prompt, right, taken) => {
        const all = await standings(prompt, right);
        if (all === undefined) return undefined;
        const { answers = [], rank: exact = miss } = all?.[at] ?? {};
        const { rank, ahead } = placeIn(answers, right, exact);
        const rivals = [...ahead]
          .flatMap((key) => byKey.get(key) ?? [])
          .filter((text) => !taken.has(text));
        return { first: answers[0], rank, amongRivals: rank === miss ? miss : 1 + rivals.length };
      };
    },
  }));
}

/** Checks names against a pack's models. Without names, all of them. */
export function chooseModels(supported: Model[], wanted: string[] = supported): Model[] {
  return [...new Set(wanted)].map((name) => {
    const model = supported.find((each) => each === name);
    if (!model)
      throw new Error(`This pack has no model "${name}". It has ${supported.join(", ")}.`);
    return model;
  });
}
