// Runs kept, sealed, in the browser of a computer that many people use in turn.

import * as v from "valibot";
import { count, formatFields, parseFormat } from "../../formats/versioned.ts";
import { Refusal, type Route } from "../outbox.ts";
import type { Run } from "../run.ts";
import { type Lock, Opener, seal } from "../seal.ts";
import { parseSession, type Session } from "../session.ts";
import type { Store } from "../store.ts";

const turnsFormat = { format: "relata-turns", version: 1 } as const;
const turnsSchema = v.object({ ...formatFields(turnsFormat), taken: count });

const stateName = ({ run, at }: Session): string => `${run.id}/${at}`;

export function deviceRoute(store: Store, prefix: string): Route {
  return {
    async takeTurn() {
      const { taken } = await store.update(`${prefix}turns`, (stored) => ({
        ...turnsFormat,
        taken: stored ? parseFormat(turnsSchema, turnsFormat, stored, "counter").taken + 1 : 1,
      }));
      return taken - 1;
    },
    async send(session) {
      const { run, lock } = session;
      try {
        if (!lock) throw new Error("The run has no lock.");
        const sealed = await seal(run, lock);
        await store.update(`${prefix}sealed/${stateName(session)}`, (stored) => stored ?? sealed);
        return "stored";
      } catch (error) {
        throw new Refusal(`This browser could not store the answers. ${(error as Error).message}`);
      }
    },
  };
}

/** How many runs would be lost if the browser cleared its storage now. Needs no passphrase. */
export async function neverDownloaded(store: Store, prefix: string): Promise<number> {
  const names = async (folder: string) =>
    (await store.entries(prefix + folder)).map(([key]) => key.slice(prefix.length + folder.length));
  const open = (await store.entries(`${prefix}session/`))
    .map(([, stored]) => parseSession(stored))
    .flatMap((session) => (session.receipt ? [] : stateName(session)));
  const downloaded = new Set(await names("downloaded/"));
  return new Set([...open, ...(await names("sealed/"))].filter((name) => !downloaded.has(name)))
    .size;
}

export interface DeviceContents {
  runs: Run[];
  /** Runs stored under another passphrase. */
  locked: number;
  problems: string[];
  noteDownload(): Promise<void>;
  /** Deletes exactly `runs`. One that has gone further since they were read stays. */
  erase(): Promise<void>;
}

/** Everything on this device that the passphrase opens, unfinished runs included. */
export async function openDevice(
  store: Store,
  prefix: string,
  lock: Lock,
  passphrase: string,
): Promise<DeviceContents> {
  const opener = new Opener(passphrase);
  const opened: { name: string; sessionKey?: string }[] = [];
  const contents: DeviceContents = {
    runs: [],
    locked: 0,
    problems: [],
    async noteDownload() {
      for (const { name } of opened) await store.update(`${prefix}downloaded/${name}`, () => true);
    },
    async erase() {
      for (const { name, sessionKey } of opened) {
        if (sessionKey) {
          await store.update(sessionKey, (now) =>
            now && stateName(parseSession(now)) !== name ? now : undefined,
          );
        }
        for (const folder of ["sealed", "downloaded"]) {
          await store.update(`${prefix}${folder}/${name}`, () => undefined);
        }
      }
    },
  };
  async function add(reading: () => Promise<Run | undefined>): Promise<boolean> {
    try {
      const run = await reading();
      if (run) contents.runs.push(run);
      else contents.locked++;
      return run !== undefined;
    } catch (error) {
      contents.problems.push((error as Error).message || "A stored run is damaged.");
      return false;
    }
  }
  // Sessions first: one that another tab seals meanwhile is then seen at least once.
  for (const [sessionKey, stored] of await store.entries(`${prefix}session/`)) {
    const session = parseSession(stored);
    if (session.receipt) continue;
    const read = async () =>
      session.lock && (await opener.key(session.lock)) ? session.run : undefined;
    if (await add(read)) opened.push({ name: stateName(session), sessionKey });
  }
  for (const [key, stored] of await store.entries(`${prefix}sealed/`)) {
    if (await add(() => opener.open(stored)))
      opened.push({ name: key.slice(`${prefix}sealed/`.length) });
  }
  if (contents.runs.length === 0 && !(await opener.key(lock))) {
    throw new Error("That is not the passphrase. It is in the saved study file.");
  }
  contents.runs.sort((p, q) => p.startedAt.localeCompare(q.startedAt));
  return contents;
}
