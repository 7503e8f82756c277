// The receiver's folder: DIR/<experiment>/<file>, with its own bookkeeping in DIR/.relata.

import { randomUUID } from "node:crypto";
import { mkdir, open, readdir, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";

/** A file takes at least a block, so a flood of tiny ones counts for what it costs. */
const block = 4096;

const abandonedMs = 3_600_000;

/** No client may name a file with "~", so only partial files are ever replaced or removed. */
const partialOf = (path: string): string => path.replace(/(\.json)?$/, "~unfinished$1");

export class FolderFull extends Error {}

/** Makes a new or renamed entry survive a power cut. Windows has no such call, and needs none. */
async function syncFolder(path: string): Promise<void> {
  if (process.platform === "win32") return;
  const folder = await open(path, "r");
  await folder.sync().finally(() => folder.close());
}

/** Writes and flushes, and gives the file's size afterwards. */
async function writeSynced(path: string, flag: "wx" | "a", data: string): Promise<number> {
  const file = await open(path, flag, 0o600);
  try {
    await file.writeFile(data);
    await file.sync();
    return (await file.stat()).size;
  } finally {
    await file.close();
  }
}

const sizeOf = (path: string): Promise<number | undefined> =>
  stat(path).then(
    ({ size }) => size,
    (error) => (error.code === "ENOENT" ? undefined : Promise.reject(error)),
  );

export class Folder {
  #used = 0;
  readonly #busy = new Map<string, Promise<unknown>>();

  private constructor(
    readonly path: string,
    private readonly limit: number,
  ) {}

  /** `limit` is in bytes, and counts what the folder already holds. */
  static async open(path: string, limit: number): Promise<Folder> {
    const folder = new Folder(path, limit);
    await folder.#prepare();
    for (const name of await readdir(folder.#own("incoming"))) {
      // What a killed receiver left half-written was never acknowledged. A live one's is recent.
      const file = folder.#own("incoming", name);
      const changed = await stat(file).then(
        ({ mtimeMs }) => mtimeMs,
        () => 0,
      );
      if (Date.now() - changed > abandonedMs) await rm(file, { force: true });
    }
    await folder.#measure();
    return folder;
  }

  /** True if the folder was not there: it is new, or somebody has moved it away. */
  async #prepare(): Promise<boolean> {
    const make = (name: string) => mkdir(this.#own(name), { recursive: true, mode: 0o700 });
    const made = [await make("incoming"), await make("turns")].some(Boolean);
    if (made) await syncFolder(dirname(this.path));
    return made;
  }

  async #measure(): Promise<void> {
    let used = 0;
    for (const name of await readdir(this.path, { recursive: true })) {
      used += Math.max(block, (await sizeOf(join(this.path, name))) ?? 0);
    }
    this.#used = used;
  }

  #own(...names: string[]): string {
    return join(this.path, ".relata", ...names);
  }

  #reserve(bytes: number): void {
    if (this.#used + bytes > this.limit) throw new FolderFull();
    this.#used += bytes;
  }

  /** Work on one path happens one piece at a time. Some file systems ignore case. */
  async #inTurn<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
    const key = path.toLowerCase();
    const prepared = async () => {
      if (await this.#prepare()) await this.#measure();
      return work();
    };
    const turn = (this.#busy.get(key) ?? Promise.resolve()).then(prepared, prepared);
    this.#busy.set(key, turn);
    try {
      return await turn;
    } finally {
      if (this.#busy.get(key) === turn) this.#busy.delete(key);
    }
  }

  /** Puts a whole file in place, over one of `replaced` bytes if there is one. */
  async #put(path: string, data: string, replaced?: number): Promise<void> {
    const size =
      Math.max(block, Buffer.byteLength(data)) - (replaced ? Math.max(block, replaced) : 0);
    const incoming = this.#own("incoming", randomUUID());
    this.#reserve(size);
    try {
      await writeSynced(incoming, "wx", data);
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      await rename(incoming, path);
    } catch (error) {
      this.#used -= size;
      await rm(incoming, { force: true });
      throw error;
    }
  }

  /** Never overwrites. Either way, a whole file of that name is on disk when this resolves. */
  add(experiment: string, name: string, data: string): Promise<"added" | "exists"> {
    const path = join(this.path, experiment, name);
    return this.#inTurn(path, async () => {
      const exists = (await sizeOf(path)) !== undefined;
      if (!exists) await this.#put(path, data);
      // Also when it exists: an earlier receiver may have died just before this point.
      await Promise.all([syncFolder(dirname(path)), syncFolder(this.path)]);
      const partial = await sizeOf(partialOf(path));
      if (partial !== undefined) {
        await rm(partialOf(path));
        this.#used -= Math.max(block, partial);
      }
      return exists ? "exists" : "added";
    });
  }

  /** Keeps the longest state so far of a file that is still to come, until it comes. */
  keepPartial(experiment: string, name: string, data: string): Promise<void> {
    const path = join(this.path, experiment, name);
    return this.#inTurn(path, async () => {
      if ((await sizeOf(path)) !== undefined) return;
      const there = await sizeOf(partialOf(path));
      // Requests may overtake each other, and a run only grows.
      if (Buffer.byteLength(data) <= (there ?? 0)) return;
      await this.#put(partialOf(path), data, there);
    });
  }

  /** Counts from 0, across restarts. The count is a file's length, so no crash can garble it. */
  takeTurn(experiment: string): Promise<number> {
    const path = this.#own("turns", experiment);
    return this.#inTurn(path, async () => {
      this.#reserve((await sizeOf(path)) === undefined ? block : 1);
      return (await writeSynced(path, "a", ".")) - 1;
    });
  }
}
