// `relata pack`.

import { closeSync, existsSync, openSync, readSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { MissingData } from "../datasets/folder.ts";
import { loadTraining, protectedPairs } from "../datasets/training.ts";
import { userPackSources } from "../datasets/user-pack-sources.ts";
import { Engine } from "../engine/engine.ts";
import { manifestFile } from "../engine/pack/manifest.ts";
import { makePack, type PackRequest } from "../engine/vector-import/packing.ts";
import { BadRows, NoLabels, type VectorOptions } from "../engine/vector-import/vector-file.ts";
import { decodeText } from "../tables/read.ts";
import { diskFolder, sourcesFolder } from "./data-folder.ts";
import { openEngine, savePack } from "./engine.ts";
import { nodeCore } from "./files.ts";
import { addRelations, readTaughtFile } from "./learn.ts";
import { withLock } from "./output/folder.ts";
import { Output } from "./output/output.ts";
import { printable, printTable } from "./print.ts";
import { progressLine } from "./progress.ts";
import type { TableFlags } from "./tables.ts";

interface Flags extends VectorOptions, TableFlags {
  out: string;
  data?: string;
  relata: boolean;
  relations?: string;
  replace?: boolean;
  name?: string;
  force?: boolean;
  json?: boolean;
}

type Teaching = Pick<PackRequest, "blocked" | "training" | "ranker">;

async function teachingFor({ data, relata, replace }: Flags): Promise<Teaching> {
  if (data !== undefined && !existsSync(data)) throw new Error(`There is no folder ${data}.`);
  const folder = data === undefined ? undefined : diskFolder(data);
  const teaching: Teaching = await userPackSources(sourcesFolder, folder);
  try {
    if (folder && relata) {
      teaching.training = await loadTraining(folder, sourcesFolder);
      const withheld = await protectedPairs(folder);
      teaching.ranker = { lender: (await openEngine()).store, withheld };
    }
  } catch (error) {
    if (!(error instanceof MissingData)) throw error;
    console.error(`relata is not fitted: ${error.message}`);
  }
  const { training } = teaching;
  if (replace) training.relations = training.relations.filter((r) => r.info.source !== "relata");
  return teaching;
}

/** One buffer, filled in turn, costs a sixth of what a stream's fresh ones do. */
async function* chunksOf(file: string): AsyncGenerator<Uint8Array> {
  const buffer = new Uint8Array(2 ** 18);
  const handle = openSync(file, "r");
  try {
    for (let size = readSync(handle, buffer); size > 0; size = readSync(handle, buffer)) {
      yield buffer.subarray(0, size);
    }
  } finally {
    closeSync(handle);
  }
}

async function packFile(file: string, request: Omit<PackRequest, "chunks" | "size">) {
  if (!existsSync(file)) throw new Error(`There is no file ${file}.`);
  const stats = statSync(file);
  if (stats.isDirectory()) throw new Error(`${file} is a folder, not a file of word vectors.`);
  try {
    const source = { chunks: chunksOf(file), size: stats.size };
    return await makePack(await nodeCore(), { ...request, ...source });
  } catch (error) {
    const hint =
      (error instanceof BadRows && " Add --skip-bad to keep the complete rows.") ||
      (error instanceof NoLabels ? " Give it with --labels." : "");
    throw new Error(`${file}: ${printable((error as Error).message)}${hint}`);
  }
}

export async function pack(file: string, flags: Flags): Promise<void> {
  const inputs = [file, flags.labels, flags.relations, flags.data];
  const output = new Output(flags.out, { command: "pack", inputs, force: flags.force });
  output.check([manifestFile]);
  const taught = flags.relations === undefined ? [] : await readTaughtFile(flags.relations, flags);
  const onProgress = progressLine();
  const name = flags.name ?? basename(file);
  const labels = flags.labels && decodeText(await readFile(flags.labels));
  const request = { ...flags, ...(await teachingFor(flags)), labels, name, onProgress };
  const { draft, store, notes } = await packFile(file, request).finally(() => onProgress());
  for (const note of notes) console.error(printable(note));

  const engine = new Engine(store);
  if (taught.length > 0) {
    await addRelations(engine, taught);
    await draft.setLearned(store);
  }
  await withLock(flags.out, () => savePack(draft, output));

  const { words, precision, relations, models } = engine.info();
  if (models[0] !== "relata") {
    const how = flags.data === undefined ? " It is fitted only with --data." : "";
    console.error(`The default model is ${models[0]}, since this pack cannot run relata.${how}`);
  }
  const { hash } = draft.manifest;
  const summary = { name, pack: hash, words, precision, relations: relations.length };
  if (flags.json) console.log(JSON.stringify({ ...summary, models, notes }));
  else {
    const columns = [...Object.keys(summary), "models"];
    printTable(columns, [[...Object.values(summary), models.join(", ")]]);
  }
  console.error(`Use it with --pack ${flags.out}`);
}
