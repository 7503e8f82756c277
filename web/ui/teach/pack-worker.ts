// Makes a pack in a worker of its own. A module never gives memory back, so the import's is freed
// by ending this worker, and the engine's keeps answering meanwhile.

import { expose, transfer } from "comlink";
import blocked from "../../../models/sources/blocked.txt?raw";
import negatives from "../../../models/sources/negatives.csv?raw";
import pairs from "../../../models/sources/pairs.csv?raw";
import relations from "../../../models/sources/relations.json?raw";
import type { DataFolder } from "../../datasets/folder.ts";
import { userPackSources } from "../../datasets/user-pack-sources.ts";
import { type Core, loadCore } from "../../engine/core.ts";
import { fileNames, manifestFile, parts } from "../../engine/pack/manifest.ts";
import { Store } from "../../engine/pack/store.ts";
import type { PackReader } from "../../engine/types.ts";
import { makePack, type Stage } from "../../engine/vector-import/packing.ts";
import { BadRows, type VectorOptions } from "../../engine/vector-import/vector-file.ts";

export type Made = { files: Map<string, Uint8Array>; notes: string[] } | { badRows: string };
/** A picked folder's files, by their paths. */
export type Picked = Map<string, Blob>;

const chunkBytes = 2 ** 22;
const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

function folderOf(files: Picked): DataFolder {
  return {
    list: async (folder) => [...files.keys()].filter((path) => path.startsWith(folder)),
    async read(path) {
      const file = files.get(path);
      if (!file) throw new Error("there is no such file in the folder.");
      return bytesOf(file);
    },
  };
}

const sources = folderOf(
  new Map([
    ["blocked.txt", new Blob([blocked])],
    ["negatives.csv", new Blob([negatives])],
    ["pairs.csv", new Blob([pairs])],
    ["relations.json", new Blob([relations])],
  ]),
);

async function* chunksOf(file: Blob): AsyncGenerator<Uint8Array> {
  for (let at = 0; at < file.size; at += chunkBytes) yield bytesOf(file.slice(at, at + chunkBytes));
}

async function handOver(names: string[], read: PackReader, notes: string[]): Promise<Made> {
  const files = new Map<string, Uint8Array>();
  for (const name of names) files.set(name, await read(name, false));
  return transfer(
    { files, notes },
    Array.from(files.values(), ({ buffer }) => buffer as ArrayBuffer),
  );
}

let core: Core;

const service = {
  async start(wasm: Uint8Array): Promise<void> {
    core = await loadCore(wasm);
  },

  async fromVectors(
    file: File,
    options: VectorOptions,
    semeval: Picked | undefined,
    onProgress: (stage: Stage, share: number) => void,
  ): Promise<Made> {
    const teaching = await userPackSources(sources, semeval && folderOf(semeval));
    const source = { name: file.name, chunks: chunksOf(file), size: file.size };
    try {
      const made = await makePack(core, { ...options, ...teaching, ...source, onProgress });
      return handOver(made.draft.names(), made.draft.read, made.notes);
    } catch (error) {
      if (error instanceof BadRows) return { badRows: error.message };
      throw error;
    }
  },

  /** A folder that `relata pack` or `relata learn` wrote. All of it is loaded, to check it. */
  async fromFolder(files: Picked): Promise<Made> {
    if (!files.has(manifestFile)) throw new Error(`This is not a pack: it has no ${manifestFile}.`);
    const { read } = folderOf(files);
    const store = await Store.open(core, read);
    await Promise.all([store.needWordsAndLinks(), store.need(...parts)]);
    return handOver([...fileNames(store.manifest), manifestFile], read, []);
  },
};

export type PackService = typeof service;

expose(service);
