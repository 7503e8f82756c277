// Fetches the words that may answer a question.

import type { Query } from "../../../build/wasm/relata.mjs";
import { linksFrom } from "../pack/links.ts";
import type { Store } from "../pack/store.ts";
import type { Vocabulary } from "../pack/vocabulary.ts";

/** How many of the words that links suggest are fetched for a provisional answer. */
const likelyWords = 5;

const lines = (text: unknown): string[] => String(text).split("\n").slice(0, -1);

/** All that a shortlist may hold, so that an answer never depends on what was loaded before. */
export async function needShortlist(
  store: Store,
  vocabulary: Vocabulary,
  query: Query,
): Promise<void> {
  const { linked, clusters, respellings, inflections } = store.pack.candidates(query);
  const before = store.loadedWords.size;
  await Promise.all([
    store.needWords([...linked, ...clusters]),
    ...lines(respellings).map((text) => vocabulary.find(text)),
  ]);
  if (store.hasAllWords) return;
  // Only a loaded word can be given an ending.
  const arrived = store.loadedWords.size > before;
  const forms = lines(arrived ? store.pack.candidates(query).inflections : inflections);
  await vocabulary.loadScanned(forms, ({ text }) => forms.includes(text));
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
      store.needWords(linked.slice(0, likelyWords)),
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
