import { readEmbedded } from "../offline/embedded-files.ts";
import { fetchFromSite } from "../offline/site-files.ts";

/**
 * A file of the built site, by its path there. Everything that the app fetches comes through
 * here. `fresh` bypasses every cache, for a file that arrived damaged.
 */
export const fetchAsset: (path: string, fresh?: boolean) => Promise<Uint8Array> =
  import.meta.env.MODE === "single-file" ? readEmbedded : fetchFromSite;
