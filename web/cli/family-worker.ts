// Trains one share of the runs of `relata family`: in a thread of its own, or called directly.

import { parentPort, workerData } from "node:worker_threads";
import type { Settings } from "../engine/family/settings.ts";
import type { World } from "../engine/family/world.ts";
import { trainRuns } from "../family/run.ts";
import { nodeCore } from "./files.ts";

export interface Job {
  world: World;
  settings: Settings;
  runs: number;
  /** The moments at which representations are wanted. */
  moments: number[];
}

export async function trainShare({ world, settings, runs, moments }: Job) {
  /** By run, moment, subject and unit. */
  const representations: number[][][][] = [];
  const frames = trainRuns(await nodeCore(), world, settings, runs, (lab, first, count) => {
    for (let run = 0; run < count; run++) {
      representations.push(moments.map((moment) => lab.representations(moment, run)));
    }
    if (!parentPort && process.stderr.isTTY) {
      process.stderr.write(`Trained ${Math.round((100 * (first + count)) / runs)}%\r`);
    }
  });
  return { frames, representations };
}

if (workerData?.familyJob) parentPort?.postMessage(await trainShare(workerData.familyJob));
