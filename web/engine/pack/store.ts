// A pack in the module, and the loading of its files as they come to be needed.

import { partFollows } from "../../../build/wasm/lists.ts";
import type { Pack } from "../../../build/wasm/relata.mjs";
import type { Core } from "../core.ts";
import { RelataError } from "../errors.ts";
import type { PackReader, Progress, RelationInfo } from "../types.ts";
import {
  everyWordShard,
  type FileKind,
  fileName,
  hashOf,
  type Manifest,
  manifestFile,
  type Part,
  parseManifest,
  parts,
  type Stored,
} from "./manifest.ts";

const parallelReads = 6;

const follows: Partial<Record<Part, Part>> = partFollows;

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

/** Calls `use` on a file's bytes. A copy that fails is fetched once more, past any cache. */
async function withRetry<Value>(
  read: PackReader,
  name: string,
  use: (bytes: Uint8Array) => Promise<Value>,
): Promise<Value> {
  const attempt = async (fresh: boolean): Promise<Value> => {
    const bytes = await read(name, fresh).catch((cause: Error) => {
      if (cause instanceof RelataError) throw cause;
      throw new RelataError("download", `The pack's ${name} could not be read: ${cause.message}`);
    });
    return use(bytes);
  };
  return attempt(false).catch(() => attempt(true));
}

export class Store {
  /** The pack's own, then any that were taught. */
  relations: RelationInfo[];
  /** The scanned ones, then the rare. */
  readonly wordShards: Manifest["wordShards"];
  /** The numbers of the word shards that have arrived. */
  readonly loadedWords = new Set<number>();
  private allWords = false;
  private readonly loads = new Map<Stored, Promise<void>>();

  private constructor(
    readonly core: Core,
    readonly pack: Pack,
    readonly manifest: Manifest,
    readonly read: PackReader,
  ) {
    this.relations = [...manifest.relations];
    this.wordShards = everyWordShard(manifest);
  }

  static async open(core: Core, read: PackReader): Promise<Store> {
    const manifest = await withRetry(read, manifestFile, parseManifest);
    const { words, rareShards, dimensions, precision } = manifest;
    const pack = new core.Pack(
      words,
      rareShards?.[0]?.start ?? words,
      dimensions,
      precision === "float",
    );
    return new Store(core, pack, manifest, read);
  }

  /** The pack as its files have it, without what was taught since. Words and links are shared. */
  untaught(hash: string): Store {
    return Object.assign(Object.create(this), {
      pack: this.pack.unlearned(),
      manifest: { ...this.manifest, hash },
      relations: [...this.manifest.relations],
      loads: new Map(),
      needWordShard: this.needWordShard.bind(this),
      needLinkShard: this.needLinkShard.bind(this),
    });
  }

  /** A store of the same words and links, with nothing learned. */
  async unlearned(): Promise<Store> {
    await this.needWordsAndLinks();
    const manifest = { ...this.manifest, parts: {}, relations: [] };
    const store = new Store(this.core, this.pack.unlearned(), manifest, this.read);
    for (const [file, load] of this.loads) store.loads.set(file, load);
    for (const shard of this.loadedWords) store.loadedWords.add(shard);
    store.allWords = true;
    return store;
  }

  /** Whether the part is in the pack, or has been learned since it was opened. */
  has(part: Part): boolean {
    const there = part in this.manifest.parts || this.pack.holds(parts.indexOf(part));
    return there && this.relations.length > 0;
  }

  /** Whether every scanned word has arrived. */
  get hasAllWords(): boolean {
    return this.allWords;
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
    return this.load("words", this.wordShards[shard], (bytes) => {
      this.pack.addWords(bytes);
      this.loadedWords.add(shard);
      this.allWords ||= this.manifest.wordShards.every((_, each) => this.loadedWords.has(each));
    });
  }

  async needWords(ids: Iterable<number>): Promise<void> {
    const shardOf = (id: number) => lastWhere(this.wordShards, ({ start }) => start <= id);
    await Promise.all(Array.from(ids, (id) => this.needWordShard(shardOf(id))));
  }

  /** Every scanned word. */
  async needAllWords(onProgress?: Progress): Promise<void> {
    const shards = this.manifest.wordShards;
    const total = shards.reduce((sum, { bytes }) => sum + bytes, 0);
    let done = 0;
    await inParallel(this.hasAllWords ? 0 : shards.length, async (shard) => {
      await this.needWordShard(shard);
      done += shards[shard]?.bytes ?? 0;
      if (done < total) onProgress?.(done, total);
    });
    onProgress?.(total, total);
  }

  /** The links of loaded words, and of the stems that share theirs. */
  async needLinks(ids: Iterable<number>): Promise<void> {
    const load = (id: number) =>
      this.needLinkShard(lastWhere(this.manifest.linkShards, ({ start }) => start <= id));
    await Promise.all(
      Array.from(new Set(ids), async (id) => {
        await load(id);
        const stem = this.pack.stem(id);
        if (stem >= 0) await load(stem);
      }),
    );
  }

  /** All of them, the rare ones too. */
  async needWordsAndLinks(): Promise<void> {
    await Promise.all([
      inParallel(this.wordShards.length, (shard) => this.needWordShard(shard)),
      inParallel(this.manifest.linkShards.length, (shard) => this.needLinkShard(shard)),
    ]);
  }

  /** Parts that the pack lacks are passed over. */
  async need(...wanted: Part[]): Promise<void> {
    await Promise.all(
      wanted.map((part) => {
        const earlier = follows[part];
        const use = (bytes: Uint8Array) => this.pack.read(parts.indexOf(part), bytes);
        return this.load(part, this.manifest.parts[part], use, () => earlier && this.need(earlier));
      }),
    );
  }

  private needLinkShard(shard: number): Promise<void> {
    return this.load("links", this.manifest.linkShards[shard], (bytes) =>
      this.pack.addLinks(bytes),
    );
  }

  /** Loads a file once. One that failed is tried again by the next call. */
  private load(
    kind: FileKind,
    stored: Stored | undefined,
    use: (bytes: Uint8Array) => void,
    after?: () => Promise<void> | undefined,
  ): Promise<void> {
    if (!stored) return Promise.resolve();
    let load = this.loads.get(stored);
    if (load) return load;
    const name = fileName(kind, stored);
    const fail = (why: string) => new RelataError("download", `The pack's ${name} ${why}.`);
    const checked = withRetry(this.read, name, async (bytes) => {
      if (bytes.length !== stored.bytes) {
        throw fail(`is cut short or damaged: it has ${bytes.length} of ${stored.bytes} bytes`);
      }
      if ((await hashOf(bytes)) !== stored.hash) throw fail("is damaged: its hash is wrong");
      return bytes;
    });
    load = Promise.all([checked, after?.()]).then(([bytes]) => {
      try {
        use(bytes);
      } catch (error) {
        throw fail(`cannot be used: ${(error as Error).message}`);
      }
    });
    this.loads.set(stored, load);
    load.catch(() => this.loads.delete(stored));
    return load;
  }
}

/** A few at a time, so that a question's own files need not wait behind all the rest. */
async function inParallel(count: number, work: (index: number) => Promise<void>): Promise<void> {
  let next = 0;
  const lane = async (): Promise<void> => {
    while (next < count) await work(next++);
  };
  await Promise.all(Array.from({ length: parallelReads }, lane));
}
