// The one rule by which pairs are kept out of training.

import { spellingKey } from "../../text/normalise.ts";
import type { Pair, TrainingData } from "../types.ts";

const unordered = (pair: Pair): string => pair.map(spellingKey).sort().join(":");

/** A test of whether a pair is among `pairs`, in either order and however it is spelled. */
export function among(pairs: Pair[]): (pair: Pair) => boolean {
  const keys = new Set(pairs.map(unordered));
  return (pair) => keys.has(unordered(pair));
}

/** The data with its `withheld` pairs gone from every source. */
export function withoutWithheld(data: TrainingData): TrainingData {
  const isWithheld = among(data.withheld);
  const kept = (pair: Pair) => !isWithheld(pair);
  return {
    relations: data.relations.map(({ info, pairs, counterExamples = [], rated = [] }) => ({
      info,
      pairs: pairs.filter(kept),
      counterExamples: counterExamples.filter(kept),
      rated: rated.filter(({ pair }) => kept(pair)),
    })),
    negatives: data.negatives.filter(kept),
    groups: data.groups.map((group) => ({ ...group, pairs: group.pairs.filter(kept) })),
    choices: data.choices.flatMap((pairs) =>
      pairs.slice(0, 2).every(kept) ? [pairs.filter(kept)] : [],
    ),
    analogies: data.analogies.flatMap(({ responses, ...analogy }) => {
      const { a, b, c } = analogy;
      const most = Math.max(...responses.map(({ count }) => count));
      // Without its best answer, an analogy would teach that a worse one comes first.
      const whole = responses.every(({ text, count }) => count < most || kept([c, text]));
      const left = responses.filter(({ text }) => kept([c, text]));
      return whole && kept([a, b]) ? { ...analogy, responses: left } : [];
    }),
    similarities: data.similarities?.filter(({ left, right }) => kept(left) && kept(right)),
    withheld: [],
  };
}
