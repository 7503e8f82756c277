// Random systems with made-up names, each with a renamed and shuffled copy as its target.

import { range, shuffler } from "d3-array";

import { renamed } from "../engine/mapping/fact-text.ts";
import type { Fact } from "../engine/mapping/types.ts";
import { seeded } from "../statistics/random.ts";

/** A fifth of the facts are about other facts, and the rest have one to three concepts. */
export function isomorphicSystems(concepts: number, count: number, seed: number) {
  const random = seeded(seed);
  const shuffle = shuffler(random);
  const below = (limit: number) => Math.floor(random() * limit);
  const relations = 1 + below(8);
  const names = range(concepts).map((at) => `zq${at}`);
  const facts = new Map<string, Fact>();
  while (facts.size < count) {
    const higher = facts.size >= 0.8 * count;
    const arity = higher ? 2 : ([1, 2, 2, 2, 2, 3][below(6)] as number);
    const [subject, ...rest] = shuffle<Fact | string>(
      higher ? [...facts.values()] : [...names],
    ).slice(0, arity);
    const fact: Fact = [
      subject as Fact | string,
      higher ? "causes" : `xv${below(relations)}`,
      ...rest,
    ];
    facts.set(JSON.stringify(fact), fact);
  }
  const others = shuffle(range(concepts).map((at) => `qz${at}`));
  const source = [...facts.values()];
  const target = shuffle(
    source.map((fact) => renamed(fact, (name) => others[names.indexOf(name)] as string)),
  );
  return { facts: { source, target } };
}
