// Makes a pack's files.

import { wordTraits } from "../../../build/wasm/lists.ts";
import type { ShardWriter } from "../../../build/wasm/relata.mjs";
import { spellingKey, spellingKeys } from "../../text/normalise.ts";
import type { Core } from "../core.ts";
import type { PackReader, Pair } from "../types.ts";
import {
  type FileKind,
  fileName,
  fileNames,
  hashOf,
  type Manifest,
  manifestFile,
  manifestHash,
  packVersion,
  parts,
  type Stored,
  writeManifest,
} from "./manifest.ts";
import { type Entry, writeSpellings } from "./spellings.ts";
import type { Store } from "./store.ts";

/** The words that every question loads. */
export const commonWords = 2000;
/** Small shards keep a first answer light; too many make the whole slow to fetch. */
const wordShards = 200;
const leastShardWords = 256;
const linksPerShard = 7000;
/** A clustered pack's. Near 5 KB, six connections just fill a slow link. */
const clusterWords = 48;
const coreWords = 42 * clusterWords;
const spellingsPerShard = 400;
const scannedLinksPerShard = 2200;
const rareShardWords = 256;

type Compress = (bytes: Uint8Array) => Uint8Array;

export interface WordsToPack {
  name: string;
  seed: number;
  /** The most useful words come first. */
  writer: ShardWriter;
  /** Frequency, prior and traits of each word in turn (WordInfo in wasm/lexicon/shard.h). */
  infos: Uint8Array;
  /** How many of the first words a search covers; by default all. */
  scanned?: number;
  negatives: Pair[];
  /** The block list, a word a line. A word is blocked if any part of it is listed. */
  blocked?: string;
  /** Puts the scanned words in clusters, so that `relata` can answer from a few of them. */
  clustered?: boolean;
  /** Makes a zlib stream, which is stored in a file's place if that saves enough. */
  compress?: Compress;
}

/** One a line. */
export const spellingsOf = (writer: ShardWriter): string =>
  new TextDecoder("utf-8", { ignoreBOM: true }).decode(writer.spellings());

/** Marks the words whose key holds a listed word. Millions of keys are quicker searched as one text. */
function withBlocked(infos: Uint8Array, keys: string, list: string): Uint8Array {
  const marked = infos.slice();
  const listed = list.match(/[a-z]+/g)?.join("|") ?? "(?!)";
  let [word, end] = [0, keys.indexOf("\n")];
  for (const { index } of keys.matchAll(new RegExp(`(?<![a-z])(?:${listed})(?![a-z])`, "g"))) {
    for (; end >= 0 && end < index; word++) end = keys.indexOf("\n", end + 1);
    marked[3 * word + 2] = (marked[3 * word + 2] ?? 0) | wordTraits.blocked;
  }
  return marked;
}

/** A pack in memory. It can be opened through `read` at any stage. */
export class Draft {
  constructor(
    readonly manifest: Manifest,
    readonly files = new Map<string, Uint8Array>(),
    private readonly compress?: Compress,
  ) {}

