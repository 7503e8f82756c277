import { readFileSync } from "node:fs";
import { join } from "node:path";
import { shippedPack } from "../../../web/cli/engine.ts";
import { nodeCore } from "../../../web/cli/files.ts";
import { Engine } from "../../../web/engine/engine.ts";

export const shippedFile = (file: string) => new Uint8Array(readFileSync(join(shippedPack, file)));

/** The shipped pack, with `alter` between it and the engine. `files` lists what was read. */
export async function openWatched(
  alter = (bytes: Uint8Array, _file: string, _fresh: boolean) => bytes,
) {
  const files: string[] = [];
  const engine = await Engine.open(await nodeCore(), async (file, fresh) => {
    files.push(file);
    return alter(shippedFile(file), file, fresh);
  });
  return { engine, files };
}

export const analogy = (a: string, b: string, c: string) => ({ kind: "analogy", a, b, c }) as const;
export const robin = { kind: "relation", relation: "1a", cue: "robin", missing: "first" } as const;
