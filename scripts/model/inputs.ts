// Reads what prepare.py wrote into a pack that has words and links, but nothing learned.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { constants, deflateSync } from "node:zlib";
import { linkKinds } from "../../build/wasm/lists.ts";
import type { Core } from "../../web/engine/core.ts";
import { Draft } from "../../web/engine/pack/draft.ts";
import type { Pair } from "../../web/engine/types.ts";
import { root } from "../build/run.ts";

export const sourcesFolder = join(root, "models", "sources");
export const cacheFolder = join(root, ".cache", "model");

const seed = 1;

const lines = (folder: string, name: string): string[] =>
  readFileSync(join(folder, name), "utf8").trim().split("\n");

/** Weights have no repeats to find, and looking for them only lengthens their codes. */
function compress(bytes: Uint8Array): Uint8Array {
  const [some, other] = [constants.Z_FILTERED, constants.Z_HUFFMAN_ONLY].map((strategy) =>
    deflateSync(bytes, { level: 9, strategy }),
  ) as [Buffer, Buffer];
  return some.length < other.length ? some : other;
}

/** An `exact` pack is for the paper's models, and has neither rare words nor links. */
export async function draftInputs(core: Core, exact: boolean, negatives: Pair[]): Promise<Draft> {
  const blocked = readFileSync(join(sourcesFolder, "blocked.txt"), "utf8");
  const words = lines(cacheFolder, "words.tsv").map((line, row) => {
    const [text = "", ...numbers] = line.split("\t");
    const [frequency = 0, prior = 0, traits = 0, scanned = 0] = numbers.map(Number);
    return { row, text, frequency, prior, traits, scanned };
  });
  const scanned = words.filter((word) => word.scanned).length;
  words.sort(
    (a, b) =>
      b.scanned - a.scanned || b.prior - a.prior || b.frequency - a.frequency || a.row - b.row,
  );

  const vectors = new Float32Array(
    new Uint8Array(readFileSync(join(cacheFolder, "vectors.f32"))).buffer,
  );
  const dimensions = vectors.length / words.length;
  if (exact) words.length = scanned;
  const writer = new core.ShardWriter(dimensions, exact, seed);
  for (const { row, text } of words)
    writer.add(text, vectors.subarray(row * dimensions, (row + 1) * dimensions));
  const infos = Uint8Array.from(
    words.flatMap(({ frequency, prior, traits }) => [frequency, prior, traits]),
  );
  const name = exact ? "Relata English, full precision" : "Relata English";
  const { draft, order } = await Draft.ofWords({
    name,
    seed,
    writer,
    infos,
    scanned,
    negatives,
    blocked,
    clustered: !exact,
    compress: exact ? undefined : compress,
  });
  writer.delete();

  if (exact) return draft;

  const idOfRow = new Map(Array.from(order, (index, id) => [String(words[index]?.row), id]));
  const kinds = linkKinds.map(({ name }): string => name);
  const rows = words.map((): number[] => []);
  for (const line of lines(cacheFolder, "links.tsv")) {
    const [cue = "", word = "", kind = "", source, level] = line.split("\t");
    if (!kinds.includes(kind)) throw new Error(`links.tsv has the unknown kind "${kind}".`);
    const link = [idOfRow.get(word), kinds.indexOf(kind), source, level].map(Number);
    rows[idOfRow.get(cue) as number]?.push(...link);
  }
  await draft.addLinks(
    core,
    rows.map((row) => Int32Array.from(row)),
  );
  return draft;
}