  /** `order` has, for each of the pack's words, its place in the writer. */
  static async ofWords({ name, seed, writer, infos, negatives, ...rest }: WordsToPack) {
    const words = writer.size();
    const { blocked = "", scanned = words } = rest;
    const keys = spellingKeys(spellingsOf(writer));
    const marked = withBlocked(infos, keys, blocked);
    const order = new Int32Array(words).map((_, index) => index);
    const { clustered = false, compress } = rest;
    if (clustered) {
      for (const part of [order.subarray(0, coreWords), order.subarray(coreWords, scanned)])
        part.set(writer.cluster(part, clusterWords, seed));
    }
    // All words past the first shard or the clusters are alphabetical, the rare ones apart.
    const sortedFrom = clustered ? scanned : Math.min(commonWords, scanned);
    let [nextScanned, nextRare] = [sortedFrom, scanned];
    for (const index of writer.sorted(new TextEncoder().encode(keys))) {
      if (index >= sortedFrom) order[index < scanned ? nextScanned++ : nextRare++] = index;
    }
    const textAt = (id: number) => String(writer.word(order[id] as number));
    const keyAt = (id: number) => spellingKey(textAt(id));
    const infosOf = (indices: Int32Array) => {
      const own = new Uint8Array(3 * indices.length);
      indices.forEach((index, at) => {
        for (let field = 0; field < 3; field++)
          own[3 * at + field] = marked[3 * index + field] ?? 0;
      });
      return own;
    };

    const manifest: Manifest = {
      ...{ format: "relata-pack", version: packVersion, name, hash: "", seed, words },
      ...{ dimensions: writer.dimensions(), precision: writer.exact() ? "float" : "4-bit" },
      ...{ wordShards: [], linkShards: [], parts: {}, relations: [], negatives },
    };
    const draft = new Draft(manifest, new Map(), compress);
    const size = Math.max(leastShardWords, Math.ceil(scanned / wordShards));
    const rareShards: Manifest["wordShards"] = [];
    if (scanned < words) manifest.rareShards = rareShards;
    for (let start = 0, end = 0; start < words; start = end) {
      const rare = start >= scanned;
      const alphabetical = rare || (!clustered && start > 0);
      const last = rare ? words : scanned;
      const wanted = rare
        ? rareShardWords
        : clustered
          ? clusterWords
          : start > 0
            ? size
            : commonWords;
      end = Math.min(last, start + wanted);
      // Words with one key share a shard, so that one fetch finds them all.
      while (alphabetical && end < last && keyAt(end) === keyAt(end - 1)) end++;
      const indices = order.slice(start, end);
      const stored = await draft.add("words", writer.write(start, indices, infosOf(indices), rare));
      (rare ? rareShards : manifest.wordShards).push({
        ...stored,
        start,
        from: alphabetical && start > commonWords && start !== scanned ? keyAt(start) : "",
      });
    }
    if (clustered) {
      const indices = order.slice(0, scanned);
      const own = infosOf(indices);
      const centres = await draft.add("centres", writer.writeCentres(indices, own, clusterWords));
      manifest.clusters = { size: clusterWords, core: coreWords, centres };
      await draft.addSpellings(
        Array.from(indices, (_, id) => ({
          id,
          text: textAt(id),
          key: keyAt(id),
          frequency: own[3 * id] as number,
          blocked: ((own[3 * id + 2] as number) & wordTraits.blocked) !== 0,
        })),
      );
    }
    return { draft, order };
  }

  private async addSpellings(entries: Entry[]): Promise<void> {
    entries.sort((a, b) => (a.key === b.key ? 0 : a.key < b.key ? -1 : 1));
    this.manifest.spellingShards = [];
    for (let start = 0, end = 0; start < entries.length; start = end) {
      end = Math.min(entries.length, start + spellingsPerShard);
      while (entries[end]?.key === entries[end - 1]?.key) end++;
      const stored = await this.add("spellings", writeSpellings(entries.slice(start, end)));
      const from = start > 0 ? (entries[start] as Entry).key : "";
      this.manifest.spellingShards.push({ ...stored, from });
    }
  }

  /** One row for each of the pack's words: word, kind, source and level of each link in turn. */
  async addLinks(core: Core, rows: Int32Array[]): Promise<void> {
    const { clusters, rareShards } = this.manifest;
    const often = clusters ? (rareShards?.[0]?.start ?? rows.length) : 0;
    for (let start = 0, end = 0; start < rows.length; start = end) {
      const most = start < often ? scannedLinksPerShard : linksPerShard;
      for (let links = 0; end < rows.length && links < most; end++) {
        links += (rows[end] as Int32Array).length / 4;
      }
      const stored = await this.add("links", core.writeLinks(start, rows.slice(start, end)));
      this.manifest.linkShards.push({ ...stored, start });
    }
  }

  /** Replaces what is learned with a store's, which has loaded the parts that learning changes. */
  async setLearned(store: Store): Promise<void> {
    this.manifest.relations = store.relations;
    this.manifest.version = packVersion;
    for (const [index, part] of parts.entries()) {
      if (!store.pack.holds(index)) continue;
      this.manifest.parts = {
        ...this.manifest.parts,
        [part]: await this.add(part, store.pack.write(index)),
      };
    }
    if (!this.manifest.clusters) return;
    const described = store.pack.holds(parts.indexOf("profiles")) ? store.relations : [];
    this.manifest.relationFiles = await Promise.all(
      described.map((_, index) => this.add("relation", store.pack.writeRelation(index))),
    );
  }

  readonly read: PackReader = async (file) => {
    if (file === manifestFile) {
      this.manifest.hash = await manifestHash(this.manifest);
      return writeManifest(this.manifest);
    }
    const bytes = this.files.get(file);
    if (!bytes) throw new Error("there is no such file");
    return bytes;
  };

  /** The names to save, the manifest last. */
  names(): string[] {
    return [...fileNames(this.manifest), manifestFile];
  }

  private async add(kind: FileKind, plain: Uint8Array): Promise<Stored> {
    const packed = this.compress?.(plain) ?? plain;
    const bytes = packed.length < 0.92 * plain.length ? packed : plain;
    const stored = { hash: await hashOf(bytes), bytes: bytes.length };
    this.files.set(fileName(kind, stored), bytes);
    return stored;
  }
}
