// The floors of mapping, on Turney's twenty problems.

import { expect, test } from "vitest";
import { diskFolder } from "../../web/cli/data-folder.ts";
import { readTurney } from "../../web/datasets/mappings.ts";
import { dataPath, figure, reproduce } from "./support.ts";

const report = await reproduce("--only", "mapping", "--models", "relata,nearest");

test("all twenty problems and their 140 matches are read", async () => {
  const problems = await readTurney(diskFolder(dataPath));
  expect(problems).toHaveLength(20);
  expect(problems.flatMap(({ source }) => source)).toHaveLength(140);
  for (const { target, shuffled } of problems)
    expect(shuffled.toSorted()).toEqual(target.toSorted());
});

test("relata maps better than word similarity", () => {
  const accuracy = (model: string) => figure(report, "mapping", model, "accuracy");
  expect(accuracy("relata")).toBeGreaterThan(accuracy("nearest"));
  expect(accuracy("relata")).toBeGreaterThan(0.83);
});

test.each(["firstAnswer", "topTen"])("all pairs generate better than one: %s", (measure) => {
  const share = (key: string) => figure(report, "mapping-generation", "relata", key);
  expect(share(measure)).toBeGreaterThan(share(`${measure}FromOne`));
});
