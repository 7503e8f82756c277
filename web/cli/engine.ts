import { existsSync, readFileSync } from "node:fs";
import { mkdir, readdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Engine } from "../engine/engine.ts";
import type { Draft } from "../engine/pack/draft.ts";
import { manifestFile } from "../engine/pack/manifest.ts";
import { nodeCore, root } from "./files.ts";

export const shippedPack = join(root, "models", "pack");

export async function openEngine(folder = shippedPack): Promise<Engine> {
  if (!existsSync(join(folder, manifestFile))) {
    throw new Error(`${folder} is not a pack: it has no ${manifestFile}.`);
  }
  // Hundreds of small files are read several times faster without the thread pool.
  return Engine.open(await nodeCore(), async (file) => readFileSync(join(folder, file)));
}

/** Refuses, before any long work, a place where `savePack` would fail or overwrite another's file. */
export async function checkPackFolder(folder: string): Promise<void> {
  if (existsSync(folder) && !(await stat(folder)).isDirectory()) {
    throw new Error(`${folder} is a file. A pack needs a folder.`);
  }
  const manifest = join(folder, manifestFile);
  if (existsSync(manifest) && !readFileSync(manifest, "utf8").includes('"relata-pack"')) {
    throw new Error(`${manifest} is not a pack's, and would be lost. Choose another folder.`);
  }
}

/** A pack that was in the folder stays whole until the new manifest takes its place. */
export async function savePack(draft: Draft, folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  const names = draft.names();
  for (const name of names) {
    const path = join(folder, name);
    await writeFile(`${path}.part`, await draft.read(name, false));
    await rename(`${path}.part`, path);
  }
  for (const name of await readdir(folder)) {
    if (/^[a-z]+-[0-9a-f]{16}\.bin$/.test(name) && !names.includes(name))
      await rm(join(folder, name));
  }
}
