// Builds everything, or only the steps named as arguments.

import { buildCore } from "./build/core.ts";
import { buildParticipant } from "./build/participant.ts";
import { buildPlayer } from "./build/player.ts";
import { buildSite } from "./build/site.ts";

const steps: Record<string, () => void | Promise<void>> = {
  core: buildCore,
  site: buildSite,
  participant: buildParticipant,
  player: buildPlayer,
};

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(steps)) {
  const step = steps[name];
  if (!step) throw new Error(`No build step "${name}". Steps: ${Object.keys(steps).join(", ")}`);
  await step();
}
