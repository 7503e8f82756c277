// Puts names to what the module found: shared relations, the schema and the inferences.

import { linkKinds, modelTraits } from "../../../build/wasm/lists.ts";
import { phraseOf } from "../asking/sentences.ts";
import type { Store } from "../pack/store.ts";
import { allFacts, factText, namesIn, renamed } from "./fact-text.ts";
import type {
  Fact,
  Inference,
  Mapping,
  MappingModel,
  SharedFact,
  SharedRelation,
} from "./types.ts";

/** Even unrelated pairs get one of BART's many relations at about 0.5, so more is asked of it. */
const leastStrength = { relata: 0.4, "bart-gen": 0.65, "3cosadd": 1, nearest: 1 };

/** Each source concept's partner, in the module's order. */
export type Partners = Map<string, string | undefined>;

const rowsOf = (values: Float32Array, width: number): Float32Array[] =>
  Array.from({ length: values.length / width }, (_, at) =>
    values.subarray(at * width, (at + 1) * width),
  );

/** Stands for the partner that the target lacks. */
export const standIn = (source: string): string => `something like ${source}`;

/** Every concept and inference, whether or not the vocabulary has its words. */
export const textsOf = ({ matches, unmatched, inferences }: Mapping): string[] => [
  ...matches.flatMap(({ source, target }) => [source, target ?? ""]),
  ...unmatched,
  ...inferences.map(({ fact }) => factText(fact)),
];

export function relationsOf(
  store: Store,
  model: MappingModel,
  found: Float32Array,
  partners: Partners,
): SharedRelation[] {
  const names = modelTraits[model].usesLinks
    ? linkKinds.map(({ phrase }) => phrase)
    : store.relations.flatMap((relation) =>
        [false, true].map((converse) => phraseOf({ relation, converse })),
      );
  const pairs = [...partners];
  return rowsOf(found, 4)
    .flatMap(([first = 0, second = 0, relation = 0, strength = 0]): SharedRelation[] => {
      if (strength < leastStrength[model]) return [];
      const [[a, c], [b, d]] = [pairs[first], pairs[second]] as [
        [string, string],
        [string, string],
      ];
      return [{ relation: names[relation] as string, source: [a, b], target: [c, d], strength }];
    })
    .sort((x, y) => y.strength - x.strength);
}

/** The shared facts, and a letter for each source concept in them. */
export function schemaOf(found: Float32Array, sources: Fact[], targets: Fact[]) {
  const roles = new Map<string, string>();
  function roleOf(name: string): string {
    const at = roles.size;
    const letter = String.fromCharCode(65 + (at % 26)) + "′".repeat(Math.floor(at / 26));
    if (!roles.has(name)) roles.set(name, letter);
    return roles.get(name) as string;
  }
  const schema = rowsOf(found, 3)
    .map(([here = 0, there = 0, strength = 0]) => {
      return { source: sources[here] as Fact, target: targets[there] as Fact, strength };
    })
    .sort(
      (x, y) => allFacts(y.source).length - allFacts(x.source).length || y.strength - x.strength,
    )
    .map((each): SharedFact => ({ fact: renamed(each.source, roleOf), ...each }));
  return { schema, roles };
}

export function inferencesOf(
  found: Float32Array,
  sources: Fact[],
  partners: Partners,
): Inference[] {
  return rowsOf(found, 2)
    .map(([at = 0, support = 0]) => {
      const from = sources[at] as Fact;
      const fact = renamed(from, (name) => partners.get(name) ?? standIn(name));
      const missing = [...new Set(namesIn(from))].filter((name) => !partners.get(name));
      return { fact, support, from, missing };
    })
    .sort((x, y) => y.support - x.support);
}
