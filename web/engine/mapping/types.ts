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
export type MappingWeights = Partial<Record<MappingFeature, number>>;

export const mappingLimits = { concepts: 40, top: 100 };

export interface MappingProblem {
  source: string[];
  target: string[];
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
}

export interface Candidate {
  /** Null for no partner. */
  target: string | null;
  /** The summed probability of the mappings that hold this match. */
  confidence: number;
}

export interface Match {
  source: string;
  /** Null for no partner. */
  target: string | null;
  /** As a candidate's. Null for a concept that the vocabulary lacks. */
  confidence: number | null;
  pinned: boolean;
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

export interface Mapping {
  model: MappingModel;
  /** One for each source concept, in the given order. */
  matches: Match[];
  /** The target concepts with no partner, in the given order. */
  unmatched: string[];
  /** Strongest first. */
  relations: SharedRelation[];
  /** The concepts that the vocabulary lacks. They take no part. */
  unknown: { text: string; suggestions: string[] }[];
  readings: Reading[];
  /** Whether every mapping was tried. If not, the confidences are estimates. */
  exhaustive: boolean;
  /** The pack's hash, and the seed that it was built with. */
  pack: string;
  seed: number;
}
