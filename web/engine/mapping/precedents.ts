// The matches of the training problems, which `relata` takes as precedents.

import { RelataError } from "../errors.ts";
import type { Store } from "../pack/store.ts";

/** The words of each match in turn, without the matches that have one that is not loaded. */
export const precedentIds = ({ pack }: Store, matches: string[][]): Int32Array =>
  Int32Array.from(
    matches.flatMap((match) => {
      const ids = match.map((word) => pack.find(word));
      return ids.includes(-1) ? [] : ids;
    }),
  );

const known = new WeakMap<Store, Int32Array>();

/** From the list that scripts/model/mapping.ts writes. It needs the common words. */
export async function shippedPrecedents(store: Store): Promise<Int32Array> {
  const { partners } = await import("./precedent-list.ts").catch(() => {
    throw new RelataError("download", "The precedents for mapping could not be loaded.");
  });
  const ids =
    known.get(store) ??
    precedentIds(
      store,
      Object.entries(partners).flatMap(([word, all]) =>
        all.split(",").map((partner) => [word, partner]),
      ),
    );
  known.set(store, ids);
  return ids;
}
