// Streams a user's word-vector file into the module.

import type { ReadReport, ShardWriter } from "../../../build/wasm/relata.mjs";
import type { Core } from "../core.ts";
import { RelataError } from "../errors.ts";

export interface VectorOptions {
  /** Keeps only this many words, from the file's start. */
  limit?: number;
  /** Leaves out words that hold an underscore or a space. */
  skipPhrases?: boolean;
  /** Keeps the complete rows of a file that is cut short or has bad rows. */
  skipBad?: boolean;
  /** Keeps the vectors as given, instead of at four bits a dimension. */
  fullPrecision?: boolean;
}

/** A fault in some of a file's rows, which `skipBad` would pass over. */
export class BadRows extends RelataError {
  constructor(message: string) {
    super("input", message);
  }
}

export const packSeed = 1;

/** "1 row", "2,000 rows". */
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** Files that people mistake for word vectors, by their first bytes in hexadecimal. */
const lookalikes: [RegExp, string][] = [
  [/^504b0304/, "a zip archive. Unpack it, and choose one of its files"],
  [/^(425a683.314159|fd377a585a00|28b52ffd)/, "compressed, but not with gzip. Unpack it first"],
  [/^ba164f2f/, "a whole fastText model. Use the .vec file that comes with it"],
  [/^(800[2-5]|934e554d5059)/, "a Python object. Write it with gensim's save_word2vec_format"],
  [/^(fffe|feff)/, "UTF-16 text. Save it as UTF-8"],
];

const signature = (bytes: Uint8Array): string =>
  Array.from(bytes.subarray(0, 8), (byte) => byte.toString(16).padStart(2, "0")).join("");

class DamagedGzip extends Error {}

/** Writes a chunk only when the last is taken: Node's `pipeThrough` would queue the whole file. */
async function* gunzipped(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const { readable, writable } = new DecompressionStream("gzip");
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  const pump = async () => {
    for await (const chunk of chunks) await writer.write(new Uint8Array(chunk));
    await writer.close();
  };
  // A failure on either side reaches the reader.
  pump()
    .catch((error) => writer.abort(error))
    .catch(() => {});
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } catch {
    throw new DamagedGzip();
  } finally {
    reader.cancel().catch(() => {});
  }
}

async function* plainBytes(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const iterator = chunks[Symbol.asyncIterator]();
  const first = await iterator.next();
  if (first.done) return;
  async function* all() {
    yield first.value;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  const start = signature(first.value);
  const [, mistake] = lookalikes.find(([pattern]) => pattern.test(start)) ?? [];
  if (mistake) throw new RelataError("input", `This file is ${mistake}.`);
  yield* start.startsWith("1f8b") ? gunzipped(all()) : all();
}

function faultsOf({ expected, rows, stopped, bad, problems }: ReadReport, broken: boolean) {
  const faults = String(problems).split("\n").filter(Boolean);
  if (bad > faults.length) faults.push(`There are ${counted(bad, "bad row")} in all.`);
  if (stopped) return faults;
  const found = counted(rows, "complete row");
  if (expected >= 0 && rows !== expected) {
    const what = rows < expected ? "is cut short" : "does not match its header";
    faults.push(`The file ${what}: expected ${counted(expected, "row")}, found ${found}.`);
  } else if (broken) faults.push(`The gzip data is cut short or damaged; it gave ${found}.`);
  return faults;
}

function notesOf(report: ReadReport): string[] {
  const { binary, expected, kept, dimensions, phrases, repeated, blank, repaired } = report;
  const format = binary ? "word2vec binary" : expected < 0 ? "GloVe text" : "word2vec text";
  return [
    `Read ${counted(kept, "word")} of ${counted(dimensions, "dimension")} (${format}).`,
    phrases > 0 && `Left out ${counted(phrases, "phrase")}.`,
    repeated > 0 && `Left out ${counted(repeated, "row")} whose word had come before.`,
    blank > 0 && `Left out ${counted(blank, "row")} with a blank word.`,
    repaired > 0 && `${counted(repaired, "word")} had invalid UTF-8, now shown as “\uFFFD”.`,
  ].filter((note) => note !== false);
}

/** Reads any supported format, gzipped or not. The caller deletes the writer. */
export async function readVectors(
  core: Core,
  chunks: AsyncIterable<Uint8Array>,
  { limit = 0, skipPhrases = false, skipBad = false, fullPrecision = false }: VectorOptions,
): Promise<{ writer: ShardWriter; notes: string[] }> {
  const options = { limit, skipPhrases, skipBad, exact: fullPrecision, seed: packSeed };
  const reader = new core.VectorReader(options);
  try {
    let [broken, fed] = [false, false];
    try {
      for await (const chunk of plainBytes(chunks)) {
        fed = true;
        if (!reader.feed(chunk)) break;
      }
    } catch (error) {
      if (!(error instanceof DamagedGzip)) throw error;
      if (!fed) throw new RelataError("input", "The gzip data is cut short or damaged.");
      broken = true;
    }
    const report = reader.finish();
    const faults = faultsOf(report, broken);
    if (faults.length > 0 && !skipBad) throw new BadRows(faults.join(" "));
    if (report.kept === 0) {
      throw new RelataError("input", ["The file has no usable word vectors.", ...faults].join(" "));
    }
    return { writer: reader.takeWriter() as ShardWriter, notes: [...notesOf(report), ...faults] };
  } finally {
    reader.delete();
  }
}
