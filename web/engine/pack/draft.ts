// Makes a pack's files.

import { wordTraits } from "../../../build/wasm/lists.ts";
import type { ShardWriter } from "../../../build/wasm/relata.mjs";
import { spellingKeys } from "../../text/normalise.ts";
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
} from "./manifest.ts";
import { sortByKeys } from "./sort-keys.ts";
import type { Store } from "./store.ts";

/** The words that every question loads. */
export const commonWords = 2000;
/** Small shards keep a first answer light; too many make the whole slow to fetch. */
const wordShards = 200;
const leastShardWords = 256;
const rareShardWords = 512;
const linksPerShard = 7000;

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
}

/** A pack in memory. It can be opened through `read` at any stage. */
export class Draft {
  constructor(
    readonly manifest: Manifest,
    readonly files = new Map<string, Uint8Array>(),
  ) {}

  /** `order` has, for each of the pack's words, its place in the writer. */
  static async ofWords({ name, seed, writer, infos, negatives, ...rest }: WordsToPack) {
    const words = writer.size();
    const { blocked = "", scanned = words } = rest;
    const keys = spellingKeys(writer.spellings()).split("\n");
    const listed = blocked.match(/[a-z]+/g)?.join("|") ?? "(?!)";
    const pattern = new RegExp(`(?:^|[^a-z])(?:${listed})(?![a-z])`);
    const order = new Int32Array(words);
    const marked = infos.slice();
    keys.forEach((key, index) => {
      order[index] = index;
      if (pattern.test(key))
        marked[3 * index + 2] = (infos[3 * index + 2] ?? 0) | wordTraits.blocked;
    });
    sortByKeys(order.subarray(commonWords, scanned), keys);
    sortByKeys(order.subarray(scanned), keys);
    const keyAt = (id: number) => keys[order[id] as number] as string;

    const draft = new Draft({
      ...{ format: "relata-pack", version: packVersion, name, hash: "", seed, words },
      ...{ dimensions: writer.dimensions(), precision: writer.exact() ? "float" : "4-bit" },
      ...{ wordShards: [], linkShards: [], parts: {}, relations: [], negatives },
    });
    const size = Math.max(leastShardWords, Math.ceil(scanned / wordShards));
    const rareShards: Manifest["wordShards"] = [];
    if (scanned < words) draft.manifest.rareShards = rareShards;
    for (let start = 0, end = 0; start < words; start = end) {
      const rare = start >= scanned;
      const last = rare ? words : scanned;
      end = Math.min(last, start === 0 ? commonWords : start + (rare ? rareShardWords : size));
      // Words with one key share a shard, so that one fetch finds them all.
      while (start > 0 && end < last && keyAt(end) === keyAt(end - 1)) end++;
      const indices = order.slice(start, end);
      const own = new Uint8Array(3 * indices.length);
      indices.forEach((index, at) => {
        for (let field = 0; field < 3; field++)
          own[3 * at + field] = marked[3 * index + field] ?? 0;
      });
      const stored = await draft.add("words", writer.write(start, indices, own, rare));
      (rare ? rareShards : draft.manifest.wordShards).push({
        ...stored,
        start,
        from: start > commonWords && start !== scanned ? keyAt(start) : "",
      });
    }
    return { draft, order };
  }

  /** One row for each of the pack's words: word, kind, source and level of each link in turn. */
  async addLinks(core: Core, rows: Int32Array[]): Promise<void> {
    for (let start = 0, end = 0; start < rows.length; start = end) {
      for (let links = 0; end < rows.length && links < linksPerShard; end++) {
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
  }

  readonly read: PackReader = async (file) => {
    if (file === manifestFile) {
      this.manifest.hash = await manifestHash(this.manifest);
      return new TextEncoder().encode(JSON.stringify(this.manifest));
    }
    const bytes = this.files.get(file);
    if (!bytes) throw new Error("there is no such file");
    return bytes;
  };

  /** The names to save, the manifest last. */
  names(): string[] {
    return [...fileNames(this.manifest), manifestFile];
  }

  private async add(kind: FileKind, bytes: Uint8Array): Promise<Stored> {
    const stored = { hash: await hashOf(bytes), bytes: bytes.length };
    this.files.set(fileName(kind, stored), bytes);
    return stored;
  }
}
