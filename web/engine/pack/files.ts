// Fetches a pack's files: each once, checked, and a question's own before any others.

import { unzlibSync } from "fflate";
import { RelataError } from "../errors.ts";
import type { PackReader } from "../types.ts";
import type { Bundle, BundleReader } from "./bundles.ts";
import { type FileKind, fileName, hashOf, type Stored } from "./manifest.ts";

/** Browsers open six connections to a host. One stays free for a question. */
const bulkLanes = 5;
/** The first byte of a zlib stream, which no other file of a pack starts with. */
const zlibMark = 0x78;

/** Calls `use` on a file's bytes. A copy that fails is fetched once more, past any cache. */
export async function withRetry<Value>(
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

/** Runs `work` for each number below `count`, so many at a time. After a failure no more start. */
export async function inLanes(
  lanes: number,
  count: number,
  work: (index: number) => Promise<void>,
): Promise<void> {
  let next = 0;
  const lane = async (): Promise<void> => {
    try {
      while (next < count) await work(next++);
    } finally {
      next = count;
    }
  };
  await Promise.all(Array.from({ length: Math.min(lanes, count) }, lane));
}

export class Files {
  private readonly loads: Map<Stored, Promise<void>>;
  private readonly arrived: Set<Stored>;
  /** The loads that `inBulk` did not start. */
  private readonly urgent = new Set<Promise<void>>();
  private startingBulk = false;
  /** What bundles will bring. A file whose bundle fails is read by itself. */
  private readonly expected = new Map<Stored, Promise<Uint8Array | undefined>>();

  /** What `earlier` has loaded counts as loaded. */
  constructor(
    private readonly read: PackReader,
    earlier?: Files,
  ) {
    this.loads = new Map(earlier?.loads);
    this.arrived = new Set(earlier?.arrived);
  }

  /** Fetches a bundle from which `load` will cut its files, unless most of them are on their way. */
  expect(bundle: Bundle, readBundle: BundleReader): void {
    const missing = bundle.members.filter(({ stored }) => !this.loads.has(stored));
    if (3 * missing.length < bundle.members.length) return;
    const joined = bundle
      .name()
      .then(readBundle)
      .catch(() => undefined);
    for (const { stored, offset } of missing) {
      const cut = joined.then((bytes) => bytes?.subarray(offset, offset + stored.bytes));
      this.expected.set(stored, cut);
    }
  }

  /** True also of a file that the pack lacks. */
  has(stored: Stored | undefined): boolean {
    return !stored || this.arrived.has(stored);
  }

  /** Gives a file to `use`, once, and only `after` others. One that failed is tried again. */
  load(
    kind: FileKind,
    stored: Stored | undefined,
    use: (bytes: Uint8Array) => void,
    after?: () => Promise<void>,
  ): Promise<void> {
    if (!stored) return Promise.resolve();
    const started = this.loads.get(stored);
    if (started) return started;
    const name = fileName(kind, stored);
    const fail = (why: string) => new RelataError("download", `The pack's ${name} ${why}.`);
    const bundled = this.expected.get(stored);
    this.expected.delete(stored);
    const read: PackReader = bundled
      ? async (file, fresh) => (fresh ? undefined : await bundled) ?? this.read(file, fresh)
      : this.read;
    const checked = withRetry(read, name, async (bytes) => {
      if (bytes.length !== stored.bytes) {
        throw fail(`is cut short or damaged: it has ${bytes.length} of ${stored.bytes} bytes`);
      }
      if ((await hashOf(bytes)) !== stored.hash) throw fail("is damaged: its hash is wrong");
      return bytes;
    });
    const load = Promise.all([checked, after?.()]).then(([bytes]) => {
      try {
        use(bytes[0] === zlibMark ? unzlibSync(bytes) : bytes);
      } catch (error) {
        throw fail(`cannot be used: ${(error as Error).message}`);
      }
      this.arrived.add(stored);
    });
    this.loads.set(stored, load);
    if (!this.startingBulk) this.urgent.add(load);
    load.catch(() => this.loads.delete(stored)).then(() => this.urgent.delete(load));
    return load;
  }

  /** Runs `load` for each number below `count`, a few at a time, and only while nothing else loads. */
  inBulk(count: number, load: (index: number) => Promise<void>, lanes = bulkLanes): Promise<void> {
    return inLanes(lanes, count, async (index) => {
      while (this.urgent.size > 0) await Promise.allSettled(this.urgent);
      this.startingBulk = true;
      const loading = load(index);
      this.startingBulk = false;
      await loading;
    });
  }
}
