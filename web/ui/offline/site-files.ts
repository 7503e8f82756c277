// Fetches the site's files, and never gives a page a file of another build.

import { RelataError } from "../../engine/errors.ts";
import { fetchBytes } from "../../engine/pack/fetch-bytes.ts";
import { release } from "./release.ts";
import { canSave } from "./state.ts";

/** The service worker never answers such a request with a stored file. */
const fromHost = (path: string) => fetchBytes(path, true, { cache: "no-store" });

/** A host that still serves this build may serve another pack with it, or add to its pages. */
async function replacement(path: string, id: string): Promise<Uint8Array> {
  const served = await fromHost(path);
  const sameBuild = new TextDecoder().decode(await fromHost("./")).includes(id);
  if (sameBuild && !path.endsWith(".wasm")) return served;
  const cause = sameBuild
    ? `${path} arrived damaged.`
    : "Relata has been updated since this page opened. Reload the page.";
  throw new RelataError("download", cause);
}

async function fromStorage(path: string): Promise<Uint8Array | undefined> {
  if (!canSave || !navigator.serviceWorker.controller) return undefined;
  return (await import("./offline-copy.ts")).storedFile(path);
}

/** Checked downloads that index.html has started. Each is used once. */
const { earlyFiles } = globalThis as { earlyFiles?: Map<string, Promise<ArrayBuffer | undefined>> };

export async function fetchFromSite(path: string, fresh = false): Promise<Uint8Array> {
  const early = earlyFiles?.get(path);
  earlyFiles?.delete(path);
  const started = await early;
  if (started) return new Uint8Array(started);
  const { id = "", pins = {} } = release ?? {};
  const integrity = pins[path];
  if (!integrity) return fetchBytes(path, fresh);
  return (
    fetchBytes(path, fresh, { integrity })
      // The HTTP cache may hold the file of the build before.
      .catch(() => fetchBytes(path, true, { integrity }))
      .catch(() => replacement(path, id))
      .catch(
        async (error) => (await fromStorage(path).catch(() => undefined)) ?? Promise.reject(error),
      )
  );
}
