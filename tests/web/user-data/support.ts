// Word-vector files for tests, and packs made from them.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sourcesFolder } from "../../../web/cli/data-folder.ts";
import { openEngine } from "../../../web/cli/engine.ts";
import { nodeCore, root } from "../../../web/cli/files.ts";
import { userPackSources } from "../../../web/datasets/user-pack-sources.ts";
import { Engine } from "../../../web/engine/engine.ts";
import { makePack, type PackRequest } from "../../../web/engine/vector-import/packing.ts";

export type Rows = [word: string | Uint8Array, values: ArrayLike<number>][];

export const fixturePath = (name: string): string => join(root, "tests", "fixtures", name);
export const fixture = (name: string): Buffer => readFileSync(fixturePath(`vectors/${name}`));

const header = (rows: Rows): string => `${rows.length} ${rows[0]?.[1].length}\n`;

/** As word2vec writes it; gensim leaves out the line breaks. */
export function binaryFile(rows: Rows, lineEnd = "\n"): Buffer {
  const body = rows.flatMap(([word, values]) => [
    Buffer.from(word),
    Buffer.from(" "),
    Buffer.from(Float32Array.from(values).buffer),
    Buffer.from(lineEnd),
  ]);
  return Buffer.concat([Buffer.from(header(rows)), ...body]);
}

export function textFile(rows: Rows, withHeader = true): string {
  const lines = rows.map(([word, values]) => `${word} ${Array.from(values).join(" ")}\n`);
  return (withHeader ? header(rows) : "") + lines.join("");
}

/** Real vectors: the shipped pack's first `count` words, and any others that it has of `also`. */
export async function shippedRows(count: number, also: string[] = []): Promise<Rows> {
  const engine = await openEngine();
  await engine.loadAll();
  const { pack } = engine.store;
  const ids = new Set([...Array(count).keys(), ...also.map((word) => pack.find(word))]);
  ids.delete(-1);
  const rows: Rows = [...ids].map((id) => [pack.spellings(id, 1), pack.vector(Int32Array.of(id))]);
  engine.dispose();
  return rows;
}

export async function* inChunks(file: string | Uint8Array, size = 2 ** 16) {
  const bytes = Buffer.from(file);
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

/** Packs the file, and opens the pack from its files as a user would. */
export async function packed(file: string | Uint8Array, options: Partial<PackRequest> = {}) {
  const core = await nodeCore();
  const { draft, store, notes } = await makePack(core, {
    ...(await userPackSources(sourcesFolder)),
    ...{ name: "test", chunks: inChunks(file), size: file.length, fullPrecision: true },
    ...options,
  });
  store.pack.delete();
  const engine = await Engine.open(core, draft.read);
  await engine.loadAll();
  const words = engine.store.pack.spellings(0, engine.info().words).split("\n");
  return { engine, draft, words, notes: notes.join(" "), hash: engine.info().hash };
}
