// Fetches the site's files, and never gives a page a file of another build.

import { RelataError } from "../../engine/errors.ts";
import { fetchBytes } from "../../engine/fetch-bytes.ts";
import { release } from "./release.ts";

async function isStillServed(id: string): Promise<boolean> {
  return new TextDecoder().decode(await fetchBytes("./", true)).includes(id);
}

export async function fetchFromSite(path: string, fresh = false): Promise<Uint8Array> {
  const integrity = release?.pins[path];
  if (!release || !integrity) return fetchBytes(path, fresh);
  try {
    return await fetchBytes(path, fresh, { integrity });
  } catch {
    // This names the cause of a failed download, and replaces a stale copy in the HTTP cache.
    const served = await fetchBytes(path, true);
    // A host may serve another pack with this build, or add to its pages.
    if (!path.endsWith(".wasm") && (await isStillServed(release.id))) return served;
    return fetchBytes(path, false, { integrity, cache: "force-cache" }).catch(() => {
      throw new RelataError(
        "download",
        `${path} is damaged, or Relata has been updated since this page opened. Reload the page.`,
      );
    });
  }
}
