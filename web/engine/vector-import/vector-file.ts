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
  /** The text of Embedding Projector's metadata file, for a file that has only numbers. */
  labels?: string;
  /** Of words such as Numberbatch's "/c/en/cat", the language to keep. By default English. */
  language?: string;
}

/** A fault in some of a file's rows, which `skipBad` would pass over. */
export class BadRows extends RelataError {
  constructor(message: string) {
    super("input", message);
  }
}

/** A file of numbers, given without the file of its words. */
export class NoLabels extends RelataError {
  constructor() {
    super(
      "input",
      "This file has numbers but no words. Embedding Projector keeps them in a second file, often metadata.tsv.",
    );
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
  // Older models have no mark, and start with their dimensions and window.
  [
    /^(ba164f2f|..0[0-3]0000[01].000000)/,
    "a whole fastText model. Use the .vec file that comes with it",
  ],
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

/** Projector's rule: one column has no header, and several have one. */
function wordsIn(labels: string): string[] {
  const lines = labels.replace(/\r\n?/g, "\n").replace(/\n+$/, "").split("\n");
  const header = lines[0]?.split("\t") ?? [];
  if (header.length === 1) return lines.map((line) => line.trim());
  const named = header.findIndex((name) => /^(word|label|token|name)s?$/i.test(name.trim()));
  return lines.slice(1).map((line) => line.split("\t")[Math.max(0, named)]?.trim() ?? "");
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

function notesOf(report: ReadReport, language: string): string[] {
  const { binary, expected, kept, dimensions, phrases, repeated, blank, repaired } = report;
  const { wordless, prefixed, foreign } = report;
  const headerless = wordless ? "Embedding Projector" : "GloVe text";
  const format = binary ? "word2vec binary" : expected < 0 ? headerless : "word2vec text";
  return [
    `Read ${counted(kept, "word")} of ${counted(dimensions, "dimension")} (${format}).`,
    prefixed > 0 && `Took the prefix /c/${language}/ off ${counted(prefixed, "word")}.`,
    foreign > 0 && `Left out ${counted(foreign, "word")} of other languages.`,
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
  given: VectorOptions,
): Promise<{ writer: ShardWriter; notes: string[] }> {
  const { limit = 0, skipPhrases = false, skipBad = false, language = "en" } = given;
  const words = given.labels === undefined ? [] : wordsIn(given.labels);
  const reader = new core.VectorReader({
    ...{ limit, skipPhrases, skipBad, language, exact: given.fullPrecision ?? false },
    ...{ labels: words.map((word) => `${word}\n`).join(""), seed: packSeed },
  });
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
    if (report.wordless && words.length === 0) throw new NoLabels();
    // One label too many or too few would give every later word its neighbour's vector.
    if (report.wordless && !report.stopped && report.rows !== words.length) {
      const counts = `${counted(report.rows, "vector")} but ${counted(words.length, "label")}`;
      throw new RelataError(
        "input",
        `There are ${counts}. A single column of labels has no header.`,
      );
    }
    const faults = faultsOf(report, broken);
    if (faults.length > 0 && !skipBad) throw new BadRows(faults.join(" "));
    if (report.kept === 0) {
      if (report.foreign > 0) faults.push(`None of its words has the prefix /c/${language}/.`);
      throw new RelataError("input", ["The file has no usable word vectors.", ...faults].join(" "));
    }
    return {
      writer: reader.takeWriter() as ShardWriter,
      notes: [...notesOf(report, language), ...faults],
    };
  } finally {
    reader.delete();
  }
}
