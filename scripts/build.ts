// Builds everything, or only the steps named as arguments.

import { utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./build/run.ts";

// A step is loaded when its turn comes, since most of them import what `core` generates.
const steps: Record<string, () => Promise<void>> = {
  core: async () => (await import("./build/core.ts")).buildCore(),
  library: async () => (await import("./build/library.ts")).buildLibrary(),
  site: async () => (await import("./build/site.ts")).buildSite(),
  participant: async () => (await import("./build/participant.ts")).buildParticipant(),
  player: async () => (await import("./build/player.ts")).buildPlayer(),
  offline: async () => (await import("./build/offline.ts")).buildOffline(),
  "single-file": async () => (await import("./build/single-file.ts")).buildSingleFile(),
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
