// Fits all the weights of mapping, lists its precedents, and prints their figures on the training problems.
// Usage: mapping.ts [--pack DIR] [SET...], where a set is a model or "encoded".

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { cumsum, greatest, group, mean, range, rollup, sum, zip } from "d3-array";
import { sourcesFolder } from "../../web/cli/data-folder.ts";
import { openEngine } from "../../web/cli/engine.ts";
import { printTable } from "../../web/cli/print.ts";
import { readOwnMappings, readRewordings, readStories } from "../../web/datasets/mappings.ts";
import { relationIds } from "../../web/engine/mapping/analog.ts";
import { needEvidence, solve } from "../../web/engine/mapping/mapping.ts";
import { precedentIds } from "../../web/engine/mapping/precedents.ts";
import { relationWords } from "../../web/engine/mapping/relation-words.ts";
import {
  defaultStructure,
  type MappingFeature,
  type MappingModel,
  type MappingProblem,
  mappingFeatures,
} from "../../web/engine/mapping/types.ts";
import {
  fittedWeights,
  hasEncoder,
  type MappingWeights,
  type WeightSet,
} from "../../web/engine/mapping/weights.ts";
import { models } from "../../web/engine/types.ts";
import { mismatched, separation } from "../../web/reproduce/mapping-scores.ts";
import { root, run } from "../build/run.ts";

const folds = 5;
/** Longer problems are learned in parts, as every mapping of one is listed. */
const longest = 5;
/** The precisions of the Gaussian priors. */
const ridges = {
  features: 0.3,
  relations: 0.1,
  listQuality: 0.1,
  factQuality: 0.06,
  belonging: 0.1,
  coherence: 0.03,
};

const plain: MappingFeature[] = ["wordCosine", "wordClass", "wordEnding", "pairCloseness"];
const encoded = mappingFeatures.filter((name) => name !== "pairBart");
const featuresOf: Record<WeightSet, MappingFeature[]> = {
  encoded,
  relata: encoded.filter((name) => !name.startsWith("encoded")),
  "bart-gen": [...plain, "pairBart"],
  "3cosadd": [...plain, "pairOffset"],
  nearest: ["wordCosine"],
};

const { values, positionals } = parseArgs({
  options: { pack: { type: "string" } },
  allowPositionals: true,
});
const { store, vocabulary } = await openEngine(values.pack);
const { core, pack } = store;
await store.needAllWords();
const problems = await readOwnMappings(sourcesFolder);
const stories = await readStories(sourcesFolder, "training/mappings-stories.jsonl");
const rewordings = await readRewordings(sourcesFolder);

const matchesOf = problems.map(({ source, target }) => zip(source, target));
const precedents = precedentIds(store, matchesOf.flat());
/** Where each problem's precedents end. */
const ends = cumsum(matchesOf, (matches) => precedentIds(store, matches).length);
const problemsWith = group(
  matchesOf.flatMap((matches, at) => matches.flat().map((word) => ({ word, at }))),
  ({ word }) => word,
);

/** No problem has its own matches as precedents, nor those of one that shares three words. */
function precedentsFor(model: MappingModel, { source = [], target = [] }: MappingProblem) {
  if (model !== "relata") return new Int32Array();
  const words = new Set([...source, ...target]);
  const holders = [...words].flatMap((word) => problemsWith.get(word) ?? []);
  const ids = precedents.slice();
  for (const [at, { length }] of group(holders, ({ at }) => at)) {
    if (length >= 3) ids.fill(-1, ends[at - 1] ?? 0, ends[at]);
  }
  return ids.filter((id) => id >= 0);
}

function solveWith(model: MappingModel, weights: MappingWeights, problem: MappingProblem) {
  const options = { model, structure: defaultStructure };
  return solve(store, vocabulary, problem, options, weights, precedentsFor(model, problem));
}

const rounded = (weights: Float32Array) => Array.from(weights, (x) => Number(x.toFixed(2)));
const dot = (row: ArrayLike<number>, weights: number[]) =>
  sum(weights, (x, k) => x * (row[k] ?? 0));
const rowsOf = (table: Float32Array, width: number) =>
  range(0, table.length, width).map((at) => table.subarray(at, at + width));

/** Logistic regression, with the bias moved to where both classes are equally common. */
function fitOdds(yes: Float32Array[], no: Float32Array[], ridge: number): number[] {
  const width = yes[0]?.length as number;
  const zeros = new Float32Array(width);
  const choices = [
    ...yes.map((row) => Float32Array.of(...row, ...zeros)),
    ...no.map((row) => Float32Array.of(...zeros, ...row)),
  ];
  const weights = core.fitChoices(choices, width, ridge);
  return rounded(weights.map((x, k) => (k === 0 ? x + Math.log(no.length / yes.length) : x)));
}

