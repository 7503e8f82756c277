// Ten runs of the family network, in the module and in plain JavaScript.

import { loadWorld, worldPath } from "../../web/cli/family.ts";
import { nodeCore } from "../../web/cli/files.ts";
import { Lab } from "../../web/engine/family/lab.ts";
import { paperSettings, type Settings } from "../../web/engine/family/settings.ts";
import { buildWorld, type World } from "../../web/engine/family/world.ts";
import { mean } from "../../web/family/frames.ts";
import { findSimulation } from "../../web/family/simulations.ts";
import { bestOf, type Measurement } from "./measure.ts";
import { plainTrainer } from "./peers/family-network.ts";

const runs = 10;
const rounds = 3;

async function compare(column: string, world: World, settings: Settings): Promise<Measurement[]> {
  const core = await nodeCore();
  const plain = plainTrainer(world, settings);
  const seeds = Array.from({ length: runs }, (_, run) => settings.seed + run);
  const errors = { ours: 0, plain: 0 };
  const times = { ours: Number.POSITIVE_INFINITY, plain: Number.POSITIVE_INFINITY };
  const train = {
    ours() {
      const lab = new Lab(core, world, settings, runs, [settings.epochs]);
      errors.ours = mean(lab.nextFrame().runs.map((run) => run.error));
      lab.dispose();
    },
    async plain() {
      errors.plain = mean(await plain.train(seeds));
    },
  };
  // Taking turns lets a busy spell slow both alike.
  for (let round = 0; round < rounds; round++) {
    for (const side of ["ours", "plain"] as const) {
      times[side] = Math.min(times[side], await bestOf(1, train[side]));
    }
  }
  await plain.stop();
  // The two draw different random numbers, so they agree only on average.
  if (!(Math.abs(errors.plain / errors.ours - 1) < 0.25)) {
    throw new Error(`The two versions learned differently: ${JSON.stringify(errors)}`);
  }
  return [
    { what: "Relata", column, value: times.ours, unit: "ms" },
    { what: "Plain JavaScript", column, value: times.plain, unit: "ms" },
    { what: "Speed-up", column, value: times.plain / times.ours, unit: "×", atLeast: 4.5 },
  ];
}

/** Several copies of a world's families, each with names of its own. */
function multiply(world: World, copies: number): World {
  const rename = (name: string, copy: number) => name.replace(/^(Stripe|Solid)/, `$1${copy}`);
  return buildWorld(
    Array.from({ length: copies }, (_, copy) =>
      world.facts.map((fact) => ({
        ...fact,
        subject: rename(fact.subject, copy),
        object: rename(fact.object, copy),
      })),
    ).flat(),
  );
}

export default async function (): Promise<Measurement[]> {
  const world = await loadWorld(worldPath(findSimulation("3")));
  return [
    ...(await compare("Simulation 3", world, paperSettings)),
    // Five times the patterns and over twice the objects: ten times the work of an epoch.
    ...(await compare("Ten families, 1,000 epochs", multiply(world, 5), {
      ...paperSettings,
      epochs: 1000,
    })),
  ];
}
