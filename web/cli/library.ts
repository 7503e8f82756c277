// The library in Node.

import { packOf } from "../engine/arguments.ts";
import type { Engine } from "../engine/index.ts";
import { openEngine } from "./engine.ts";

export * from "../engine/index.ts";

/** Opens the shipped pack, or the one in the folder `pack`. */
export async function open(options: { pack?: string } = {}): Promise<Engine> {
  return openEngine(packOf(options));
}