const optionsByModel = new Map<MappingModel, Float32Array[][]>();

/** For each problem, the features of every mapping: of its start, and of a long one's end less a concept. */
async function optionsOf(model: MappingModel): Promise<Float32Array[][]> {
  const tables = optionsByModel.get(model) ?? [];
  optionsByModel.set(model, tables);
  for (const { source, target } of problems.slice(tables.length)) {
    const read = async (list: string[]) =>
      (await Promise.all(list.map((text) => vocabulary.read(text)))).map(({ ids }) => ids);
    const lists = [await read(source), await read(target)];
    const [from = [], onto = []] = tables.length % 2 === 0 ? lists : lists.reverse();
    await needEvidence(store, model, [...from, ...onto]);
    const others = precedentsFor(model, { source, target });
    const options = (here: Int32Array[], there: Int32Array[]) =>
      core.mappingOptions(pack, models.indexOf(model), here, there, others);
    const [here, there] = [from.slice(-longest), onto.slice(-longest)];
    tables.push([
      options(from.slice(0, longest), onto.slice(0, longest)),
      ...(from.length > longest ? [options(here.slice(0, -1), there)] : []),
    ]);
  }
  return tables;
}

async function fitFeatures(model: MappingModel, used: MappingFeature[]) {
  const width = mappingFeatures.length;
  const isUsed = mappingFeatures.map((name) => used.includes(name));
  const tables = (await optionsOf(model)).map((some) =>
    some.map((table) => table.map((x, at) => (isUsed[at % width] ? x : 0))),
  );
  const fitOn = (some: Float32Array[][]) =>
    rounded(core.fitChoices(some.flat(), width, ridges.features));
  const exact = range(folds).flatMap((fold) => {
    const weights = fitOn(tables.filter((_, at) => at % folds !== fold));
    return tables.flatMap(([table], at) => {
      if (at % folds !== fold) return [];
      const [intended = 0, ...others] = rowsOf(table as Float32Array, width).map((row) =>
        dot(row, weights),
      );
      return Number(others.every((score) => score < intended));
    });
  });
  const weights = fitOn(tables);
  const features = Object.fromEntries(
    used.map((name) => [name, weights[mappingFeatures.indexOf(name)]]),
  );
  return { features, exact: mean(exact) };
}

/** Each group's relations against one another, and against those of the next groups. */
async function fitRelations(model: MappingModel) {
  const read = (text: string) => relationIds(vocabulary, relationWords(text, false));
  const groups: Int32Array[][] = [];
  for (const same of rewordings) {
    groups.push((await Promise.all(same.map(read))).filter(({ length }) => length > 0));
  }
  await needEvidence(store, model, groups.flat());
  const [yes, no]: [Float32Array[], Float32Array[]] = [[], []];
  // Nearly all of these relations end in "s", which says nothing of others.
  const unused = (["wordClass", "wordEnding"] as const).map(
    (name) => 1 + mappingFeatures.indexOf(name),
  );
  for (const [at, same] of groups.entries()) {
    const others = [1, 2, 17, 41].flatMap((step) => groups[(at + step) % groups.length] ?? []);
    const all = [...same, ...others];
    const table = core.relationSigns(pack, models.indexOf(model), same, all);
    for (const [index, row] of rowsOf(table, table.length / same.length / all.length).entries()) {
      const [i, j] = [Math.floor(index / all.length), index % all.length];
      if (j > i) (j < same.length ? yes : no).push(row.map((x, k) => (unused.includes(k) ? 0 : x)));
    }
  }
  return fitOdds(yes, no, ridges.relations);
}

/** Enough for the regressions below, which must map each one several times. */
const sample = problems.filter((_, at) => at % 5 === 0);
const pool = [...new Set(problems.flatMap(({ source, target }) => [...source, ...target]))];
/** A word of some other problem, which the two numbers decide. */
const stray = (at: number, k: number) => pool[(at * 131 + k * 977) % pool.length] as string;
const vectors = new Map<string, Float32Array>();
for (const text of pool) vectors.set(text, pack.vector((await vocabulary.read(text)).ids));

/**
 * Targets that are no system: each word the likest to a source concept among a few. Every third
 * keeps two of its own words, as chance often joins two.
 */
