// Importing the user's vectors, and switching between them and the shipped ones.

import { signal } from "@preact/signals";
import { proxy, type Remote, wrap } from "comlink";
import type { VectorOptions } from "../../engine/vector-import/vector-file.ts";
import { fetchAsset } from "../shared/assets.ts";
import { closeEngine } from "../shared/engine.ts";
import { setUserPackName, userPackName } from "../shared/user-data-keys.ts";
import {
  deleteRemoved,
  markRemoved,
  storeUserPack,
  type UserPack,
  userPacks,
} from "../shared/user-pack.ts";
import type { Made, PackService, Picked } from "./pack-worker.ts";
import PackWorker from "./pack-worker.ts?worker";
import { results } from "./state.ts";

export const packs = signal<UserPack[]>([]);
export const job = signal<{ stage: string; share?: number; cancel?(): void } | undefined>(
  undefined,
);
export const outcome = signal<{ notes?: string[]; error?: unknown; keepComplete?(): void }>({});

export async function findUserPacks(): Promise<void> {
  packs.value = await userPacks();
}

/** Null for the shipped pack. */
export function switchTo(name: string | null): void {
  setUserPackName(name);
  closeEngine();
  results.value = undefined;
}

async function changePacks(change: () => Promise<void>): Promise<void> {
  outcome.value = {};
  await change()
    .then(findUserPacks)
    .catch((error) => {
      outcome.value = { error };
    });
}

export const removePack = (pack: UserPack) =>
  changePacks(async () => {
    const wasInUse = userPackName.value === pack.name;
    await markRemoved(pack, { wasInUse });
    if (wasInUse) switchTo(null);
  });

export const restorePack = (pack: UserPack) =>
  changePacks(async () => {
    await markRemoved(pack, undefined);
    if (pack.removed?.wasInUse) switchTo(pack.name);
  });

export const deletePack = (pack: UserPack) => changePacks(() => deleteRemoved(pack));

type Make = (
  service: Remote<PackService>,
  report: (stage: string, share?: number) => void,
) => Promise<Made>;

/** Undefined if it was cancelled. */
function inWorker(make: Make): Promise<Made | undefined> {
  const worker = new PackWorker();
  const service = wrap<PackService>(worker);
  let running = true;
  return new Promise<Made | undefined>((resolve, reject) => {
    const cancel = () => resolve(undefined);
    const report = (stage: string, share?: number) => {
      if (running) job.value = { stage, share, cancel };
    };
    worker.onerror = () => reject(new Error("The import's background script stopped."));
    report("Starting");
    fetchAsset("relata.wasm")
      .then((wasm) => service.start(wasm))
      .then(() => make(service, report))
      .then(resolve, reject);
  }).finally(() => {
    running = false;
    worker.terminate();
  });
}

/** Nothing is stored until the whole pack is made. */
async function bringIn(make: Make, keepComplete?: () => void): Promise<void> {
  if (job.value) return;
  outcome.value = {};
  try {
    const made = await inWorker(make);
    if (!made) outcome.value = { notes: ["Cancelled. Nothing has changed."] };
    else if ("badRows" in made) outcome.value = { error: made.badRows, keepComplete };
    else {
      job.value = { stage: "Storing in this browser" };
      const stored = await storeUserPack(made.files).catch(({ name }: Error) => {
        throw new Error(
          `This browser could not store the pack (${name}). Try fewer words, or delete other vectors.`,
        );
      });
      await findUserPacks();
      switchTo(stored);
      outcome.value = { notes: [...made.notes, "These vectors are now in use."] };
    }
  } catch (error) {
    outcome.value = { error };
  } finally {
    job.value = undefined;
  }
}

export function importVectors(file: File, options: VectorOptions, semeval?: Picked): Promise<void> {
  return bringIn(
    (service, report) => service.fromVectors(file, options, semeval, proxy(report)),
    () => importVectors(file, { ...options, skipBad: true }, semeval),
  );
}

export const importPack = (files: Picked): Promise<void> =>
  bringIn((service) => service.fromFolder(files));
