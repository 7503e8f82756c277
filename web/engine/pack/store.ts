// A pack in the module, and the loading of its files as they come to be needed.

import { partFollows } from "../../../build/wasm/lists.ts";
import type { Pack } from "../../../build/wasm/relata.mjs";
import type { Core } from "../core.ts";
import type { PackReader, Progress, RelationInfo } from "../types.ts";
import { type Bundle, type BundleReader, bundlesOf } from "./bundles.ts";
import { Files, inLanes, withRetry } from "./files.ts";
import {
  everyWordShard,
  type Manifest,
  manifestFile,
  type Part,
  parseManifest,
  parts,
} from "./manifest.ts";
import { type Entry, readSpellings } from "./spellings.ts";

/** Few, so that a later question need not wait behind all of the core. */
const coreLanes = 3;

/** Bundles are large, and more at once would crowd a question out of a slow link. */
const bundleLanes = 3;

/** Shards between two reports to a watcher, which may be on another thread. */
const reportEvery = 8;

/** The last of the sorted shards that `begins` holds for, or else the first. */
export function lastWhere<Shard>(shards: Shard[], begins: (shard: Shard) => boolean): number {
  let low = 0;
  for (let high = shards.length; high - low > 1; ) {
    const middle = (low + high) >> 1;
    if (begins(shards[middle] as Shard)) low = middle;
    else high = middle;
  }
  return low;
}

export class Store {
  /** The pack's own, then any that were taught. */
  relations: RelationInfo[];
  /** The scanned ones, then the rare. */
  readonly wordShards: Manifest["wordShards"];
  /** The numbers of the word shards that have arrived. */
  readonly loadedWords = new Set<number>();
  /** The shards of spellings that have arrived, by number. */
  readonly spellings = new Map<number, Entry[]>();
  /** Told how any download of all the scanned words goes. One that fails is reported as over. */
  watcher?: Progress;
  private scannedShards = 0;

  private constructor(
    readonly core: Core,
    readonly pack: Pack,
    readonly manifest: Manifest,
    readonly read: PackReader,
    private readonly files = new Files(read),
    private readonly readBundle?: BundleReader,
  ) {
    this.relations = [...manifest.relations];
    this.wordShards = everyWordShard(manifest);
  }

  static async open(core: Core, read: PackReader, readBundle?: BundleReader): Promise<Store> {
    const manifest = await withRetry(read, manifestFile, parseManifest);
    const { words, rareShards, dimensions, precision, clusters } = manifest;
    const pack = new core.Pack(
      words,
      rareShards?.[0]?.start ?? words,
      dimensions,
      precision === "float",
    );
    if (clusters) pack.setClusters(clusters.size, clusters.core);
    return new Store(core, pack, manifest, read, new Files(read), readBundle);
  }

  /** The pack as its files have it, without what was taught since. Words and links are shared. */
  untaught(hash: string): Store {
    return Object.assign(Object.create(this), {
      pack: this.pack.unlearned(),
      manifest: { ...this.manifest, hash },
      relations: [...this.manifest.relations],
      files: new Files(this.read),
      needWordShard: this.needWordShard.bind(this),
      needCentres: this.needCentres.bind(this),
      needCore: this.needCore.bind(this),
      needAllWords: this.needAllWords.bind(this),
      hasCore: this.hasCore.bind(this),
      needLinkShard: this.needLinkShard.bind(this),
    });
  }

  /** A store of the same words and links, with nothing learned. */
  async unlearned(): Promise<Store> {
    await this.needWordsAndLinks();
    const manifest = { ...this.manifest, parts: {}, relations: [], relationFiles: undefined };
    const files = new Files(this.read, this.files);
    const store = new Store(this.core, this.pack.unlearned(), manifest, this.read, files);
    for (const shard of this.loadedWords) store.loadedWords.add(shard);
    for (const [shard, entries] of this.spellings) store.spellings.set(shard, entries);
    store.scannedShards = this.scannedShards;
    return store;
  }

  /** Whether the part is in the pack, or has been learned since it was opened. */
  has(part: Part): boolean {
    const there = part in this.manifest.parts || this.pack.holds(parts.indexOf(part));
    return there && this.relations.length > 0;
  }

  /** Whether every scanned word has arrived. */
  get hasAllWords(): boolean {
    return this.scannedShards === this.manifest.wordShards.length && this.hasCore();
  }

  /** Whether all that `needCore` loads has arrived. */
  hasCore(): boolean {
    const { clusters, wordShards } = this.manifest;
    if (!clusters) return this.scannedShards === wordShards.length;
    const core = wordShards.slice(0, clusters.core / clusters.size);
    return [clusters.centres, ...core].every((file) => this.files.has(file));
  }

  /** Whether these parts have arrived, as far as the pack has them. */
  hasLoaded(wanted: Part[]): boolean {
    return wanted.every((part) => this.files.has(this.manifest.parts[part]));
  }

  /** How many words a search covers. The rest are rare. */
  get scanned(): number {
    return this.manifest.rareShards?.[0]?.start ?? this.manifest.words;
  }

  /** The first word of a shard and how many it has. */
  wordRange(shard: number): [start: number, count: number] {
    const [wordShards, words] = [this.wordShards, this.manifest.words];
    const start = wordShards[shard]?.start ?? words;
    return [start, (wordShards[shard + 1]?.start ?? words) - start];
  }

