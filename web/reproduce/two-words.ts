// How well "Two words" names a relation, and tells related words from unrelated ones.

import { greatest } from "d3-array";
import { pairText } from "../datasets/pairs.ts";
import type { Engine } from "../engine/engine.ts";
import { among } from "../engine/teaching/withholding.ts";
import type { Pair, RelatedOptions, RelationExamples } from "../engine/types.ts";
import { seeded, shuffled } from "../statistics/random.ts";
import { meanOf, type ResultTable, type Statistic, tabulate } from "../statistics/result-table.ts";
import { calibrationError, type Forecast } from "./calibration.ts";
import { ifKnown } from "./known-words.ts";
import { pairsOf } from "./overlap.ts";

export interface Named {
  groups: string[];
  /** Of the likeliest relation being the pair's own. Absent for a random pair. */
  top?: Forecast;
  /** Of the pair being a random one. */
  unrelated: Forecast;
}

/** Each first word with the second word of another pair, unless `relations` hold that pair. */
export function randomPairs(pairs: Pair[], relations: RelationExamples[]): Pair[] {
  const isReal = among(relations.flatMap(pairsOf));
  const others = shuffled(pairs, seeded(1));
  return pairs
    .map(([first], at): Pair => [first, (others[at] as Pair)[1]])
    .filter((pair) => pair[0] !== pair[1] && !isReal(pair));
}

/** Judges `pairs`, which are examples of `relations`, and about as many random ones. */
export async function namePairs(
  engine: Engine,
  options: RelatedOptions,
  pairs: Pair[],
  relations: RelationExamples[],
): Promise<Named[]> {
  const examples = new Set(
    relations.flatMap(({ info, pairs }) => pairs.map((pair) => `${info.code} ${pairText(pair)}`)),
  );
  const named: Named[] = [];
  for (const [at, pair] of [...pairs, ...randomPairs(pairs, relations)].entries()) {
    const found = await ifKnown(engine.related(...pair, options));
    const best = greatest(found?.relations ?? [], ({ probability }) => probability);
    if (!found || !best) continue;
    const isRandom = at >= pairs.length;
    const read = pairText(best.converse ? [pair[1], pair[0]] : pair);
    const isOwn = examples.has(`${best.relation.code} ${read}`);
    named.push({
      groups: [],
      top: isRandom ? undefined : { probability: best.probability, cameTrue: isOwn },
      unrelated: { probability: found.unrelated, cameTrue: isRandom },
    });
  }
  return named;
}

const errorOf = (key: string, label: string, of: "top" | "unrelated"): Statistic<Named> => ({
  key,
  label,
  kind: "share",
  of: (all) => calibrationError(all.flatMap((each) => each[of] ?? [])),
});

export const twoWordsTable = (byModel: (readonly [string, Named[]])[]): ResultTable =>
  tabulate<Named>(
    {
      id: "two-words",
      title: "Two words: naming the relation of unseen pairs",
      method:
        'Unseen SemEval pairs, and about as many random pairs of the same words. A pair is called unrelated when the probability of that is above one half. "Named" is the share of SemEval\'s pairs whose likeliest relation is their own, and "Stated" its mean probability. A calibration error is the mean gap between a probability and how often it comes true, in ten equal bands; chance alone makes it about .02 on 1,500 pairs and .05 on 300. Pairs with an unknown word are left out.',
    },
    [
      meanOf("named", "Named", ({ top }) => top?.cameTrue),
      meanOf("stated", "Stated", ({ top }) => top?.probability),
      errorOf("calibrationError", "Calibration error", "top"),
      meanOf(
        "related",
        "SemEval's called related",
        ({ top, unrelated }) => top && unrelated.probability <= 0.5,
      ),
      meanOf("unrelated", "Random called unrelated", ({ top, unrelated }) =>
        top ? undefined : unrelated.probability > 0.5,
      ),
      errorOf("unrelatedError", 'Calibration error of "unrelated"', "unrelated"),
    ],
    byModel,
  );
