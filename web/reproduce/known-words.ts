import type { Engine } from "../engine/engine.ts";
import { RelataError } from "../engine/errors.ts";
import { allKnown } from "./report.ts";

/** Undefined if the request holds a word that the vocabulary lacks. */
export function ifKnown<T>(request: Promise<T>): Promise<T | undefined> {
  return request.catch((error) => {
    if (error instanceof RelataError && error.kind === "unknown-word") return undefined;
    throw error;
  });
}

/** Gives the group `allKnown` to an item if the pack has each of its words. */
export async function knownGroups(
  engine: Engine,
  items: string[][],
): Promise<(words: string[]) => string[]> {
  const known = new Set<string>();
  for (const word of new Set(items.flat())) {
    if ((await engine.vocabulary.find(word)) !== undefined) known.add(word);
  }
  return (words) => (words.every((word) => known.has(word)) ? [allKnown] : []);
}
