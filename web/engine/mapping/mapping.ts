// Puts a mapping problem to the module, after loading what it needs.

import { modelTraits } from "../../../build/wasm/lists.ts";
import { modelsOf } from "../asking/asking.ts";
import { RelataError } from "../errors.ts";
import type { Store } from "../pack/store.ts";
import type { Vocabulary } from "../pack/vocabulary.ts";
import { type Answer, models } from "../types.ts";
import { idsOf, Numbering } from "./analog.ts";
import { inferencesOf, relationsOf, schemaOf } from "./findings.ts";
import { shippedPrecedents } from "./precedents.ts";
import { type Concept, checkProblem, isPinned, readProblem } from "./problem.ts";
import {
  type Candidate,
  defaultStructure,
  type Mapping,
  type MappingModel,
  type MappingOptions,
  type MappingProblem,
  type Match,
  mappingLimits,
  mappingModels,
  mappingModelsOf,
} from "./types.ts";
import { fittedWeights, hasEncoder, type MappingWeights, weightTables } from "./weights.ts";

const leastAlternative = 0.01;

function chooseModel(store: Store, wanted: MappingModel | undefined): MappingModel {
  const supported = mappingModelsOf({ models: modelsOf(store), relations: store.relations });
  const model = wanted ?? (supported[0] as MappingModel);
  if (supported.includes(model)) return model;
  const why = mappingModels.includes(model) ? "This pack does not support" : "Mapping has no model";
  throw new RelataError("input", `${why} "${model}". Choose from ${supported.join(", ")}.`);
}

/** Loads what describing these terms needs, besides the words. */
export async function needEvidence(store: Store, model: MappingModel, terms: Int32Array[]) {
  if (modelTraits[model].mapsBy === "relations") await store.need("weights");
  if (!modelTraits[model].usesLinks) return;
  await Promise.all([
    store.need("ranker", "weights"),
    store.needLinks(terms.map((ids) => ids.at(-1) as number)),
  ]);
  if (hasEncoder(store)) await store.need("encoder");
}

/** A source concept's targets and "no partner", likeliest first. */
function candidatesOf(probabilities: Float32Array, targets: Concept[]): Candidate[] {
  const matched = probabilities.reduce((sum, each) => sum + each, 0);
  return [
    ...targets.map(({ text }, at) => ({ target: text, confidence: probabilities[at] as number })),
    { target: null, confidence: Math.max(0, 1 - matched) },
  ].sort((x, y) => y.confidence - x.confidence);
}

/** The module's own result. Fitting brings its own `weights` and `precedents`. */
export async function solve(
  store: Store,
  vocabulary: Vocabulary,
  problem: MappingProblem,
  { model, structure }: { model: MappingModel; structure: number },
  weights: MappingWeights = fittedWeights[
    modelTraits[model].usesLinks && hasEncoder(store) ? "encoded" : model
  ],
  precedents?: Int32Array,
) {
  checkProblem(problem);
  // A concept's kin, its near spellings and the words to generate may lie in any shard.
  await store.needAllWords();
  const read = await readProblem(store, vocabulary, problem);
  const numbering = new Numbering(vocabulary);
  const [from, onto] = [await numbering.number(read.source), await numbering.number(read.target)];
  const terms = [from, onto].flatMap(({ given }) => [...given.concepts, ...given.relations]);
  await needEvidence(store, model, terms);
  const found = store.core.mapAnalogs(
    store.pack,
    models.indexOf(model),
    from.given,
    onto.given,
    read.pins,
    structure,
    weightTables(weights),
    precedents ?? (weights.features.precedent ? await shippedPrecedents(store) : new Int32Array()),
  );
  return { ...read, found, sourceFacts: from.facts, targetFacts: onto.facts };
}

export async function mapSystems(
  store: Store,
  vocabulary: Vocabulary,
  problem: MappingProblem,
  { top = 5, unfiltered = false, structure = defaultStructure, ...options }: MappingOptions,
): Promise<Mapping> {
  const { core, pack, manifest } = store;
  const model = chooseModel(store, options.model);
  if (!(Number.isInteger(top) && top >= 0 && top <= mappingLimits.top)) {
    const message = `The number of words to generate must be from 0 to ${mappingLimits.top}.`;
    throw new RelataError("input", message);
  }
  if (!(typeof structure === "number" && structure >= 0 && structure <= 1)) {
    throw new RelataError("input", "The weight of structure must be from 0 to 1.");
  }
  const solved = await solve(store, vocabulary, problem, { model, structure });
  const { source, target, pins, found, sourceFacts, targetFacts } = solved;
  const [sources, targets] = [source.concepts, target.concepts];
  const partnerOf = (at: number) => targets[found.partners[at] as number];
  const partners = new Map(sources.map(({ text }, at) => [text, partnerOf(at)?.text]));
  const { schema, roles } = schemaOf(found.shared, sourceFacts, targetFacts);

  const matched = sources.flatMap((concept, at) => {
    const partner = partnerOf(at);
    return concept.term && partner?.term ? idsOf([concept, partner]) : [];
  });
  const generating = top > 0 && found.partners.some((partner) => partner < 0);
  if (generating && model === "bart-gen") await store.need("spreads");
  const concepts = [...sources, ...targets];
  const taken = Int32Array.from(
    idsOf(concepts).flatMap((ids) => (ids.length === 1 ? [...ids] : [])),
  );
  function generate(concept: Concept | undefined): Answer[] {
    if (!generating || !concept?.term) return [];
    const [index, { ids }] = [models.indexOf(model), concept.term];
    const words = core.generatePartners(pack, index, matched, ids, taken, unfiltered, top);
    return Array.from({ length: words.length / 2 }, (_, at) => ({
      text: vocabulary.text(words[2 * at] as number),
      score: words[2 * at + 1] as number,
    }));
  }

  const matches = source.given.map((text): Match => {
    const at = sources.findIndex((each) => each.text === text);
    const partner = partners.get(text) ?? null;
    const row = found.probabilities.subarray(at * targets.length, (at + 1) * targets.length);
    const candidates = at < 0 ? [] : candidatesOf(row, targets);
    return {
      source: text,
      target: partner,
      confidence: candidates.find((each) => each.target === partner)?.confidence ?? null,
      pinned: at >= 0 && isPinned(pins[at]),
      role: roles.get(text),
      alternatives: candidates.filter(
        (each) => each.target !== partner && each.confidence >= leastAlternative,
      ),
      generated: partner === null ? generate(sources[at]) : [],
    };
  });
  const unknown = new Map([...source.unknown, ...target.unknown].map((each) => [each.text, each]));
  return {
    model,
    quality: found.quality,
    structure,
    facts: { source: source.readings, target: target.readings },
    schema,
    inferences: inferencesOf(found.inferences, sourceFacts, partners),
    matches,
    unmatched: target.given.filter((text) => !matches.some((match) => match.target === text)),
    relations: relationsOf(store, model, found.relations, partners),
    unknown: [...unknown.values()],
    readings: concepts.flatMap(({ term }) => term?.reading ?? []),
    exhaustive: found.exhaustive,
    pack: manifest.hash,
    seed: manifest.seed,
  };
}
