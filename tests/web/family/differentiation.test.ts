// Rumelhart's semantic network. RELATA_SEED checks it from any other starting seed.

import { expect, test } from "vitest";
import { nodeCore } from "../../../web/cli/files.ts";
import { levelsOf, separation } from "../../../web/engine/family/levels.ts";
import { differentiation, learnedError } from "../../../web/family/frames.ts";
import { trainRuns } from "../../../web/family/run.ts";
import { findSimulation } from "../../../web/family/simulations.ts";
import { shipped, worldOf } from "./support.ts";

test("broad kinds draw apart before narrow ones, and those before individuals", async () => {
  const world = await shipped("rumelhart");
  expect(levelsOf(world).map(({ name, pairs }) => [name, pairs.length])).toEqual([
    ["plant / animal", 16],
    ["tree / flower", 8],
    ["birch / fir", 4],
  ]);
  const settings = {
    ...findSimulation("rumelhart").settings,
    seed: Number(process.env.RELATA_SEED ?? 1),
  };
  const frames = trainRuns(await nodeCore(), world, settings, 10);
  expect(Math.max(...frames[0].runs.flatMap((run) => run.separations))).toBeLessThan(0.1);
  const [broad, narrow, single] = differentiation(world, frames);
  expect(broad.halfAt * 1.2).toBeLessThan(narrow.halfAt);
  expect(narrow.halfAt).toBeLessThan(single.halfAt);
  expect(broad.distance).toBeGreaterThan(narrow.distance);
  expect(narrow.distance).toBeGreaterThan(single.distance);
  expect(Math.max(...frames.at(-1).runs.map((run) => run.error))).toBeLessThan(learnedError);
}, 60_000);

test("a level's separation is the mean distance of its pairs", async () => {
  const world = await worldOf("ant,is a,insect,", "bee,is a,insect,", "cod,is a,fish,");
  const points = [
    [0, 0],
    [6, 0],
    [6, 8],
  ];
  expect(levelsOf(world).map((level) => [level.name, separation(level, points)])).toEqual([
    ["insect / fish", 9],
    ["ant / bee", 6],
  ]);
  expect(levelsOf(await shipped("3"))).toEqual([]);
});
