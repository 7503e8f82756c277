// What a pack records of each word: WordInfo in wasm/lexicon/shard.h.

import { fold } from "../fold.ts";
import { blockedTrait } from "../vocabulary.ts";

/** A test of whether any part of a word or phrase is on the list, which has a word a line. */
export function blockList(list: string): (word: string) => boolean {
  const blocked = new Set(list.split(/\s+/).filter(Boolean));
  return (word) =>
    fold(word)
      .split(/[^a-z]+/)
      .some((part) => blocked.has(part));
}

/** Vector files list common words first, so Zipf's law gives a frequency from the place. */
export function infosByPlace(words: number): Uint8Array {
  const infos = new Uint8Array(3 * words);
  for (let place = 0; place < words; place++) {
    infos[3 * place] = Math.round(8 * Math.max(0, 8.2 - 1.15 * Math.log10(place + 4)));
  }
  return infos;
}

export function markBlocked(infos: Uint8Array, spellings: string[], list: string): void {
  const isBlocked = blockList(list);
  for (const [place, word] of spellings.entries()) {
    if (isBlocked(word)) infos[3 * place + 2] = (infos[3 * place + 2] as number) | blockedTrait;
  }
}
