import fc from "fast-check";
import { expect, test } from "vitest";
import { sourcesFolder } from "../../../web/cli/data-folder.ts";
import { openEngine } from "../../../web/cli/engine.ts";
import { readOwnMappings } from "../../../web/datasets/mappings.ts";
import { Engine } from "../../../web/engine/engine.ts";
import { mappingRecord } from "../../../web/engine/mapping/records.ts";
import {
  type Mapping,
  type MappingOptions,
  type MappingProblem,
  mappingLimits,
  mappingModels,
} from "../../../web/engine/mapping/types.ts";

type Four = [string, string, string, string];

const engine = await openEngine();
const own = await readOwnMappings(sourcesFolder);
const words = [...new Set(own.flatMap(({ source }) => source))];

const bees = { source: ["bee", "hive", "swarm", "buzz"], target: ["flock", "bird", "nest"] };
const partners = async (problem: MappingProblem, options?: MappingOptions) =>
  mappingRecord(await engine.map(problem, options)).mapping;

test("maps, names the shared relations, and generates the missing partner", async () => {
  const { model, matches, relations, exhaustive } = await engine.map(bees);
  expect([model, exhaustive]).toEqual(["relata", true]);
  expect(matches.map(({ target }) => target)).toEqual(["bird", "nest", "flock", null]);
  expect(matches.map(({ generated }) => generated.length)).toEqual([0, 0, 0, 5]);
  expect(matches[3]?.generated.map(({ text }) => text)).toContain("chirp");
  expect(relations).toContainEqual(
    expect.objectContaining({
      relation: "is found at",
      source: ["bee", "hive"],
      target: ["bird", "nest"],
    }),
  );
});

test("nearest takes the mapping with the highest sum of cosines", async () => {
  const cosine = async (...texts: string[]) => {
    const terms = await Promise.all(texts.map((text) => engine.vocabulary.read(text)));
    const [x = [], y = []] = terms.map(({ ids }) => [...engine.store.pack.vector(ids)]);
    return x.reduce((sum, value, at) => sum + value * (y[at] as number), 0);
  };
  for (const problem of own.slice(0, 30)) {
    const [a, b, c, d] = [...problem.source.slice(0, 2), ...problem.target.slice(2, 4)] as Four;
    const straight = (await cosine(a, c)) + (await cosine(b, d));
    const crossed = (await cosine(a, d)) + (await cosine(b, c));
    const found = await partners({ source: [a, b], target: [c, d] }, { model: "nearest" });
    expect(found[a]).toBe(straight > crossed ? c : d);
  }
});

const inOrder = ({ matches, unmatched, ...rest }: Mapping) => ({
  ...rest,
  matches: matches.toSorted((a, b) => (a.source < b.source ? -1 : 1)),
  unmatched: unmatched.toSorted(),
});

test.each(mappingModels)("%s gives the same result in any order, ties too", async (model) => {
  // Each three are read as one entry, so they tie exactly.
  const tied = ["kettle", "KETTLE", "kETTLE", "spoon", "SPOON", "sPOON"];
  const twice = fc
    .uniqueArray(fc.constantFrom(...tied, ...words.slice(0, 12)), { minLength: 1, maxLength: 12 })
    .chain((list) =>
      fc.tuple(fc.constant(list), fc.shuffledSubarray(list, { minLength: list.length })),
    );
  await fc.assert(
    fc.asyncProperty(twice, twice, async ([source, sourceAgain], [target, targetAgain]) => {
      const first = await engine.map({ source, target }, { model });
      const again = await engine.map({ source: sourceAgain, target: targetAgain }, { model });
      expect(inOrder(again)).toEqual(inOrder(first));
      const found = first.matches.flatMap(({ target }) => target ?? []);
      expect(new Set(found).size).toBe(found.length);
      expect([...found, ...first.unmatched].sort()).toEqual(target.toSorted());
    }),
    { numRuns: 12 },
  );
  const { matches } = await engine.map({ source: ["pot"], target: tied.slice(0, 2) }, { model });
  const rival = matches[0]?.alternatives.find(({ target }) => target !== null);
  expect(matches[0]?.confidence).toBeCloseTo(rival?.confidence as number, 4);
});

test("swapping the lists reverses the mapping and keeps its confidences", async () => {
  const { matches } = await engine.map(bees);
  const back = await engine.map({ source: bees.target, target: bees.source });
  expect(back.unmatched).toEqual(["buzz"]);
  for (const { source, target, confidence } of back.matches) {
    const there = matches.find((match) => match.source === target);
    expect(there?.target).toBe(source);
    expect(there?.confidence).toBeCloseTo(confidence as number, 4);
  }
});

test("lists with little in common get a low quality, and no sure match", async () => {
  const source = ["doctor", "hospital", "scalpel", "heal"];
  const nonsense = await engine.map({ source, target: ["plumber", "beach", "violin", "swim"] });
  expect(mappingRecord(nonsense).notes?.[0]).toContain("little in common");
  for (const { target, confidence } of nonsense.matches)
    if (target) expect(confidence).toBeLessThan(0.5);
  const real = await engine.map({ source, target: ["mechanic", "garage", "wrench", "repair"] });
  expect(real.quality).toBeGreaterThan(0.8);
});

