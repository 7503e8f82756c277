import { existsSync, readFileSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { Engine } from "../engine/engine.ts";
import { RelataError } from "../engine/errors.ts";
import type { Draft } from "../engine/pack/draft.ts";
import { manifestFile } from "../engine/pack/manifest.ts";
import { nodeCore, root } from "./files.ts";
import { replaceFiles } from "./output/folder.ts";
import type { Output } from "./output/output.ts";

export const shippedPack = join(root, "models", "pack");

export async function openEngine(folder = shippedPack): Promise<Engine> {
  if (!existsSync(join(folder, manifestFile))) {
    throw new RelataError("input", `${folder} is not a pack: it has no ${manifestFile}.`);
  }
  // Hundreds of small files are read several times faster without the thread pool.
  return Engine.open(await nodeCore(), async (file) => readFileSync(join(folder, file)));
}

/**
 * A pack that was in the folder stays whole until the new manifest takes its place. Commands give
 * their guarded `Output`, and hold the folder's lock.
 */
export async function savePack(draft: Draft, to: string | Output): Promise<void> {
  const names = draft.names();
  const files = new Map<string, Uint8Array>();
  for (const name of names) files.set(name, await draft.read(name, false));
  const folder = typeof to === "string" ? to : to.folder;
  await (typeof to === "string" ? replaceFiles(to, files) : to.write(files));
  for (const name of await readdir(folder)) {
    if (/^[a-z]+-[0-9a-f]{16}\.bin$/.test(name) && !names.includes(name))
      await rm(join(folder, name));
  }
}
