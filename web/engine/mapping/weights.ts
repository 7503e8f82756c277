// The fitted weights, which scripts/model/mapping.ts writes.

import type { Store } from "../pack/store.ts";
import { type MappingFeature, type MappingModel, mappingFeatures } from "./types.ts";
import fitted from "./weights.json" with { type: "json" };

/** As MappingWeights in wasm/mapping/analogy.h. */
export interface MappingWeights {
  features: Partial<Record<MappingFeature, number>>;
  relations: number[];
  listQuality: number[];
  factQuality: number[];
  belonging: number[];
  coherence: number[];
}

/** `relata` has a second set, for packs with a relation encoder. */
export type WeightSet = MappingModel | "encoded";

export const fittedWeights: Record<WeightSet, MappingWeights> = fitted;

export const hasEncoder = ({ manifest }: Store): boolean => manifest.parts.encoder !== undefined;

export const weightTables = (weights: MappingWeights): Float32Array[] =>
  [
    mappingFeatures.map((feature) => weights.features[feature] ?? 0),
    weights.relations,
    weights.listQuality,
    weights.factQuality,
    weights.belonging,
    weights.coherence,
  ].map((list) => Float32Array.from(list));
