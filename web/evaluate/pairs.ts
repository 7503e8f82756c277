import type { Pair } from "../engine/types.ts";

/** Reads "first:second", with or without quotation marks around it. */
export function parsePair(text: string): Pair | undefined {
  const [first, second, ...more] = text.replace(/^"|"$/g, "").split(":");
  return first && second && more.length === 0 ? [first, second] : undefined;
}

export const pairText = (pair: Pair): string => pair.join(":");

const unordered = (pair: Pair): string => pairText(pair).toLowerCase().split(":").sort().join(":");

/** A test of whether a pair is among `pairs`, in either order and whatever its case. */
export function among(pairs: Pair[]): (pair: Pair) => boolean {
  const keys = new Set(pairs.map(unordered));
  return (pair) => keys.has(unordered(pair));
}
