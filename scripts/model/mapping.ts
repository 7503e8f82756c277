// Fits the weights of mapping on the shipped pack, and prints their cross-validated figures.
// Usage: mapping.ts [MODEL...]

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { mean } from "d3-array";
import { sourcesFolder } from "../../web/cli/data-folder.ts";
import { openEngine } from "../../web/cli/engine.ts";
import { printTable } from "../../web/cli/print.ts";
import { readOwnMappings, type SolvedProblem } from "../../web/datasets/mappings.ts";
import { mapSystems, needEvidence } from "../../web/engine/mapping/mapping.ts";
import {
  type MappingFeature,
  type MappingModel,
  type MappingWeights,
  mappingFeatures,
  mappingModels,
} from "../../web/engine/mapping/types.ts";
import earlier from "../../web/engine/mapping/weights.json";
import { models } from "../../web/engine/types.ts";
import { generateHidden, type Hidden, rightMatches } from "../../web/reproduce/mapping-scores.ts";
import { root } from "../build/run.ts";

const folds = 5;

const plain: MappingFeature[] = ["wordCosine", "wordClass", "wordEnding", "pairCloseness"];
const featuresOf: Record<MappingModel, MappingFeature[]> = {
  relata: mappingFeatures.filter((name) => name !== "pairOffset" && name !== "pairBart"),
  "bart-gen": [...plain, "pairBart"],
  "3cosadd": [...plain, "pairOffset"],
  nearest: ["wordCosine"],
};

const engine = await openEngine();
const { store, vocabulary } = engine;
await engine.loadAll();
const problems = await readOwnMappings(sourcesFolder);

/** Each problem is learned whole, and again with one concept less on one side. */
async function fitWeights(model: MappingModel, some: SolvedProblem[]): Promise<MappingWeights> {
  const lists = some.flatMap(({ source, target }, index) => {
    const [short, long] = index % 2 === 0 ? [source, target] : [target, source];
    const at = index % source.length;
    const orphanLast = [...long.toSpliced(at, 1), long[at] as string];
    return [source, target, short.toSpliced(at, 1), orphanLast];
  });
  const concepts = await Promise.all(lists.flat().map((text) => vocabulary.read(text)));
  await needEvidence(store, model, concepts);
  const places = featuresOf[model].map((name) => mappingFeatures.indexOf(name));
  const weights = store.core.fitMapping(
    store.pack,
    models.indexOf(model),
    concepts.map(({ ids }) => ids),
    Int32Array.from(lists, ({ length }) => length),
    Int32Array.from(places),
  );
  return Object.fromEntries(
    places.map((at) => [mappingFeatures[at], Number(weights[at]?.toFixed(2))]),
  );
}

async function crossValidate(model: MappingModel) {
  const accuracies: number[] = [];
  const matches: { right: boolean; confidence: number }[] = [];
  for (let fold = 0; fold < folds; fold++) {
    const inFold = (_: unknown, at: number) => at % folds === fold;
    const weights = await fitWeights(
      model,
      problems.filter((each, at) => !inFold(each, at)),
    );
    for (const problem of problems.filter(inFold)) {
      const posed = { source: problem.source, target: problem.shuffled };
      const found = await mapSystems(store, vocabulary, posed, { model, top: 0 }, weights);
      const rights = rightMatches(found, problem);
      accuracies.push(mean(rights, Number) as number);
      for (const [at, right] of rights.entries()) {
        matches.push({ right, confidence: found.matches[at]?.confidence ?? 0 });
      }
    }
  }
  const sure = matches.filter(({ confidence }) => confidence >= 0.9);
  return {
    accuracy: mean(accuracies),
    confidence: mean(matches, ({ confidence }) => confidence),
    "share sure": sure.length / matches.length,
    "right if sure": mean(sure, ({ right }) => Number(right)),
  };
}

/** From the intended pairs, so no weight is involved. */
async function generation(model: MappingModel) {
  const found: Hidden[] = [];
  for (const problem of problems) {
    for (const at of problem.source.keys()) {
      found.push(await generateHidden(engine, { model }, problem, at));
    }
  }
  return {
    "first, all": mean(found, ({ all }) => all.first),
    "first, one": mean(found, ({ one }) => one.first),
    "top ten, all": mean(found, ({ all }) => all.topTen),
    "top ten, one": mean(found, ({ one }) => one.topTen),
  };
}

const named = process.argv.slice(2);
const fitted: Record<MappingModel, MappingWeights> = { ...earlier };
const rows = [];
for (const model of mappingModels.filter((each) => named.length === 0 || named.includes(each))) {
  console.error(`Fitting ${model}`);
  fitted[model] = await fitWeights(model, problems);
  const path = join(root, "web", "engine", "mapping", "weights.json");
  writeFileSync(path, `${JSON.stringify(fitted, null, 2)}\n`);
  rows.push({ model, ...(await crossValidate(model)), ...(await generation(model)) });
}
printTable(Object.keys(rows[0] ?? {}), rows.map(Object.values));
