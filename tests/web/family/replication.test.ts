// The paper's effects over 30 runs. RELATA_SEED checks them from any other starting seed.

import { expect, test } from "vitest";
import { nodeCore } from "../../../web/cli/files.ts";
import type { Frame } from "../../../web/engine/family/lab.ts";
import { paperSettings } from "../../../web/engine/family/settings.ts";
import { findShift, learnedError, mean } from "../../../web/family/frames.ts";
import { report } from "../../../web/family/report.ts";
import { trainRuns } from "../../../web/family/run.ts";
import { simulations } from "../../../web/family/simulations.ts";
import { shipped } from "./support.ts";

const settings = { ...paperSettings, seed: Number(process.env.RELATA_SEED ?? paperSettings.seed) };

/** Distances from each Stripe to each Solid, split by whether their roles are the same. */
function acrossFamilies(names: string[], points: number[][]) {
  const distances = { same: [] as number[], other: [] as number[] };
  for (const [a, first] of names.entries()) {
    for (const [b, second] of names.entries()) {
      if (!first.startsWith("Stripe") || !second.startsWith("Solid")) continue;
      const [from = [], to = []] = [points[a], points[b]];
      const distance = Math.hypot(...from.map((value, unit) => value - (to[unit] as number)));
      distances[first.split(" ")[1] === second.split(" ")[1] ? "same" : "other"].push(distance);
    }
  }
  return { same: mean(distances.same), other: mean(distances.other) };
}

test.each(simulations.filter((each) => each.comparison))(
  "Simulation $id replicates",
  async ({ id, comparison, settings: own }) => {
    expect(own).toEqual(paperSettings);
    const world = await shipped(id);
    const points: number[][][] = [];
    const frames = trainRuns(await nodeCore(), world, settings, 30, (lab, _, count) => {
      for (let run = 0; run < count; run++) points.push(lab.representations(lab.latest, run));
    });
    const [result] = report(world, frames.at(-1) as Frame, settings.seed, comparison);
    if (!result) throw new Error("The world withholds nothing.");
    expect(mean(result.runs.map((run) => run.error))).toBeLessThan(learnedError);
    expect(result.tests.length).toBeGreaterThan(0);
    for (const { t, p } of [...result.tests, ...(result.contrast ? [result.contrast] : [])]) {
      expect(t).toBeGreaterThan(0);
      expect(p).toBeLessThan(0.05);
    }
    if (id !== "3") return;

    const shift = findShift(world, frames, 0);
    expect(shift?.rival).toBe("Stripe son");
    expect(shift?.lead).toBeGreaterThan(0.03);
    expect(shift?.overtakenAt).toBeLessThan(2000);
    const distances = points.map((each) => acrossFamilies(world.subjects, each));
    expect(mean(distances.map(({ same }) => same))).toBeLessThan(
      mean(distances.map(({ other }) => other)),
    );
  },
  300_000,
);

test("Hinton's task has two families, twelve terms and his 104 patterns", async () => {
  const world = await shipped("hinton");
  expect([world.subjects.length, world.relations.length, world.withheld.length]).toEqual([
    24, 12, 4,
  ]);
  expect(new Set(world.facts.map((fact) => `${fact.subject} ${fact.relation}`)).size).toBe(104);
});

test("Simulation 5 has only features as inputs, and Simulation 6 shares no object", async () => {
  const distributed = await shipped("5");
  expect(distributed.inputs.filter((name) => distributed.subjects.includes(name))).toEqual([]);
  expect(new Set(distributed.codes.map((code) => code.toSorted().join())).size).toBe(10);
  const { facts } = await shipped("6");
  const objectsOf = (family: string) =>
    facts.filter((fact) => fact.subject.startsWith(family)).map((fact) => fact.object);
  expect(objectsOf("Solid").filter((name) => objectsOf("Stripe").includes(name))).toEqual([]);
});
