// A model's graded judgements, for correlating and fitting it with people's.

import type { Variant } from "../engine/asking/together.ts";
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
   * There is one list for each of the settings.
   */
  utilities(
    prompt: Prompt,
    words: string[],
    offered: boolean,
    settings?: Partial<FreeSettings>[],
  ): Promise<Float64Array[] | undefined>;
  /** The relational similarity or typicality of the item with `word` in its blank. */
  fit(prompt: Prompt, word: string): Promise<number | undefined>;
}

export type Judge = Pick<Engine, "ask" | "askTogether" | "similarity" | "typicality">;

export function engineScorer(engine: Judge, model: Model, settings: Partial<Settings>): Scorer {
  const utility = (score?: number | null): number =>
    typeof score !== "number"
      ? -Infinity
      : modelTraits[model].probabilistic
        ? Math.log(score)
        : score;
  return {
    name: model,
    async utilities(prompt, words, offered, free = [{}]) {
      const variants = free.map((each) => ({ ...each, model }));
      const choose = async (variant: Variant) => {
        const { answers } = await engine.ask(prompt, { ...settings, ...variant, options: words });
        const scores = new Map(answers.map(({ text, score }) => [text, score]));
        return { scores: words.map((word) => scores.get(word) ?? null) };
      };
      const all = await attempt(
        offered
          ? Promise.all(variants.map(choose))
          : engine.askTogether(prompt, variants, { ...settings, rankOf: words, top: 1 }),
      );
      if (all === undefined) return undefined;
      return free.map((_, at) =>
        Float64Array.from(words, (_, word) => utility(all?.[at]?.scores[word])),
      );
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
    async utilities(prompt, words, _offered, free = [{}]) {
      const found = await utilities(prompt, words);
      return found && free.map(() => Float64Array.from(found));
    },
    fit: async (prompt, word) => (await utilities(prompt, [word]))?.find(Number.isFinite),
  };
}
