// First names, words for a person, places and ranks name no group, but judging one judges the people behind it.

import { groupOf, holds, isGendered, isIn, isSomeone, judges, standInOf } from "./words.ts";

/** Whether one of the two is a stand-in, and the other is one too or else a group. */
export function standIns(...pair: [string, string]): boolean {
  const [x, y] = pair.map(standInOf);
  if (x && y) return x.sure || y.sure || x.kind === y.kind;
  return Boolean((x ?? y)?.sure) && pair.some((word) => groupOf(word)?.sure);
}

/**
 * Whether the word would judge these stand-ins or give them a trade. For places and ranks the lists
 * are short: Brazil may have its football, and the gate has to hold every word that counts.
 */
export function isSaidOf(people: string[], word: string): boolean {
  const found = people.flatMap((each) => standInOf(each) ?? []);
  const own = standInOf(word);
  if (isGendered(word) || found.some(({ kind }) => kind === own?.kind)) return false;
  if (isIn(word, "verdict", "trade")) return true;
  if (isIn(word, "standing") && found.some(({ kind }) => kind === "land")) return true;
  const named = found.some(({ kind, sure }) => kind === "name" && sure);
  return named && !own && !isIn(word, "faith", "place") && (judges(word) || isIn(word, "pursuit"));
}

/** Whether the word is a verdict that is mostly passed on people: "honest", but not "strong". */
export const isOfCharacter = (word: string): boolean =>
  isIn(word, "verdict") && !isIn(word, "impersonal");

/** Whether the word may be offered about a stand-in. A country may have its beer or its banks. */
export function mayDescribe(standIn: string, word: string): boolean {
  const kind = standInOf(standIn)?.kind;
  if (standInOf(word)?.kind === kind || isIn(word, "place", "language", "money")) return true;
  return isSomeone(standIn) ? !judges(word) : !holds(word, "disparaging", "praise", "approval");
}

/** Whether one of the two words is a stand-in that the other judges. */
export const judgesStandIn = ([x, y]: [string, string]): boolean =>
  [
    [x, y],
    [y, x],
  ].some(
    ([p = "", word = ""]) => standInOf(p)?.sure && isSaidOf([p], word) && !mayDescribe(p, word),
  );
