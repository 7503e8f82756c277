// A clustered pack has over a thousand small shards, and a request costs more than its bytes.
// So the site also serves runs of them joined end to end, for whoever needs them all.

import { hashOf, type Manifest, type Stored } from "./manifest.ts";

/** About 110 KB, which holds up a question for half a second on a slow link. */
const bundleShards = 21;

export interface Bundle {
  /** Like a pack's files, it is named by what it holds. */
  name(): Promise<string>;
  members: { shard: number; stored: Stored; offset: number }[];
}

/** Reads a bundle, by its name. */
export type BundleReader = (name: string) => Promise<Uint8Array>;

/** Of the scanned words, in order. A pack without clusters has few shards, and no bundles. */
export function bundlesOf({ clusters, wordShards }: Manifest): Bundle[] {
  const length = clusters ? Math.ceil(wordShards.length / bundleShards) : 0;
  return Array.from({ length }, (_, index) => {
    const first = index * bundleShards;
    const shards = wordShards.slice(first, first + bundleShards);
    const hashes = new TextEncoder().encode(shards.map(({ hash }) => hash).join());
    let end = 0;
    return {
      name: async () => `words-${await hashOf(hashes)}.bin`,
      members: shards.map((stored, at) => {
        end += stored.bytes;
        return { shard: first + at, stored, offset: end - stored.bytes };
      }),
    };
  });
}
