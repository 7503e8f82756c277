// What leave-one-out results say, in words. The thresholds were set on the bundled everyday
// relations, each with a stray pair added, against lists of unrelated pairs.

import { median } from "simple-statistics";
import type { Checked, HeldOut } from "../types.ts";

/** Lists of unrelated pairs get one to three times the odds of chance. */
const leastOddsRatio = 3;
/** Of the examples' median probability. */
const leastShare = 0.45;

export interface Verdict {
  /** Above chance, and with answers that rank better than by similarity alone. */
  learned: boolean;
  aboveChance: boolean;
  /** Medians over the examples. */
  probability: number;
  rank: number | null;
  nearestRank: number | null;
  /** Examples far less probable than the others, and counter-examples as probable as they are. */
  misfits: HeldOut[];
}

const odds = (probability: number): number => probability / (1 - probability);

export function verdictOf({ heldOut, chance }: Checked): Verdict {
  const examples = heldOut.filter(({ counter }) => !counter);
  const probability = median(examples.map((each) => each.probability));
  const medianOf = (field: "rank" | "nearestRank") => {
    const ranks = examples.flatMap((each) => each[field] ?? []);
    return ranks.length > 0 ? median(ranks) : null;
  };
  const [rank, nearestRank] = [medianOf("rank"), medianOf("nearestRank")];
  const aboveChance = odds(probability) >= leastOddsRatio * odds(chance);
  return {
    learned: aboveChance && (rank ?? Infinity) < (nearestRank ?? Infinity),
    aboveChance,
    probability,
    rank,
    nearestRank,
    misfits: heldOut.filter((each) =>
      each.counter ? each.probability >= probability : each.probability < leastShare * probability,
    ),
  };
}
