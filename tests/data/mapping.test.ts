// The floors of mapping: on Turney's twenty problems, and on stories and metaphors that were
// written apart from the mapper. Nothing may be tuned on any of them.

import { mean, zip } from "d3-array";
import { expect, test } from "vitest";
import { diskFolder, sourcesFolder } from "../../web/cli/data-folder.ts";
import { openEngine } from "../../web/cli/engine.ts";
import {
  readOwnMappings,
  readSolved,
  readStories,
  readTurney,
} from "../../web/datasets/mappings.ts";
import type { Mapping, MappingModel, MappingProblem } from "../../web/engine/mapping/types.ts";
import {
  mismatched,
  rightMatches,
  scoreStory,
  separation,
} from "../../web/reproduce/mapping-scores.ts";
import { dataPath, figure, reproduce } from "./support.ts";

const engine = await openEngine();
const fixtures = diskFolder("tests/fixtures/mapping");
const stories = await readStories(fixtures, "stories.jsonl");
const metaphors = await readSolved(fixtures, "metaphors.jsonl");
const turney = await readTurney(diskFolder(dataPath));

const posed = (problems: typeof metaphors) =>
  problems.map(({ source, shuffled }) => ({ source, target: shuffled }));
const told = stories.map(({ facts }) => ({ facts }));

async function mapAll(problems: MappingProblem[], model?: MappingModel) {
  const found: Mapping[] = [];
  for (const problem of problems) found.push(await engine.map(problem, { model, top: 0 }));
  return found;
}

async function accuracy(problems: typeof metaphors, model: MappingModel) {
  const found = await mapAll(posed(problems), model);
  return mean(problems, (problem, at) =>
    mean(rightMatches(found[at] as Mapping, problem), Number),
  ) as number;
}

function expectAtLeast(what: string, value: number | undefined, floor: number): void {
  console.log(`${what}: ${value?.toFixed(3)}`);
  expect.soft(value, what).toBeGreaterThanOrEqual(floor);
}

test("every problem is read", () => {
  expect([turney.length, stories.length, metaphors.length]).toEqual([20, 100, 153]);
  expect(turney.flatMap(({ source }) => source)).toHaveLength(140);
  for (const { target, shuffled } of turney) expect(shuffled.toSorted()).toEqual(target.toSorted());
});

test("no match of a test is among the training problems, which are also the precedents", async () => {
  const keys = (problems: typeof metaphors) =>
    problems
      .flatMap(({ source, target }) => zip(source, target))
      .map((match) =>
        match
          .map((word) => word.toLowerCase())
          .sort()
          .join(),
      );
  const tested = new Set(keys([...metaphors, ...turney]));
  const shared = keys(await readOwnMappings(sourcesFolder)).filter((key) => tested.has(key));
  expect(shared.length).toBe(0);
});

test("stories are mapped, and their withheld facts inferred", async () => {
  const found = await mapAll(told);
  const scores = stories.map((story, at) => scoreStory(found[at] as Mapping, story));
  expectAtLeast(
    "Stories, matches",
    mean(scores, ({ matches }) => matches),
    0.9,
  );
  expectAtLeast(
    "Stories, withheld fact in the first three",
    mean(scores, ({ inferred }) => inferred),
    0.8,
  );
});

test("lists alone are mapped better than by word similarity", async () => {
  const [relata, nearest] = [
    await accuracy(metaphors, "relata"),
    await accuracy(metaphors, "nearest"),
  ];
  expectAtLeast(`Metaphors, over word similarity's ${nearest.toFixed(3)}`, relata - nearest, 0.08);
  expectAtLeast("Turney's problems", await accuracy(turney, "relata"), 0.89);
});

test.each([
  ["stories", told],
  ["metaphors", posed(metaphors)],
  ["Turney's problems", posed(turney)],
])("quality tells real %s from mismatched ones", async (name, problems) => {
  const qualities = async (some: MappingProblem[]) =>
    (await mapAll(some)).map(({ quality }) => quality);
  const chance = [3, 7].flatMap((step) => mismatched(problems, step));
  expectAtLeast(
    `Area under the curve, ${name}`,
    separation(await qualities(problems), await qualities(chance)),
    0.85,
  );
});

test("all pairs generate better than one", async () => {
  const report = await reproduce("--only", "mapping", "--models", "relata");
  const share = (key: string) => figure(report, "mapping-generation", "relata", key);
  for (const measure of ["firstAnswer", "topTen"]) {
    expect(share(measure)).toBeGreaterThan(share(`${measure}FromOne`));
  }
});
