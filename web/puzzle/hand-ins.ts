// Picks puzzle results out of whatever an instructor brings.

import { unzipSync } from "fflate";
import { isResultFile, isSetFile, readResult } from "./files.ts";
import type { PuzzleResult } from "./result.ts";
import { setLimits } from "./set.ts";

const zipLimitBytes = 200 * 2 ** 20;

export interface HandIns {
  results: PuzzleResult[];
  /** What was skipped and why, each naming the file. */
  problems: string[];
}

export function readHandIn(name: string, bytes: Uint8Array): HandIns {
  // Each result holds its set, so a saved set beside them adds nothing.
  if (isSetFile(bytes)) return { results: [], problems: [] };
  try {
    if (!isResultFile(bytes)) throw new Error("It is not a puzzle result.");
    return { results: [readResult(bytes)], problems: [] };
  } catch (error) {
    return { results: [], problems: [`${name}: ${(error as Error).message}`] };
  }
}

export const joinHandIns = (all: HandIns[]): HandIns => ({
  results: all.flatMap(({ results }) => results),
  problems: all.flatMap(({ problems }) => problems),
});

/** Course sites give a class's uploads as one zip. */
function fromZip(zipName: string, bytes: Uint8Array): HandIns | undefined {
  const problems: string[] = [];
  let total = 0;
  let entries: [string, Uint8Array][];
  try {
    const files = unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (/\/$|(^|\/)(\.|__MACOSX)/.test(name)) return false;
        const fits = /\.(json|txt)$/i.test(name) && originalSize <= setLimits.bytes;
        if (fits) total += originalSize;
        if (fits && total <= zipLimitBytes) return true;
        const why = fits
          ? `The zip passes ${zipLimitBytes / 2 ** 20} MB.`
          : "It is not a puzzle result.";
        problems.push(`${zipName}/${name}: ${why}`);
        return false;
      },
    });
    entries = Object.entries(files);
  } catch {
    // The reader of studies' responses gets it next, and says what is wrong with it.
    return undefined;
  }
  if (!entries.some(([, entry]) => isResultFile(entry))) return undefined;
  const read = entries.map(([name, entry]) => readHandIn(`${zipName}/${name}`, entry));
  return joinHandIns([...read, { results: [], problems }]);
}

/** Undefined if the file is no puzzle result, saved set or zip with results. Never throws. */
export function readHandIns(name: string, bytes: Uint8Array): HandIns | undefined {
  if (bytes[0] === 0x50 && bytes[1] === 0x4b) return fromZip(name, bytes);
  return isResultFile(bytes) || isSetFile(bytes) ? readHandIn(name, bytes) : undefined;
}
