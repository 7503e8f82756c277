// A pack's manifest: what the pack holds, and the size and hash of each of its files.

import * as v from "valibot";
import xxhash from "xxhash-wasm";
import { parts } from "../../../build/wasm/lists.ts";
import { RelataError } from "../errors.ts";

export const manifestFile = "manifest.json";
/** Version 2 adds rare words and the encoder. A manifest of version 1 is one without them. */
export const packVersion = 2;

export { parts };
/** The files beside the shards. */
export type Part = (typeof parts)[number];

/** What teaching a relation reads or changes. */
export const teachingParts: Part[] = ["spreads", "centroids", "chooser", "profiles", "encoder"];

const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 31 - 1));
const hash = v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/));
const pair = v.tuple([v.string(), v.string()]);
const stored = v.object({ hash, bytes: count });
const wordShard = v.object({ ...stored.entries, start: count, from: v.string() });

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
  /** The common words, then the other scanned ones in the order of their `spellingKey`. */
  wordShards: v.pipe(v.array(wordShard), v.minLength(1)),
  /** The words that only a lookup fetches, in the same order. */
  rareShards: v.optional(v.array(wordShard)),
  linkShards: v.array(v.object({ ...stored.entries, start: count })),
  parts: v.record(v.picklist(parts), stored),
  relations: v.array(relationSchema),
  /** The pool of negative examples for relations that are learned later. */
  negatives: v.array(pair),
});

export type Manifest = v.InferOutput<typeof schema>;
export type Stored = v.InferOutput<typeof stored>;
export type FileKind = Part | "words" | "links";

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
