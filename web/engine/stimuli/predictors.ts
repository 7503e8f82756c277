// What a model and the vocabulary say about complete items, for use as predictors.

import { Asking } from "../asking/asking.ts";
import { linkPhrases } from "../pack/links.ts";
import type { Store } from "../pack/store.ts";
import type { Term, Vocabulary } from "../pack/vocabulary.ts";
import type { AskOptions, Pair } from "../types.ts";
import type { CompleteItem, Predictors } from "./types.ts";

const lastWord = ({ ids }: Term): number => ids.at(-1) as number;

export async function predictorsOf(
  store: Store,
  vocabulary: Vocabulary,
  item: CompleteItem,
  options: AskOptions,
): Promise<Predictors> {
  const question =
    "source" in item
      ? ({ kind: "pair", a: item.source[0], b: item.source[1] } as const)
      : ({ kind: "pairs of", relation: item.relation } as const);
  const asking = await Asking.prepare(store, vocabulary, question, options, true);
  const [c, d] = [await vocabulary.read(item.pair[0]), await vocabulary.read(item.pair[1])];
  const [first, second] = [lastWord(c), lastWord(d)];
  await Promise.all([store.needLinks([first, second]), store.need("trainingPairs")]);
  const fit =
    "source" in item ? await asking.similarity(item.pair) : await asking.judge([item.pair]);
  const terms = [...asking.terms, c, d];
  const { core, pack } = store;
  // A phrase's links and training pairs would be its last word's.
  const whole = c.ids.length === 1 && d.ids.length === 1;
  const links = (from: number, to: number) => linkPhrases(store, from, to, "all").length > 0;
  return {
    model: asking.model,
    fit: [fit].flat()[0] as number,
    distance:
      "source" in item
        ? core.pairDistance(
            pack,
            terms.map(({ ids }) => ids),
          )
        : null,
    association: core.wordCosine(pack, c.ids, d.ids),
    frequencies: terms.map((term) => vocabulary.facts(lastWord(term)).frequency),
    linked: whole && (links(first, second) || links(second, first)),
    trained: store.has("trainingPairs") ? whole && core.wasTrained(pack, first, second) : null,
  };
}

/** The offset for the baselines, equation 2 of each relation for BART, an embedding for `relata`. */
export async function relationVectorOf(
  store: Store,
  vocabulary: Vocabulary,
  [a, b]: Pair,
  options: AskOptions,
): Promise<number[]> {
  const { query } = await Asking.prepare(store, vocabulary, { kind: "pair", a, b }, options, true);
  return [...store.core.relationVector(store.pack, query)];
}

/** Each pair's fit to each other pair's relation, as the mean of both orders. */
export async function similarityMatrix(
  store: Store,
  vocabulary: Vocabulary,
  pairs: Pair[],
  options: AskOptions,
): Promise<number[][]> {
  const rows: number[][] = [];
  for (const [a, b] of pairs) {
    const asking = await Asking.prepare(store, vocabulary, { kind: "pair", a, b }, options, true);
    rows.push((await asking.likeness(pairs)) as number[]);
  }
  return rows.map((row, i) => row.map((fit, j) => (fit + (rows[j]?.[i] as number)) / 2));
}
