// The library in Node.

import type { Engine } from "../engine/index.ts";
import { openEngine } from "./engine.ts";

export * from "../engine/index.ts";

/** Opens the shipped pack, or the one in the folder `pack`. */
export function open({ pack }: { pack?: string } = {}): Promise<Engine> {
  return openEngine(pack);
}
