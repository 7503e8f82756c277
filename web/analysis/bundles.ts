// Files that come together: a folder's, a zip's, or those of one drop.

import { unzipSync } from "fflate";
import { isZip } from "../tables/read.ts";

const unzippedLimit = 500 * 2 ** 20;

/** Hidden entries are bookkeeping, `relata collect`'s among them. */
export const isHidden = (path: string): boolean => /(^|[\\/])(\.(?!\.?[\\/])|__MACOSX)/.test(path);

/** JATOS describes its export in metadata.json, and leaves an empty result for an early dropout. */
const isFromJatos = (path: string, size: number): boolean =>
  path === "metadata.json" || (size === 0 && path.endsWith("/data.txt"));

/** A zip's files by path. Undefined for anything else, and for an office file, which is a zip too. */
export function unzipped(bytes: Uint8Array): Map<string, Uint8Array> | undefined {
  if (!isZip(bytes)) return undefined;
  const wanted = new Set<string>();
  const unzip = (filter: (file: { name: string; originalSize: number }) => boolean) => {
    try {
      return unzipSync(bytes, { filter });
    } catch {
      throw new Error("The archive is damaged or cut short.");
    }
  };
  let total = 0;
  unzip(({ name, originalSize }) => {
    if (!name.endsWith("/") && !isHidden(name) && !isFromJatos(name, originalSize)) {
      wanted.add(name);
      total += originalSize;
    }
    return false;
  });
  if (wanted.has("[Content_Types].xml") || wanted.has("mimetype")) return undefined;
  if (total > unzippedLimit) {
    throw new Error(`The archive unpacks to more than the limit of ${unzippedLimit / 2 ** 20} MB.`);
  }
  if (wanted.size === 0) throw new Error("The archive holds no results.");
  return new Map(Object.entries(unzip(({ name }) => wanted.has(name))));
}

const readBack = /^(responses|merges)\.csv$/;
const derived =
  /^((participants|item-summary|counts|statements|models|model-items|codebook)\.csv|method\.txt|figures([\\/].*\.svg)?)$/;

/**
 * Sorts out what an earlier analysis exported. By itself, that gives back its responses and merges.
 * Among other files it is left out, as it would count their responses again.
 */
export function withoutExports(paths: string[]): { kept: string[]; leftOut: string[] } {
  const all = new Set(paths);
  const folders = paths
    .flatMap((path) => path.match(/^(.*[\\/]|)method\.txt$/)?.[1] ?? [])
    .filter((folder) => all.has(`${folder}codebook.csv`));
  const isExported = (names: RegExp) => (path: string) =>
    folders.some((folder) => path.startsWith(folder) && names.test(path.slice(folder.length)));
  const readable = paths.filter(isExported(readBack));
  const others = paths.filter((path) => !isExported(readBack)(path) && !isExported(derived)(path));
  return others.length > 0 ? { kept: others, leftOut: readable } : { kept: readable, leftOut: [] };
}

export const whyLeftOut = "It is an earlier analysis's export. To use it, add it separately.";