const jumbled = sample.map(({ source: whole, target: own }, at) => {
  const source = whole.slice(0, longest);
  const target = source.map((text, k) => {
    if (at % 3 === 0 && source.length > 3 && k < 2) return own[k];
    const vector = [...(vectors.get(text) as Float32Array)];
    const some = range(at % 2 === 0 ? 1 : 20).map((n) => stray(at, k * 20 + n));
    return greatest(some, (word) =>
      word === text ? -1 : dot(vectors.get(word) as Float32Array, vector),
    );
  });
  return { source, target: [...new Set(target as string[])] };
});

/** Each problem with a stray word in both lists: the intended matches against the strays' own. */
async function fitBelonging(model: MappingModel, weights: MappingWeights) {
  const [yes, no]: [Float32Array[], Float32Array[]] = [[], []];
  for (const [at, problem] of sample.entries()) {
    const [source, target] = [problem.source, problem.target].map((list, side) => [
      ...new Set([...list.slice(0, longest), stray(at, side)]),
    ]) as [string[], string[]];
    const solved = await solveWith(model, weights, { source, target });
    for (const [index, signs] of solved.found.matchSigns.entries()) {
      const from = solved.source.concepts[index]?.text as string;
      const to = solved.target.concepts[solved.found.partners[index] as number]?.text as string;
      if (signs.length === 0) continue;
      if (from === stray(at, 0) && to === stray(at, 1)) no.push(signs);
      else if (from !== stray(at, 0) && to !== stray(at, 1)) yes.push(signs);
    }
  }
  return fitOdds(yes, no, ridges.belonging);
}

/** Every third lacks a concept, as the lists that people bring often differ in length. */
const lists = sample.map(({ source, target }, at) => ({
  source: source.slice(0, longest + 1),
  target: target.slice(at % 3 === 0 && target.length > 3 ? 1 : 0, longest + 1),
}));
const told = stories.map(({ facts }) => ({ facts }));

/** Real pairs against mismatched ones, and real lists against jumbled ones. */
async function fitQuality(model: MappingModel, weights: MappingWeights) {
  async function solveAll(some: MappingProblem[]) {
    const found = [];
    for (const problem of some) found.push((await solveWith(model, weights, problem)).found);
    return found;
  }
  type Found = Awaited<ReturnType<typeof solveAll>>;
  const areas: number[] = [];
  function tell(yes: Found, no: Found, signs: (found: Found[0]) => Float32Array, ridge: number) {
    const fitted = fitOdds(yes.map(signs), no.map(signs), ridge);
    const odds = (some: Found) => some.map((found) => dot(signs(found), fitted));
    areas.push(separation(odds(yes), odds(no)));
    return fitted;
  }
  const [real, noSystems] = [await solveAll(lists), await solveAll(jumbled)];
  const chance = await solveAll([7, 53].flatMap((step) => mismatched(lists, step)));
  const [stated, crossed] = [
    await solveAll(told),
    await solveAll([1, 5, 11, 17].flatMap((step) => mismatched(told, step))),
  ];
  const fitted = {
    listQuality: tell(real, chance, ({ listSigns }) => listSigns, ridges.listQuality),
    factQuality: tell(stated, crossed, ({ factSigns }) => factSigns, ridges.factQuality),
    coherence: tell(
      real,
      noSystems,
      (found) => found.coherenceSigns[1] as Float32Array,
      ridges.coherence,
    ),
  };
  return { ...fitted, areas };
}

const sets = Object.keys(featuresOf) as WeightSet[];
const fitted = { ...fittedWeights };
const rows = [];
for (const set of sets.filter((each) => positionals.length === 0 || positionals.includes(each))) {
  if (set === "encoded" && !hasEncoder(store)) continue;
  console.error(`Fitting ${set}`);
  const model = set === "encoded" ? "relata" : set;
  const { features, exact } = await fitFeatures(model, featuresOf[set]);
  const relations = await fitRelations(model);
  const unfitted = { listQuality: [], factQuality: [], coherence: [], belonging: [] };
  const weights = { features, relations, ...unfitted };
  const { areas, ...quality } = await fitQuality(model, weights);
  fitted[set] = { ...weights, ...quality, belonging: await fitBelonging(model, weights) };
  rows.push([set, exact ?? null, ...areas]);
}
const partners = rollup(
  matchesOf.flat().sort(),
  (matches) => matches.map(([, partner]) => partner).join(),
  ([concept]) => concept,
);
for (const [name, value] of Object.entries({
  weights: fitted,
  precedents: Object.fromEntries(partners),
})) {
  const path = join(root, "web", "engine", "mapping", `${name}.json`);
  writeFileSync(path, JSON.stringify(value));
  run("npx", ["biome", "format", "--write", path]);
}
printTable(
  ["weights", "wholly right, in five folds", "area, lists", "area, facts", "area, coherence"],
  rows,
);
