// What the build, the page and the service worker agree on.

import * as v from "valibot";
import { count, formatFields, parseFormat } from "../../formats/versioned.ts";

export const workerFile = "sw.js";
export const listFile = "offline.json";
export const appManifest = "manifest.webmanifest";
export const appPage = "index.html";
export const packManifest = "pack/manifest.json";

/** `hash` is an integrity value, or for a pack's shards and parts the hash in their names. */
const siteFile = v.object({ path: v.string(), hash: v.string(), bytes: count });
export type SiteFile = v.InferOutput<typeof siteFile>;

const contents = { release: v.string(), files: v.array(siteFile) };

export const listFormat = { format: "relata-site-files", version: 1 } as const;
const listSchema = v.object({ ...formatFields(listFormat), ...contents });
/** The files of a build. It leaves out the pack, which a host may replace. */
export type FileList = v.InferOutput<typeof listSchema>;

export const parseList = (json: unknown): FileList =>
  parseFormat(listSchema, listFormat, json, "list of files");

export const copyFormat = { format: "relata-offline-copy", version: 1 } as const;
const copySchema = v.object({
  ...formatFields(copyFormat),
  ...contents,
  /** The files that were used; all of them, asked for; or all of them, stored. */
  holds: v.picklist(["used", "wanted", "all"]),
});
/** The one build and pack that this browser opens when the site cannot be reached. */
export type Copy = v.InferOutput<typeof copySchema>;

export const parseCopy = (json: unknown): Copy =>
  parseFormat(copySchema, copyFormat, json, "offline copy");

/** Such a name means the same bytes in every build. */
export const isNamedByHash = (path: string): boolean =>
  /^(assets\/[^/]+|pack\/[^/]+\.bin)$/.test(path);

/** The path of an address within the site, or undefined if it lies outside. */
export function pathIn(site: string, address: string): string | undefined {
  const [url = ""] = address.split(/[?#]/);
  return url.startsWith(site) ? url.slice(site.length) || appPage : undefined;
}

/** As the `integrity` option of `fetch` takes it. */
export async function integrityOf(bytes: Uint8Array): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", bytes as BufferSource);
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}
