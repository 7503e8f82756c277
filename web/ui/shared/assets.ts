import { fetchBytes } from "../../engine/fetch-bytes.ts";

/**
 * A file of the built site, by its path there. Everything that the app fetches comes through
 * here. `fresh` bypasses the browser's cache, for a file that arrived damaged.
 */
export function fetchAsset(path: string, fresh = false): Promise<Uint8Array> {
  return fetchBytes(path, fresh);
}
