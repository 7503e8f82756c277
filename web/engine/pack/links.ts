import { linkKinds, linkSources } from "../../../build/wasm/lists.ts";
import type { Lookups } from "../types.ts";
import type { Store } from "./store.ts";

/** As Link in wasm/lexicon/links.h. */
export interface Link {
  word: number;
  kind: number;
  source: number;
  level: number;
}

/** The cue's links, once their shard is loaded. */
export function linksFrom({ pack }: Store, cue: number): Link[] {
  const row = pack.linksFrom(cue);
  return Array.from({ length: row.length / 4 }, (_, index) => {
    const [word = 0, kind = 0, source = 0, level = 0] = row.subarray(4 * index, 4 * index + 4);
    return { word, kind, source, level };
  });
}

/** The known links from one word to another, strongest first. Indirect ones are guesses. */
export function linkPhrases(store: Store, cue: number, to: number, lookups: Lookups): string[] {
  const used = (source?: string) =>
    lookups === "all" ? source !== "indirect" : source === lookups;
  const weight = ({ kind, level, source }: Link) =>
    linkKinds[kind]?.role === "association" ? 0 : level - source;
  const found = linksFrom(store, cue)
    .filter(({ word, source }) => word === to && used(linkSources[source]))
    .sort((a, b) => weight(b) - weight(a));
  return [...new Set(found.flatMap(({ kind }) => linkKinds[kind]?.phrase ?? []))];
}
