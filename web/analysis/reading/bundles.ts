// Files that come together: a folder's, a zip's, or those of one drop.

import { unzipSync } from "fflate";
import { isZip } from "../../tables/read.ts";

const unzippedLimit = 500 * 2 ** 20;

/** Hidden entries are bookkeeping, `relata collect`'s among them. */
export const isHidden = (path: string): boolean => /(^|[\\/])(\.(?!\.?[\\/])|__MACOSX)/.test(path);

/** DataPipe describes its data set, and JATOS leaves an empty result for an early dropout. */
export const isBookkeeping = (path: string, size: number): boolean =>
  /(^|[\\/])dataset_description\.json$/.test(path) || (size === 0 && /[\\/]data\.txt$/.test(path));

/** A zip's files by path. Undefined for anything else, and for an office file, which is a zip too. */
export function unzipped(bytes: Uint8Array, unpacked = 0): Map<string, Uint8Array> | undefined {
  if (!isZip(bytes)) return undefined;
  const wanted = new Set<string>();
  const unzip = (filter: (file: { name: string; originalSize: number }) => boolean) => {
    try {
      return unzipSync(bytes, { filter });
    } catch {
      throw new Error("The archive is damaged or cut short.");
    }
  };
  let total = unpacked;
  unzip(({ name, originalSize }) => {
    if (!name.endsWith("/") && !isHidden(name) && !isBookkeeping(name, originalSize)) {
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

export const isSavedRuns = (path: string): boolean => /(^|[\\/])all-runs-\d+\.json$/.test(path);

const readBack = /^((responses|merges)\.csv|decisions\.json|all-runs-\d+\.json)$/;
const derived =
  /^((participants|trials|conditions|model-fits|item-summary|counts|statements|models|model-items|codebook)\.csv|method\.txt|figures([\\/].*\.svg)?)$/;

/**
 * Sorts out what an earlier analysis exported. By itself, that gives back the whole analysis.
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
  if (others.length > 0) return { kept: others, leftOut: readable };
  const older = folders.filter((folder) => !all.has(`${folder}decisions.json`));
  return { kept: [...readable, ...older.map((folder) => `${folder}method.txt`)], leftOut: [] };
}

export const whyLeftOut = "It is an earlier analysis's export. To use it, add it separately.";
