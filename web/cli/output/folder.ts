// Changes to a folder: one process at a time, and each file whole or not at all.

import { randomUUID } from "node:crypto";
import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";

export type Content = string | Uint8Array;

/** A process's lock on a folder is a hidden folder there, in which it also prepares its files. */
const lockOf = (folder: string, pid = process.pid) => resolve(folder, `.relata-${pid}`);
/** A pack has thousands of files, and a disk flushes several in the time of one. */
const filesAtOnce = 64;
const held = new Set<string>();

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Another process that has or wants the lock. What a killed one left is cleared. */
function rivalIn(folder: string): number | undefined {
  for (const name of readdirSync(folder)) {
    const pid = Number(name.match(/^\.relata-(\d+)$/)?.[1] ?? process.pid);
    if (pid === process.pid) continue;
    if (isRunning(pid)) return pid;
    rmSync(lockOf(folder, pid), { recursive: true, force: true });
  }
  return undefined;
}

/** Waits for its turn at the folder. One that was made for the work goes again if it stays empty. */
export async function withLock<T>(folder: string, work: () => T | Promise<T>): Promise<T> {
  const lock = lockOf(folder);
  if (held.has(lock)) return work();
  let made: string | undefined;
  for (let tries = 1; ; tries++) {
    made = mkdirSync(folder, { recursive: true }) ?? made;
    try {
      mkdirSync(lock, { recursive: true });
    } catch (error) {
      throw Object.assign(error as Error, { path: folder });
    }
    const rival = rivalIn(folder);
    if (rival === undefined) break;
    rmSync(lock, { recursive: true });
    if (tries === 20) console.error(`Waiting for the process that holds ${lockOf(folder, rival)}`);
    await setTimeout(100 * Math.random());
  }
  held.add(lock);
  try {
    return await work();
  } finally {
    held.delete(lock);
    rmSync(lock, { recursive: true, force: true });
    if (made && readdirSync(folder).length === 0) rmdirSync(folder);
  }
}

/** A file that is on the disk already, in the lock of the folder that it is for. */
export interface Spooled {
  spool: string;
}

/** Writes text that is too large to hold. Needs the folder's lock. */
export function spooled(folder: string, name: string, parts: Iterable<string>): Spooled {
  const spool = join(lockOf(folder), randomUUID());
  const file = openSync(spool, "w");
  try {
    for (const part of parts) writeFileSync(file, part);
    fsyncSync(file);
  } catch (error) {
    throw Object.assign(error as Error, { path: join(folder, name) });
  } finally {
    closeSync(file);
  }
  return { spool };
}

/** Every file is on the disk before the first takes its place, and they do so in order. */
export function replaceFiles(
  folder: string,
  files: Iterable<[string, Content | Spooled]>,
): Promise<void> {
  return withLock(folder, async () => {
    const prepare = async ([name, content]: [string, Content | Spooled], at: number) => {
      const [draft, path] = [join(lockOf(folder), `${at}`), join(folder, name)];
      try {
        mkdirSync(dirname(path), { recursive: true });
        if (typeof content === "object" && "spool" in content)
          return [content.spool, path] as const;
        await writeFile(draft, content, { flush: true });
      } catch (error) {
        throw Object.assign(error as Error, { path });
      }
      return [draft, path] as const;
    };
    const all = [...files];
    const moves: (readonly [string, string])[] = [];
    for (let first = 0; first < all.length; first += filesAtOnce) {
      const batch = all
        .slice(first, first + filesAtOnce)
        .map((file, at) => prepare(file, first + at));
      // After a failure the drafts are cleared, so none may still be on its way.
      await Promise.allSettled(batch);
      moves.push(...(await Promise.all(batch)));
    }
    for (const [draft, path] of moves) renameSync(draft, path);
  });
}
