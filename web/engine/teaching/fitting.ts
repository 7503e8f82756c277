// Turns training data into lessons for the module.

import { groupBits } from "../asking/asking.ts";
import { RelataError } from "../errors.ts";
import type { Store } from "../pack/store.ts";
import { Vocabulary } from "../pack/vocabulary.ts";
import type { FitOptions, Pair, PairGroup, RelationExamples, TrainingData } from "../types.ts";
import { among, withoutWithheld } from "./withholding.ts";

/** The pairs whose words the pack has, as first and second ids in turn. */
export async function idsOf(vocabulary: Vocabulary, pairs: Pair[]): Promise<Int32Array> {
  const found = await Promise.all(
    pairs.map((pair) => Promise.all(pair.map((text) => vocabulary.find(text)))),
  );
  return Int32Array.from(found.filter((ids) => !ids.includes(undefined)).flat() as number[]);
}

/**
 * A SemEval relation is set against the best pair of each SemEval relation in the other
 * categories; any other against the pool. Its own examples are never among them.
 */
export function negativesFor(
  { info, pairs, counterExamples = [] }: RelationExamples,
  others: RelationExamples[],
  pool: Pair[],
): Pair[] {
  const rivals = others
    .filter((other) => other.info.source === "semeval" && other.info.category !== info.category)
    .flatMap((other) => other.pairs.slice(0, 1));
  const isExample = among(pairs);
  const usual = info.source === "semeval" && rivals.length > 0 ? rivals : pool;
  return [...usual.filter((pair) => !isExample(pair)), ...counterExamples];
}

/** For each group the number of its family, its relation's place in `codes`, then its pairs. */
function groupIds(
  vocabulary: Vocabulary,
  groups: PairGroup[],
  codes: string[] = [],
): Promise<Int32Array[]> {
  const families = groups.map(({ family }) => family);
  return Promise.all(
    groups.map(async ({ family, relation = "", pairs }) =>
      Int32Array.of(
        families.indexOf(family),
        codes.indexOf(relation),
        ...(await idsOf(vocabulary, pairs)),
      ),
    ),
  );
}

/** The training data as the pack's word ids. */
export async function curriculumOf(store: Store, given: TrainingData) {
  const data = withoutWithheld(given);
  const vocabulary = new Vocabulary(store);
  const all = (lists: Pair[][]) => Promise.all(lists.map((pairs) => idsOf(vocabulary, pairs)));
  const rated = await Promise.all(
    data.relations.map(async ({ rated = [] }) => {
      const ids = await all(rated.map(({ pair }) => [pair]));
      return rated.filter((_, index) => ids[index]?.length);
    }),
  );
  const analogies = await Promise.all(
    data.analogies.map(async ({ a, b, c, responses }) => {
      const id = async (text: string) => (await vocabulary.find(text)) ?? -1;
      const words = await Promise.all([a, b, c].map(id));
      const counted = await Promise.all(
        responses.map(async ({ text, count }) => [await id(text), count]),
      );
      return words.includes(-1) ? [] : [Int32Array.from([...words, ...counted.flat()])];
    }),
  );
  const asked = await all(data.choices.map((pairs) => pairs.slice(0, 2)));
  const choices = data.choices.filter((_, index) => asked[index]?.length === 4);
  const { similarities = [] } = data;
  const compared = await all(similarities.map(({ left, right }) => [left, right]));
  const isWhole = (_: unknown, index: number) => compared[index]?.length === 4;
  return {
    positives: await all(data.relations.map(({ pairs }) => pairs)),
    negatives: await all(
      data.relations.map((each) => negativesFor(each, data.relations, data.negatives)),
    ),
    rated: await all(rated.map((list) => list.map(({ pair }) => pair))),
    ratings: rated.map((list) => Float32Array.from(list, ({ rating }) => rating)),
    groups: await groupIds(
      vocabulary,
      data.groups,
      data.relations.map(({ info }) => info.code),
    ),
    // A choice needs its stem, its key and a foil.
    choices: (await all(choices)).filter(({ length }) => length >= 6),
    analogies: analogies.flat(),
    compared: Int32Array.from(compared.filter(isWhole).flatMap((ids) => [...ids])),
    likenesses: Float32Array.from(similarities.filter(isWhole), ({ likeness }) => likeness),
  };
}

export interface Fitted {
  store: Store;
  /** The mean error in equation 2 from storing each posterior's covariance at low rank. */
  spreadError: number;
}

/** Learns everything anew on `source`'s words. The ranker keeps `source`'s guesser and encoder. */
export async function fitModels(
  source: Store,
  data: TrainingData,
  options: FitOptions,
): Promise<Fitted> {
  if (options.ranker && source.manifest.linkShards.length === 0) {
    throw new RelataError("input", "This pack has no word links, so relata cannot be fitted.");
  }
  const store = await source.unlearned();
  try {
    const curriculum = await curriculumOf(store, data);
    const steps = data.relations.length * (options.ranker ? 100 : 1);
    let errors = 0;
    for (const [index, { info }] of data.relations.entries()) {
      const positives = curriculum.positives[index] as Int32Array;
      if (positives.length === 0) {
        throw new RelataError(
          "input",
          `None of the examples of "${info.name}" is in the vocabulary.`,
        );
      }
      errors += store.pack.learn(positives, curriculum.negatives[index] as Int32Array);
      store.relations.push(info);
      await options.onProgress?.(index + 1, steps);
    }
    if (options.ranker) {
      await source.need("ranker", "encoder");
      const without = groupBits(options.without ?? []);
      store.pack.trainRanker(source.pack, curriculum, without, store.manifest.seed, (share) =>
        options.onProgress?.(Math.round(steps * (0.01 + 0.99 * share)), steps),
      );
    }
    return { store, spreadError: errors / data.relations.length };
  } catch (error) {
    store.pack.delete();
    throw error;
  }
}

/** Trains the link guesser, which the rest of `relata` is built around. */
export async function fitGuesser(
  store: Store,
  withheld: Pair[],
  onProgress: (share: number) => void,
): Promise<void> {
  await store.needWordsAndLinks();
  const ids = await idsOf(new Vocabulary(store), withheld);
  store.pack.trainGuesser(ids, store.manifest.seed, onProgress);
}

/** Trains the relation encoder, after the guesser. Neither sees SemEval, so folds can share them. */
export async function fitEncoder(
  store: Store,
  groups: PairGroup[],
  withheld: Pair[],
  onProgress: (share: number) => void,
): Promise<void> {
  const vocabulary = new Vocabulary(store);
  const [examples, ids] = [await groupIds(vocabulary, groups), await idsOf(vocabulary, withheld)];
  store.pack.trainEncoder(examples, ids, store.manifest.seed, onProgress);
}

/** Indexes the pairs that analogues are found among: the lists' best links, and the fine relations' pairs. */
export async function indexPairs(store: Store, groups: PairGroup[]): Promise<void> {
  const pairs = groups.flatMap((group) => (group.relation ? [] : group.pairs));
  store.core.indexPairs(store.pack, await idsOf(new Vocabulary(store), pairs));
}
