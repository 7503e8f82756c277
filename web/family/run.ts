import type { Core } from "../engine/core.ts";
import { type Frame, Lab } from "../engine/family/lab.ts";
import { type Settings, schedule } from "../engine/family/settings.ts";
import type { World } from "../engine/family/world.ts";
import { diverged, divergenceMessage } from "./frames.ts";

/** Runs kept in the module at once: as many as it trains together. */
export const batch = 5;

/**
 * Trains any number of runs to the end, and returns their frames. Throws if one diverges.
 * `inspect` sees each batch's lab before it is freed.
 */
export function trainRuns(
  core: Core,
  world: World,
  settings: Settings,
  runs: number,
  inspect?: (lab: Lab, first: number, count: number) => void,
): Frame[] {
  const moments = schedule(settings.epochs);
  const all: Frame[] = moments.map((epoch) => ({ epoch, runs: [] }));
  for (let first = 0; first < runs; first += batch) {
    const count = Math.min(batch, runs - first);
    const lab = new Lab(core, world, { ...settings, seed: settings.seed + first }, count, moments);
    try {
      let start: Frame | undefined;
      for (const merged of all) {
        const frame = lab.nextFrame();
        start ??= frame;
        if (diverged(start, frame)) throw new Error(divergenceMessage(frame.epoch, settings.rate));
        merged.runs.push(...frame.runs);
      }
      inspect?.(lab, first, count);
    } finally {
      lab.dispose();
    }
  }
  return all;
}