  needWordShard(shard: number): Promise<void> {
    return this.files.load("words", this.wordShards[shard], (bytes) => {
      this.pack.addWords(bytes);
      this.loadedWords.add(shard);
      if (shard < this.manifest.wordShards.length) this.scannedShards++;
    });
  }

  async needWords(ids: Iterable<number>): Promise<void> {
    await Promise.all(this.missingShards(ids).map((shard) => this.needWordShard(shard)));
  }

  /** The shards that these words are in, and that have not arrived. */
  missingShards(ids: Iterable<number>): number[] {
    const shards = Array.from(ids, (id) => lastWhere(this.wordShards, ({ start }) => start <= id));
    return [...new Set(shards)].filter((shard) => !this.loadedWords.has(shard));
  }

  needSpellings(shard: number): Promise<void> {
    return this.files.load("spellings", this.manifest.spellingShards?.[shard], (bytes) => {
      this.spellings.set(shard, readSpellings(bytes, this.scanned));
    });
  }

  /** The spelling of every scanned word, by the lighter way. */
  async needAllSpellings(): Promise<void> {
    const { spellingShards } = this.manifest;
    if (!spellingShards || this.hasAllWords) return this.needAllWords();
    await this.files.inBulk(spellingShards.length, (shard) => this.needSpellings(shard));
  }

  needCentres(): Promise<void> {
    return this.files.load("centres", this.manifest.clusters?.centres, (bytes) =>
      this.pack.readCentres(bytes),
    );
  }

  /** What any answer of `relata` may draw on. In a pack without clusters, that is every scanned word. */
  async needCore(): Promise<void> {
    const { clusters } = this.manifest;
    if (!clusters) return this.needAllWords();
    if (this.hasCore()) return;
    const runs = this.inRuns(clusters.core / clusters.size, (shard) => this.needWordShard(shard));
    await Promise.all([this.needCentres(), inLanes(coreLanes, runs.count, runs.load)]);
  }

  /** Every scanned word. */
  async needAllWords(onProgress?: Progress): Promise<void> {
    const shards = this.manifest.wordShards;
    const total = shards.reduce((sum, { bytes }) => sum + bytes, 0);
    let done = 0;
    await this.needCentres();
    if (!this.hasAllWords) {
      const load = async (shard: number) => {
        const known = this.loadedWords.has(shard);
        await this.needWordShard(shard);
        done += shards[shard]?.bytes ?? 0;
        if (done < total) onProgress?.(done, total);
        if (!known && shard % reportEvery === 0) this.watcher?.(this.scannedShards, shards.length);
      };
      const runs = this.inRuns(shards.length, load);
      await this.files
        .inBulk(runs.count, runs.load, runs.lanes)
        .finally(() => this.watcher?.(1, 1));
    }
    onProgress?.(total, total);
  }

  /** The words, their links, and those of the stems that share theirs. */
  async needLinks(ids: Iterable<number>): Promise<void> {
    const load = (id: number) =>
      this.needLinkShard(lastWhere(this.manifest.linkShards, ({ start }) => start <= id));
    await Promise.all(
      Array.from(new Set(ids), async (id) => {
        await Promise.all([load(id), this.needWords([id])]);
        const stem = this.pack.stem(id);
        if (stem >= 0) await load(stem);
      }),
    );
  }

  /** All of them, the rare ones too. */
  async needWordsAndLinks(): Promise<void> {
    await this.needAllWords();
    await this.files.inBulk(this.wordShards.length, (shard) => this.needWordShard(shard));
    await this.files.inBulk(this.manifest.linkShards.length, (shard) => this.needLinkShard(shard));
  }

  /** Parts that the pack lacks are passed over. */
  async need(...wanted: Part[]): Promise<void> {
    await Promise.all(
      wanted.map((part) => {
        const use = (bytes: Uint8Array) => this.pack.read(parts.indexOf(part), bytes);
        return this.files.load(part, this.manifest.parts[part], use, () =>
          this.need(...partFollows[part]),
        );
      }),
    );
  }

  /** Whether the relation has a file of its own, which stands in for `relationParts`. */
  hasRelationFile(index: number): boolean {
    const { relationFiles, relations } = this.manifest;
    return relationFiles?.[index] !== undefined && relations[index] === this.relations[index];
  }

  needRelation(index: number): Promise<void> {
    return this.files.load("relation", this.manifest.relationFiles?.[index], (bytes) =>
      this.pack.readRelation(index, bytes),
    );
  }

  /** How to `load` the first scanned shards: a bundle at a time, or else one by one. */
  private inRuns(shards: number, load: (shard: number) => Promise<void>) {
    const { readBundle } = this;
    const bundles = bundlesOf(this.manifest).filter(
      ({ members }) => (members[0]?.shard ?? 0) < shards,
    );
    if (!readBundle || bundles.length === 0) return { count: shards, load };
    const loadBundle = async (index: number): Promise<void> => {
      const bundle = bundles[index] as Bundle;
      this.files.expect(bundle, readBundle);
      await Promise.all(bundle.members.map(({ shard }) => load(shard)));
    };
    return { count: bundles.length, load: loadBundle, lanes: bundleLanes };
  }

  private needLinkShard(shard: number): Promise<void> {
    return this.files.load("links", this.manifest.linkShards[shard], (bytes) =>
      this.pack.addLinks(bytes),
    );
  }
}
