// Builds everything, or only the steps named as arguments.

import { utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildCore } from "./build/core.ts";
import { buildLibrary } from "./build/library.ts";
import { buildOffline } from "./build/offline.ts";
import { buildParticipant } from "./build/participant.ts";
import { buildPlayer } from "./build/player.ts";
import { root } from "./build/run.ts";
import { buildSingleFile } from "./build/single-file.ts";
import { buildSite } from "./build/site.ts";

const steps: Record<string, () => void | Promise<void>> = {
  core: buildCore,
  library: buildLibrary,
  site: buildSite,
  participant: buildParticipant,
  player: buildPlayer,
  offline: buildOffline,
  "single-file": buildSingleFile,
};

const started = new Date();
const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(steps)) {
  const step = steps[name];
  if (!step) throw new Error(`No build step "${name}". Steps: ${Object.keys(steps).join(", ")}`);
  await step();
}

// scripts/relata.js builds again when a source is newer than this file.
if (named.length === 0 && !process.env.RELATA_DIST) {
  const stamp = join(root, "build", "built");
  writeFileSync(stamp, "");
  utimesSync(stamp, started, started);
}
