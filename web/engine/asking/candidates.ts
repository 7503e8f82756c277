// Fetches the words that may answer a question.

import type { Query } from "../../../build/wasm/relata.mjs";
import { inLanes } from "../pack/files.ts";
import { linksFrom } from "../pack/links.ts";
import type { Store } from "../pack/store.ts";
import type { Vocabulary } from "../pack/vocabulary.ts";

/** How many of the words that links suggest are fetched for a provisional answer. */
const likelyWords = 6;
/** Once the core is there, which holds about half of them. */
const likelyBesideCore = 12;
/** What a browser fetches in one round trip. */
const oneRound = 6;

/** Enough to fill a slow link, and few enough that a question can be dropped halfway. */
const lanes = 10;

const lines = (text: unknown): string[] => String(text).split("\n").slice(0, -1);

/** All that a shortlist may hold, so that an answer never depends on what was loaded before. */
export async function needShortlist(
  store: Store,
  vocabulary: Vocabulary,
  query: Query,
  signal?: AbortSignal,
): Promise<void> {
  const { linked, clusters, respellings, inflections } = store.pack.candidates(query);
  // Those of the core go last: they may be on their way in a bundle, and would hold up a lane.
  const missing = store.missingShards([...linked, ...clusters]).sort((a, b) => b - a);
  await Promise.all([
    inLanes(lanes, missing.length, (at) => {
      signal?.throwIfAborted();
      return store.needWordShard(missing[at] as number);
    }),
    ...lines(respellings).map((text) => vocabulary.find(text)),
  ]);
  if (store.hasAllWords) return;
  // Only a loaded word can be given an ending.
  const forms = lines(missing.length > 0 ? store.pack.candidates(query).inflections : inflections);
  await vocabulary.loadScanned(forms, ({ text }) => forms.includes(text));
}

/** Whether a shortlist lacks so few shards that a provisional answer would come no sooner. */
export function isNearlyLoaded(store: Store, query: Query): boolean {
  const { linked, clusters } = store.pack.candidates(query);
  return store.missingShards([...linked, ...clusters]).length <= oneRound;
}

/** The few words that make a provisional answer likely to hold. */
export async function needLikely(
  store: Store,
  vocabulary: Vocabulary,
  query: Query,
  usesLinks: boolean,
) {
  const cue = query.cue.at(-1) as number;
  if (usesLinks) {
    const { linked, respellings } = store.pack.candidates(query);
    const spelled = lines(respellings);
    await Promise.all([
      store.needWords(linked.slice(0, store.hasCore() ? likelyBesideCore : likelyWords)),
      vocabulary.loadScanned(spelled, ({ text }) => spelled.includes(text)),
    ]);
    return;
  }
  await store.needLinks([cue]);
  const strongest = linksFrom(store, cue).sort((a, b) => b.level - a.level);
  const words = new Set(strongest.map(({ word }) => word).filter((word) => word < store.scanned));
  await Promise.all([
    store.needWords([...words].slice(0, 2 * likelyWords)),
    // These models often answer with a form of the cue.
    vocabulary.formsOf(cue).then((forms) => store.needWords(forms)),
  ]);
}
