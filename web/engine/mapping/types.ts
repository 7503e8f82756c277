// The requests and results of mapping two systems of concepts.

import { mappingFeatures } from "../../../build/wasm/lists.ts";
import type { Answer, Model, PackInfo, Pair, Reading } from "../types.ts";

export const mappingModels = [
  "relata",
  "bart-gen",
  "3cosadd",
  "nearest",
] as const satisfies Model[];
export type MappingModel = (typeof mappingModels)[number];

/** With fewer relations BART maps worse than offsets; with more it ties, and names what is shared. */
const leastRelationsForBart = 10;

/** Those that the pack supports, the default first. */
export function mappingModelsOf(pack: Pick<PackInfo, "models" | "relations">): MappingModel[] {
  const order: readonly MappingModel[] =
    pack.relations.length < leastRelationsForBart
      ? ["relata", "3cosadd", "bart-gen", "nearest"]
      : mappingModels;
  return order.filter((model) => pack.models.includes(model));
}

export { mappingFeatures };
export type MappingFeature = (typeof mappingFeatures)[number];

export const mappingLimits = {
  concepts: 40,
  /** Different facts in one system, those inside others included. */
  facts: 200,
  /** Names and relations in one fact. */
  factParts: 100,
  top: 100,
};

/** As in wasm/mapping/analogy.h. Stated structure then outweighs any likeness of words. */
export const defaultStructure = 0.85;

/** Below this quality, two systems are said to have little in common. */
export const leastQuality = 0.3;

/** Subject, relation and further arguments: `["bee", "guards", "hive"]`. */
export type Fact = [FactArgument, string, ...FactArgument[]];
export type FactArgument = string | Fact;

/** A row of a table. `line` is its number there. */
export interface FactRow {
  subject: string;
  relation: string;
  object?: string;
  line?: number;
}

/** In a sentence or a row, "#2" stands for the fact of line 2. */
export type StatedFact = Fact | FactRow | string;

export type Side = "source" | "target";

/** Each system needs a list, facts, or both. */
export interface MappingProblem {
  source?: string[];
  target?: string[];
  facts?: Partial<Record<Side, StatedFact[]>>;
  /** Source concepts with the partners that they must have; null for none. */
  pins?: Record<string, string | null>;
}

export interface MappingOptions {
  /** By default the best that the pack supports. */
  model?: MappingModel;
  /** How many words to generate for each source concept with no partner; 5 by default. */
  top?: number;
  /** Lets slurs and obscenities be generated. */
  unfiltered?: boolean;
  /** From 0, where only the words count, to 1, where only stated facts do; 0.85 by default. */
  structure?: number;
}

export interface Candidate {
  /** Null for no partner. */
  target: string | null;
  /** The probability that the systems are analogous, and that the mapping holds this match. */
  confidence: number;
}

export interface Match {
  source: string;
  /** Null for no partner. */
  target: string | null;
  /** As a candidate's. Null for a concept that the vocabulary lacks. */
  confidence: number | null;
  pinned: boolean;
  /** The letter that stands for the match in the schema, if it is there. */
  role?: string;
  /** The other candidates that have 1% or more, likeliest first. */
  alternatives: Candidate[];
  /** For a concept with no partner, words that could be one, best first. */
  generated: Answer[];
}

/** A relation that holds between two source concepts, and between their partners. */
export interface SharedRelation {
  /** Fits "first … second". */
  relation: string;
  source: Pair;
  target: Pair;
  /** The geometric mean of how far the two pairs have it, from 0 to 1. */
  strength: number;
}

/** How one line, row or fact was read. */
export interface FactReading {
  line: number;
  facts: Fact[];
}

/** A fact that both systems have. */
export interface SharedFact {
  /** With a letter for each match, as in `Match.role`. */
  fact: Fact;
  source: Fact;
  target: Fact;
  /** How sure it is that the two say the same, from 0 to 1. */
  strength: number;
}

/** What the source says and the target lacks. */
export interface Inference {
  /** In the target's concepts. One that the target lacks is "something like" the source's. */
  fact: Fact;
  /** From 0 to 1. */
  support: number;
  from: Fact;
  /** The source concepts in it that have no partner. `Match.generated` has words for them. */
  missing: string[];
}

export interface Mapping {
  model: MappingModel;
  /** The probability, from even odds, that the systems are analogous and not paired by chance. */
  quality: number;
  structure: number;
  facts: Record<Side, FactReading[]>;
  /** Facts about facts come first. */
  schema: SharedFact[];
  /** Best first. */
  inferences: Inference[];
  /** One for each source concept: those of the list in its order, then the others of the facts. */
  matches: Match[];
  /** The target concepts with no partner, in the given order. */
  unmatched: string[];
  /** Strongest first. */
  relations: SharedRelation[];
  /** The listed concepts that the vocabulary lacks and no fact names. They take no part. */
  unknown: { text: string; suggestions: string[] }[];
  readings: Reading[];
  /** Whether every mapping was tried. If not, the confidences are estimates. */
  exhaustive: boolean;
  /** Says why, if inferences or generated partners were left out as unfair to a group of people. */
  notice?: string;
  /** Present if the rules for groups were off. */
  unfiltered?: true;
  /** The pack's hash, and the seed that it was built with. */
  pack: string;
  seed: number;
}
