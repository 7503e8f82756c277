// The receiver's folder: DIR/<experiment>/<file>, with its own bookkeeping in DIR/.relata.

import { randomUUID } from "node:crypto";
import { mkdir, open, readdir, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";

/** A file takes at least a block, so a flood of tiny ones counts for what it costs. */
const block = 4096;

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
    // What a killed receiver left half-written was never acknowledged.
    await rm(folder.#own("incoming"), { recursive: true, force: true });
    for (const name of ["incoming", "turns"]) {
      await mkdir(folder.#own(name), { recursive: true, mode: 0o700 });
    }
    await syncFolder(dirname(path));
    for (const name of await readdir(path, { recursive: true })) {
      folder.#used += Math.max(block, (await sizeOf(join(path, name))) ?? 0);
    }
    return folder;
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
    const turn = (this.#busy.get(key) ?? Promise.resolve()).then(work, work);
    this.#busy.set(key, turn);
    try {
      return await turn;
    } finally {
      if (this.#busy.get(key) === turn) this.#busy.delete(key);
    }
  }

  /** Never overwrites. Either way, a whole file of that name is on disk when this resolves. */
  add(experiment: string, name: string, data: string): Promise<"added" | "exists"> {
    const folder = join(this.path, experiment);
    const path = join(folder, name);
    return this.#inTurn(path, async () => {
      const exists = (await sizeOf(path)) !== undefined;
      if (!exists) {
        const size = Math.max(block, Buffer.byteLength(data));
        const incoming = this.#own("incoming", randomUUID());
        this.#reserve(size);
        try {
          await writeSynced(incoming, "wx", data);
          await mkdir(folder, { recursive: true, mode: 0o700 });
          await rename(incoming, path);
        } catch (error) {
          this.#used -= size;
          await rm(incoming, { force: true });
          throw error;
        }
      }
      // Also when it exists: an earlier receiver may have died just before this point.
      await Promise.all([syncFolder(folder), syncFolder(this.path)]);
      return exists ? "exists" : "added";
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
