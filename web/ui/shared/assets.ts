import { RelataError } from "../../engine/errors.ts";

/**
 * A file of the built site, by its path there. Everything that the app fetches comes through
 * here. `fresh` bypasses the browser's cache, for a file that arrived damaged.
 */
export async function fetchAsset(path: string, fresh = false): Promise<Uint8Array> {
  try {
    const response = await fetch(path, { cache: fresh ? "reload" : "default" });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    throw new RelataError("download", `${path} could not be loaded: ${(cause as Error).message}.`);
  }
}
