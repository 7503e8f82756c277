// Importing the user's vectors, and switching between them and the shipped ones.

import { signal } from "@preact/signals";
import { proxy, type Remote, wrap } from "comlink";
import { type Manifest, parseManifest } from "../../engine/pack/manifest.ts";
import type { VectorOptions } from "../../engine/vector-import/vector-file.ts";
import { fetchAsset } from "../shared/assets.ts";
import { closeEngine } from "../shared/engine.ts";
import { userPackKey, userPackName } from "../shared/user-data-keys.ts";
import { storeUserPack, userManifest } from "../shared/user-pack.ts";
import type { Made, PackService, Picked } from "./pack-worker.ts";
import PackWorker from "./pack-worker.ts?worker";
import { packChanged } from "./state.ts";

export const userPack = signal<Manifest | undefined>(undefined);
export const job = signal<{ stage: string; share?: number; cancel?(): void } | undefined>(
  undefined,
);
export const outcome = signal<{ notes?: string[]; error?: unknown; keepComplete?(): void }>({});

export async function findUserPack(): Promise<void> {
  const bytes = await userManifest();
  userPack.value = bytes && (await parseManifest(bytes));
}

/** Null for the shipped pack. */
export function switchTo(name: string | null): void {
  // Removed first, so that other tabs hear of a new pack with the old one's name.
  localStorage.removeItem(userPackKey);
  if (name !== null) localStorage.setItem(userPackKey, name);
  userPackName.value = name;
  closeEngine();
  packChanged();
}

export async function removeUserPack(): Promise<void> {
  if (userPackName.value !== null) switchTo(null);
  await storeUserPack(new Map());
  userPack.value = undefined;
  outcome.value = { notes: ["Your vectors were removed from this browser."] };
}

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
      await storeUserPack(made.files).catch(({ name }: Error) => {
        throw new Error(`This browser could not store the pack (${name}). Try fewer words.`);
      });
      await findUserPack();
      switchTo(userPack.value?.name ?? "");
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