test("a list with spaces for commas is no sure match", async () => {
  const found = await engine.map({ source: ["bee hive swarm"], target: ["bird nest flock"] });
  expect(found.matches[0]?.confidence).toBeLessThanOrEqual(0.5);
  expect(mappingRecord(found).notes).toContain(
    "“bee hive swarm” is one concept. Commas part concepts.",
  );
});

test("a stray concept in each list stays without a partner", async () => {
  const found = await partners({
    source: ["bee", "hive", "swarm", "buzz", "algebra"],
    target: ["bird", "nest", "flock", "chirp", "trousers"],
  });
  expect(found).toEqual({
    bee: "bird",
    hive: "nest",
    swarm: "flock",
    buzz: "chirp",
    algebra: null,
  });
});

test("pins hold, whatever the model thinks", async () => {
  const { matches } = await engine.map({ ...bees, pins: { buzz: "flock", hive: null } });
  expect(matches[3]).toMatchObject({ target: "flock", pinned: true, confidence: 1 });
  expect(matches[1]).toMatchObject({ target: null, pinned: true, confidence: 1 });
  expect(matches[0]).toMatchObject({ target: "bird", pinned: false });
  const none = await engine.map({ source: ["bee"], target: ["bird"], pins: { bee: null } });
  expect([none.unmatched, none.matches[0]?.generated]).toEqual([["bird"], []]);
});

test("a word is a word, even if objects have a property of that name", async () => {
  const problem = { source: ["constructor", "prototype"], target: ["builder", "model"] };
  expect(await partners({ ...problem, pins: JSON.parse('{"constructor": "model"}') })).toEqual({
    constructor: "model",
    prototype: "builder",
  });
});

test("an unknown word is named, and takes no part", async () => {
  const { matches, unknown } = await engine.map({ ...bees, source: [...bees.source, "big hivve"] });
  expect(unknown).toEqual([
    { text: "big hivve", suggestions: expect.arrayContaining(["big hive"]) },
  ]);
  expect(matches.pop()).toMatchObject({ target: null, confidence: null, generated: [] });
  expect(matches).toEqual((await engine.map(bees)).matches);
});

test("the longest lists map onto themselves", async () => {
  const source = words.slice(0, mappingLimits.concepts);
  const { matches, exhaustive } = await engine.map({ source, target: source.toReversed() });
  expect(exhaustive).toBe(false);
  expect(matches.map(({ target }) => target)).toEqual(source);
});

test.each<[object, object, string]>([
  [{ source: words.slice(0, 41) }, {}, "41 concepts, but the limit is 40"],
  [{ target: [] }, {}, "The target has no concepts"],
  [{ target: ["bird", 3] }, {}, "must be a list of words"],
  [{ source: ["bee", " "] }, {}, "Concept 2 of the source is empty"],
  [{ source: ["bee", "bee "] }, {}, 'has "bee" twice'],
  [{ source: ["b".repeat(201)] }, {}, "at most 200 letters"],
  [{ target: ["xqzzv"] }, {}, 'No concept of the target is known. "xqzzv"'],
  [{ pins: { bee: "bird", hive: "bird" } }, {}, 'Two concepts are pinned to "bird"'],
  [{ pins: { wasp: "bird" } }, {}, '"wasp", which is no known concept of the source'],
  [{ pins: [["bee", "bird"]] }, {}, "The pins must be an object"],
  [{}, { top: 101 }, "from 0 to 100"],
  [{}, { model: "3cosmul" }, 'Mapping has no model "3cosmul"'],
])("refuses bad input %#", async (problem, options, message) => {
  await expect(engine.map({ ...bees, ...problem }, options)).rejects.toThrow(message);
});

test("a pack with nothing learned still maps, and says with what", async () => {
  const bare = new Engine(await engine.store.unlearned());
  const found = await bare.map(bees);
  expect(found.model).toBe("3cosadd");
  expect(found.matches.filter(({ generated }) => generated.length === 5)).toHaveLength(1);
  expect(found.matches).toEqual((await engine.map(bees, { model: "3cosadd" })).matches);
  await expect(bare.map(bees, { model: "relata" })).rejects.toThrow("does not support");
});

test("the fitted weights still suit the pack: they beat word similarity", async () => {
  const right = { relata: 0, nearest: 0 };
  for (const { source, target, shuffled } of own.filter((_, at) => at % 7 === 0)) {
    for (const model of ["relata", "nearest"] as const) {
      const { matches } = await engine.map({ source, target: shuffled }, { model });
      right[model] += matches.filter((match, at) => match.target === target[at]).length;
    }
  }
  expect(right.relata).toBeGreaterThan(1.05 * right.nearest);
});
