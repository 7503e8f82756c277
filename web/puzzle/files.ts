// Saved sets and results, from their bytes.

import type { Format } from "../formats/versioned.ts";
import { type PuzzleResult, parseResult, resultFormat } from "./result.ts";
import { setFormat, setLimits } from "./set.ts";

const head = (bytes: Uint8Array): string => new TextDecoder().decode(bytes.subarray(0, 2000));

/** Tells a saved file from a table, even if it is cut short. */
export const looksLikeJson = (bytes: Uint8Array): boolean => /^\s*\{/.test(head(bytes));

const names = (bytes: Uint8Array, { format }: Format): boolean =>
  looksLikeJson(bytes) && head(bytes).includes(`"${format}"`);

export const isResultFile = (bytes: Uint8Array): boolean => names(bytes, resultFormat);
export const isSetFile = (bytes: Uint8Array): boolean =>
  names(bytes, setFormat) && !isResultFile(bytes);

export function readJson(input: Uint8Array | string): unknown {
  if (input.length > setLimits.bytes) {
    throw new Error(`The file is larger than the limit of ${setLimits.bytes / 2 ** 20} MB.`);
  }
  try {
    return JSON.parse(
      typeof input === "string" ? input : new TextDecoder("utf-8", { fatal: true }).decode(input),
    );
  } catch (error) {
    throw new Error(`The file is cut short, damaged or not UTF-8 (${(error as Error).message}).`);
  }
}

export const readResult = (bytes: Uint8Array): PuzzleResult => parseResult(readJson(bytes));
