import type { Pair } from "../engine/types.ts";

/** Reads "first:second", with or without quotation marks around it. */
export function parsePair(text: string): Pair | undefined {
  const [first, second, ...more] = text.replace(/^"|"$/g, "").split(":");
  return first && second && more.length === 0 ? [first, second] : undefined;
}

export const pairText = (pair: Pair): string => pair.join(":");
