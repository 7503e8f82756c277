import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { type Core, loadCore } from "../engine/core.ts";

/** The package's folder: two above both this file and the bundles in build/lib. */
export const root = resolve(import.meta.dirname, "../..");
export const siteFolder = resolve(process.env.RELATA_DIST ?? join(root, "dist"));

/** A file of the built site, by its path there. */
export function readAsset(path: string): Promise<Uint8Array> {
  return readFile(join(siteFolder, path));
}

let core: Promise<Core> | undefined;

export function nodeCore(): Promise<Core> {
  core ??= readFile(join(root, "build", "wasm", "relata.wasm")).then(loadCore);
  return core;
}
