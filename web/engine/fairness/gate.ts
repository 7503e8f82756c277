// The part that every question pays for: a small filter of the words that call for the rules.

import gate from "../../../models/sources/fairness/compiled/gate.json" with { type: "json" };
import { RelataError } from "../errors.ts";
import { runsOf, singulars } from "./keys.ts";

const filter = atob(gate.bits);

/** A Bloom filter, written by scripts/model/fairness.py. It misses none of its words. */
function passes(word: string): boolean {
  let state = 0x811c9dc5;
  for (const letter of word) state = Math.imul(state ^ letter.charCodeAt(0), 0x01000193);
  for (let round = 0; round < gate.hashes; round++) {
    state = (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 1) | 0;
    const place = (state >>> 4) % (8 * filter.length);
    if (!(filter.charCodeAt(place >> 3) & (1 << (place % 8)))) return false;
  }
  return true;
}

const holdsAny = (text: string, sort: "" | "<" | ">"): boolean =>
  runsOf(text).some((run) => singulars(run).some((form) => passes(sort + form)));

/** Whether the text may name a group, be a first name, or be an insult that suggests a group. */
export const callsForRules = (text: string): boolean => holdsAny(text, "");

/** A place or a rank matters only as a relation's cue, or beside a verdict or a trade. */
const mayJudgeStandIn = (texts: string[]): boolean =>
  texts.some((text) => holdsAny(text, "<")) &&
  (texts.length === 1 || texts.some((text) => holdsAny(text, ">")));

/** The rules and their word lists, which are fetched only if the texts call for them. */
export async function rulesFor(texts: string[], { unfiltered }: { unfiltered?: boolean }) {
  if (unfiltered || !(texts.some(callsForRules) || mayJudgeStandIn(texts))) return undefined;
  return import("./results.ts").catch(() => {
    throw new RelataError("download", "The lists of words for people could not be loaded.");
  });
}
