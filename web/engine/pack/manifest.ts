// A pack's manifest: what the pack holds, and the size and hash of each of its files.

import * as v from "valibot";
import xxhash from "xxhash-wasm";
import { parts } from "../../../build/wasm/lists.ts";
import { RelataError } from "../errors.ts";

export const manifestFile = "manifest.json";
/** Version 2 adds rare words, clusters and the encoder. A manifest of version 1 is one without them. */
export const packVersion = 2;

export { parts };
/** The files beside the shards. */
export type Part = (typeof parts)[number];

/** What teaching a relation reads or changes. */
export const teachingParts: Part[] = ["spreads", "centroids", "chooser", "profiles", "encoder"];

/** What a relation's own file repeats. */
export const relationParts: Part[] = ["weights", "centroids", "profiles"];

const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 31 - 1));
const hash = v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/));
const pair = v.tuple([v.string(), v.string()]);
const stored = v.object({ hash, bytes: count });
const wordShard = v.object({ ...stored.entries, start: count, from: v.string() });

/** Long lists of files may be written as columns, in which a `start` is the step from the last. */
const files = <Row extends v.GenericSchema>(row: Row) =>
  v.pipe(
    v.unknown(),
    v.transform((list) => (v.is(columns, list) ? rowsOf(list) : list)),
    v.array(row),
  );
const columns = v.objectWithRest({ hash: v.array(v.unknown()) }, v.array(v.unknown()));

function rowsOf(list: v.InferOutput<typeof columns>): object[] {
  let start = 0;
  return list.hash.map((hash, at) => {
    start += Number(list.start?.[at]);
    return { hash, bytes: list.bytes?.[at], start, from: list.from?.[at] ?? "" };
  });
}

function columnsOf(rows: (Stored & { start?: number; from?: string })[]): object {
  return {
    hash: rows.map(({ hash }) => hash),
    bytes: rows.map(({ bytes }) => bytes),
    ...(rows[0]?.start !== undefined && {
      start: rows.map(({ start = 0 }, at) => start - (rows[at - 1]?.start ?? 0)),
    }),
    ...(rows.some(({ from }) => from) && { from: rows.map(({ from }) => from) }),
  };
}

export const relationSchema = v.object({
  code: v.string(),
  category: v.string(),
  name: v.string(),
  converse: v.string(),
  sentence: v.string(),
  converseSentence: v.string(),
  example: pair,
  source: v.picklist(["semeval", "relata", "user"]),
});

const schema = v.object({
  format: v.literal("relata-pack"),
  version: v.picklist([1, packVersion]),
  name: v.string(),
  /** Of everything else in the manifest, and so of every file. */
  hash,
  seed: count,
  words: count,
  dimensions: count,
  precision: v.picklist(["4-bit", "float"]),
  /** Clusters; or the common words, then the other scanned ones in the order of their `spellingKey`. */
  wordShards: v.pipe(files(wordShard), v.minLength(1)),
  /** The words that only a lookup fetches, in the order of their `spellingKey`. */
  rareShards: v.optional(files(wordShard)),
  linkShards: files(v.object({ ...stored.entries, start: count })),
  clusters: v.optional(
    v.object({
      /** The words in each, and in those at the start that make up the core. */
      size: count,
      core: count,
      centres: stored,
    }),
  ),
  /** With clusters: the scanned words in the order of their `spellingKey`. */
  spellingShards: v.optional(files(v.object({ ...stored.entries, from: v.string() }))),
  /** With clusters: a file for each of `relations`. */
  relationFiles: v.optional(files(stored)),
  parts: v.record(v.picklist(parts), stored),
  relations: v.array(relationSchema),
  /** The pool of negative examples for relations that are learned later. */
  negatives: v.array(pair),
});

export type Manifest = v.InferOutput<typeof schema>;
export type Stored = v.InferOutput<typeof stored>;
export type FileKind = Part | "words" | "links" | "centres" | "spellings" | "relation";

/** Names hold the hash, so no cache can serve a file of another pack. */
export const fileName = (kind: FileKind, { hash }: Stored): string => `${kind}-${hash}.bin`;

export const everyWordShard = ({ wordShards, rareShards = [] }: Manifest) => [
  ...wordShards,
  ...rareShards,
];

/** Every file of the pack but the manifest. */
export function packFiles(manifest: Manifest): (Stored & { name: string })[] {
  const named = (kind: FileKind, file: Stored) => ({ ...file, name: fileName(kind, file) });
  return [
    ...everyWordShard(manifest).map((shard) => named("words", shard)),
    ...manifest.linkShards.map((shard) => named("links", shard)),
    ...(manifest.clusters ? [named("centres", manifest.clusters.centres)] : []),
    ...(manifest.spellingShards ?? []).map((shard) => named("spellings", shard)),
    ...(manifest.relationFiles ?? []).map((file) => named("relation", file)),
    ...parts.flatMap((part) => (manifest.parts[part] ? named(part, manifest.parts[part]) : [])),
  ];
}

export const fileNames = (manifest: Manifest): string[] =>
  packFiles(manifest).map(({ name }) => name);

let hasher: ReturnType<typeof xxhash> | undefined;

/** XXH64. It guards against damage; crypto.subtle is missing on plain-HTTP course sites. */
export async function hashOf(bytes: Uint8Array): Promise<string> {
  hasher ??= xxhash();
  return (await hasher).h64Raw(bytes).toString(16).padStart(16, "0");
}

export function manifestHash(manifest: Manifest): Promise<string> {
  const ordered = v.parse(schema, { ...manifest, hash: "0".repeat(16) });
  return hashOf(new TextEncoder().encode(JSON.stringify(ordered)));
}

export function writeManifest(manifest: Manifest): Uint8Array {
  const compact = (_: string, value: unknown) =>
    manifest.clusters && Array.isArray(value) && value[0]?.hash ? columnsOf(value) : value;
  return new TextEncoder().encode(JSON.stringify(manifest, compact));
}

export async function parseManifest(bytes: Uint8Array): Promise<Manifest> {
  const damaged = (why: string) =>
    new RelataError("download", `The pack's ${manifestFile} ${why}.`);
  let json: { version?: unknown } | null;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw damaged("is cut short or is not JSON");
  }
  if (Number(json?.version) > packVersion) {
    throw new RelataError("unsupported", "This pack was made by a newer version of Relata.");
  }
  const { success, output, issues } = v.safeParse(schema, json);
  if (!success) throw damaged(`is damaged at "${v.getDotPath(issues[0]) ?? "its start"}"`);
  if (output.hash !== (await manifestHash(output))) throw damaged("does not match its hash");
  return output;
}
