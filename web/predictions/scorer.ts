// A model's graded judgements, for correlating and fitting it with people's.

import type { Engine } from "../engine/engine.ts";
import { type Model, modelTraits, type Pair, type Settings } from "../engine/types.ts";
import type { Prompt } from "../tables/items.ts";
import { attempt, type Predictor } from "./predictor.ts";

export type FreeSettings = Pick<Settings, "sigma2" | "power">;

/** Both methods give undefined for a question that the model cannot take. */
export interface Scorer {
  name: string;
  /**
   * Each word's worth as the answer, on a scale where differences count: a log probability or a
   * cosine. It is −∞ for a word that the model cannot give. `offered` words are the only options.
   */
  utilities(
    prompt: Prompt,
    words: string[],
    offered: boolean,
    settings?: Partial<FreeSettings>,
  ): Promise<number[] | undefined>;
  /** The relational similarity or typicality of the item with `word` in its blank. */
  fit(prompt: Prompt, word: string): Promise<number | undefined>;
}

export type Judge = Pick<Engine, "ask" | "similarity" | "typicality">;

export function engineScorer(engine: Judge, model: Model, settings: Partial<Settings>): Scorer {
  const utility = (score?: number | null): number =>
    typeof score !== "number"
      ? -Infinity
      : modelTraits[model].probabilistic
        ? Math.log(score)
        : score;
  return {
    name: model,
    async utilities(prompt, words, offered, free) {
      const asked = offered ? { options: words } : { rankOf: words, top: 1 };
      const result = await attempt(engine.ask(prompt, { ...settings, ...free, ...asked, model }));
      if (result === undefined) return undefined;
      const scored = (offered ? result?.answers : result?.ranks) ?? [];
      const scores = new Map(scored.map(({ text, score }) => [text, score]));
      return words.map((word) => utility(scores.get(word)));
    },
    async fit(prompt, word) {
      if (prompt.kind === "relation") {
        const pair: Pair = prompt.missing === "first" ? [word, prompt.cue] : [prompt.cue, word];
        const fits = await attempt(engine.typicality(prompt.relation, [pair], model));
        return fits?.[0] ?? undefined;
      }
      const [c = "", d = ""] = prompt.kind === "pair" ? word.split(":") : [prompt.c, word];
      const options = { ...settings, model };
      return (await attempt(engine.similarity([prompt.a, prompt.b], [c, d], options))) ?? undefined;
    },
  };
}

/** A predictions file holds only ranks, so a word's worth is minus the logarithm of its rank. */
export function outsideScorer({ name, score }: Predictor): Scorer {
  const utilities = async (prompt: Prompt, words: string[]) =>
    (await score(prompt, words))?.map((each) => (each === null ? -Infinity : -Math.log(-each)));
  return {
    name,
    utilities,
    fit: async (prompt, word) => (await utilities(prompt, [word]))?.find(Number.isFinite),
  };
}
