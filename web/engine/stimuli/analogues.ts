// Finds pairs that are related as a given one is.

import { Asking } from "../asking/asking.ts";
import { fillIn } from "../asking/sentences.ts";
import { RelataError } from "../errors.ts";
import type { Store } from "../pack/store.ts";
import type { Vocabulary } from "../pack/vocabulary.ts";
import type { Directed, Pair } from "../types.ts";
import {
  type AnalogueOptions,
  type Analogues,
  distanceBands,
  distances,
  stimulusLimits,
} from "./types.ts";

/** How far from a topic a pair may lie and still belong to it. */
const topicReach = 0.68;

/**
 * With `named`, the pairs have that relation, of which `pair` is an example. With a `topic`, they lie
 * near it, and their distances are from it.
 */
export async function findAnalogues(
  store: Store,
  vocabulary: Vocabulary,
  pair: Pair,
  { distance, top = 10, unfiltered = false }: AnalogueOptions,
  { named, topic }: { named?: Directed; topic?: string } = {},
): Promise<Analogues> {
  if (!store.has("analogues")) {
    throw new RelataError("input", "This pack has no relation encoder, which analogues need.");
  }
  if (!(Number.isInteger(top) && top > 0 && top <= stimulusLimits.analogues)) {
    throw new RelataError("input", `Ask for 1 to ${stimulusLimits.analogues} analogues.`);
  }
  if (distance !== undefined && !distances.includes(distance)) {
    throw new RelataError("input", `The distance must be one of ${distances.join(", ")}.`);
  }
  const [a, b] = pair;
  const [asking, around] = await Promise.all([
    Asking.prepare(store, vocabulary, named ? fillIn(a, named) : { kind: "pair", a, b }, {}, true),
    Promise.all((topic ? [topic, topic] : pair).map((text) => vocabulary.read(text))),
    store.need("analogues"),
    store.needAllWords(),
  ]);
  const [least, most] = topic ? [0, topicReach] : distance ? distanceBands[distance] : [0, 2];
  const words = around.map(({ ids }) => ids);
  const values = store.core.analogues(
    store.pack,
    asking.query,
    words,
    least,
    most,
    top,
    unfiltered,
  );
  const pairs = Array.from({ length: values.length / 4 }, (_, index) => {
    const [first = 0, second = 0, fit = 0, distance = 0] = values.subarray(4 * index);
    return { first: vocabulary.text(first), second: vocabulary.text(second), fit, distance };
  });
  const { hash, seed } = store.manifest;
  return { pairs, readings: asking.terms.map(({ reading }) => reading), pack: hash, seed };
}
