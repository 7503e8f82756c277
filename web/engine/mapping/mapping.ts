// Puts a mapping problem to the module, after loading what it needs.

import { linkKinds, modelTraits } from "../../../build/wasm/lists.ts";
import { modelsOf } from "../asking/asking.ts";
import { phraseOf } from "../asking/sentences.ts";
import { RelataError } from "../errors.ts";
import type { Store } from "../pack/store.ts";
import type { Term, Vocabulary } from "../pack/vocabulary.ts";
import { type Answer, models } from "../types.ts";
import { type Concept, checkProblem, isPinned, readProblem } from "./problem.ts";
import {
  type Candidate,
  type Mapping,
  type MappingModel,
  type MappingOptions,
  type MappingProblem,
  type MappingWeights,
  type Match,
  mappingFeatures,
  mappingLimits,
  mappingModels,
  mappingModelsOf,
  type SharedRelation,
} from "./types.ts";
import fittedWeights from "./weights.json" with { type: "json" };

const leastAlternative = 0.01;
/** Even unrelated pairs get one of BART's many relations at about 0.5, so more is asked of it. */
const leastStrength = { relata: 0.4, "bart-gen": 0.65, "3cosadd": 1, nearest: 1 };

const idsOf = (concepts: Concept[]) => concepts.map(({ ids }) => ids);

function chooseModel(store: Store, wanted: MappingModel | undefined): MappingModel {
  const supported = mappingModelsOf({ models: modelsOf(store), relations: store.relations });
  const model = wanted ?? (supported[0] as MappingModel);
  if (supported.includes(model)) return model;
  const why = mappingModels.includes(model) ? "This pack does not support" : "Mapping has no model";
  throw new RelataError("input", `${why} "${model}". Choose from ${supported.join(", ")}.`);
}

/** Loads what describing these concepts needs, besides the words. */
export async function needEvidence(store: Store, model: MappingModel, concepts: Term[]) {
  if (modelTraits[model].mapsBy === "relations") await store.need("weights");
  if (!modelTraits[model].usesLinks) return;
  const words = concepts.map(({ ids }) => ids.at(-1) as number);
  await Promise.all([store.need("ranker"), store.needLinks(words)]);
}

function relationsOf(
  store: Store,
  model: MappingModel,
  shared: Float32Array,
  pairAt: (source: number) => [Concept, Concept],
): SharedRelation[] {
  const names = modelTraits[model].usesLinks
    ? linkKinds.map(({ phrase }) => phrase)
    : store.relations.flatMap((relation) =>
        [false, true].map((converse) => phraseOf({ relation, converse })),
      );
  const found: SharedRelation[] = [];
  for (let at = 0; at < shared.length; at += 4) {
    const [first = 0, second = 0, relation = 0, strength = 0] = shared.subarray(at, at + 4);
    if (strength < leastStrength[model]) continue;
    const [[a, c], [b, d]] = [pairAt(first), pairAt(second)];
    found.push({
      relation: names[relation] as string,
      source: [a.text, b.text],
      target: [c.text, d.text],
      strength,
    });
  }
  return found.sort((x, y) => y.strength - x.strength);
}

/** A source concept's targets and "no partner", likeliest first. */
function candidatesOf(probabilities: Float32Array, targets: Concept[]): Candidate[] {
  const matched = probabilities.reduce((sum, each) => sum + each, 0);
  return [
    ...targets.map(({ text }, at) => ({ target: text, confidence: probabilities[at] as number })),
    { target: null, confidence: Math.max(0, 1 - matched) },
  ].sort((x, y) => y.confidence - x.confidence);
}

/** `weights` stand in for the fitted ones while they are cross-validated. */
export async function mapSystems(
  store: Store,
  vocabulary: Vocabulary,
  problem: MappingProblem,
  { top = 5, unfiltered = false, ...options }: MappingOptions,
  weights?: MappingWeights,
): Promise<Mapping> {
  const { core, pack, manifest } = store;
  const model = chooseModel(store, options.model);
  if (!(Number.isInteger(top) && top >= 0 && top <= mappingLimits.top)) {
    const message = `The number of words to generate must be from 0 to ${mappingLimits.top}.`;
    throw new RelataError("input", message);
  }
  checkProblem(problem);
  // A concept's kin, its near spellings and the words to generate may lie in any shard.
  await store.needAllWords();
  const { sources, targets, pins, unknown } = await readProblem(vocabulary, problem);
  const concepts = [...sources, ...targets];
  await needEvidence(store, model, concepts);

  const used: MappingWeights = weights ?? fittedWeights[model];
  const { partners, probabilities, shared, exhaustive } = core.mapConcepts(
    pack,
    models.indexOf(model),
    idsOf(sources),
    idsOf(targets),
    pins,
    Float32Array.from(mappingFeatures, (feature) => used[feature] ?? 0),
  );
  const partnerOf = (at: number) => targets[partners[at] as number];
  const pairAt = (at: number) => [sources[at], partnerOf(at)] as [Concept, Concept];
  const matched = sources.flatMap((_, at) => (partnerOf(at) ? pairAt(at) : []));

  const generating = top > 0 && matched.length < 2 * sources.length;
  if (generating && model === "bart-gen") await store.need("spreads");
  const taken = Int32Array.from(concepts.flatMap(({ ids }) => (ids.length === 1 ? [...ids] : [])));
  function generate({ ids }: Concept): Answer[] {
    const index = models.indexOf(model);
    const found = core.generatePartners(pack, index, idsOf(matched), ids, taken, unfiltered, top);
    return Array.from({ length: found.length / 2 }, (_, at) => ({
      text: vocabulary.text(found[2 * at] as number),
      score: found[2 * at + 1] as number,
    }));
  }

  const matches = problem.source.map((source): Match => {
    const at = sources.findIndex(({ text }) => text === source);
    const target = partnerOf(at)?.text ?? null;
    const row = probabilities.subarray(at * targets.length, (at + 1) * targets.length);
    const candidates = at < 0 ? [] : candidatesOf(row, targets);
    return {
      source,
      target,
      confidence: candidates.find((each) => each.target === target)?.confidence ?? null,
      pinned: at >= 0 && isPinned(pins[at]),
      alternatives: candidates.filter(
        (each) => each.target !== target && each.confidence >= leastAlternative,
      ),
      generated: generating && at >= 0 && target === null ? generate(sources[at] as Concept) : [],
    };
  });
  return {
    model,
    matches,
    unmatched: problem.target.filter((text) => !matches.some(({ target }) => target === text)),
    relations: relationsOf(store, model, shared, pairAt),
    unknown,
    readings: concepts.map(({ reading }) => reading),
    exhaustive,
    pack: manifest.hash,
    seed: manifest.seed,
  };
}
