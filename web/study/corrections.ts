// A table that is imported again: which of its rows correct items that the study has.

import { oneSlipApart } from "../text/slips.ts";
import { studyLimits } from "./settings.ts";
import { itemKey, type StudyItem } from "./study.ts";

/** An item that the study had, and the imported one that may be meant to take its place. */
export type Correction = [was: StudyItem, now: StudyItem];

function wordsOf({ prompt, candidate, answers }: StudyItem): string[] {
  const last = candidate ?? answers[0] ?? "";
  if (prompt.kind === "relation") return [prompt.relation, prompt.cue, last];
  return [prompt.a, prompt.b, ...(prompt.kind === "analogy" ? [prompt.c] : []), last];
}

/** One key for each word that could be the corrected one. */
function keysOf(item: StudyItem): string[] {
  const { prompt } = item;
  const form = prompt.kind === "relation" ? prompt.missing : prompt.kind;
  const words = wordsOf(item);
  return words.map((_, place) => JSON.stringify([form, place, words.with(place, "")]));
}

/** Without answers, all sentences of one relation differ by one word, so more must speak for it. */
function alike(was: StudyItem, now: StudyItem): boolean {
  const [old, fresh] = [wordsOf(was), wordsOf(now)];
  const shared = old.filter((word, place) => word && word === fresh[place]);
  const labelled = (["id", "statement"] as const).some(
    (name) => was[name] && was[name] === now[name],
  );
  return shared.length > 1 || labelled || oneSlipApart(old[1] ?? "", fresh[1] ?? "");
}

/** New items that differ in at most one word from an item that the imported table lacks. */
export function correctionsIn(items: StudyItem[], imported: StudyItem[]): Correction[] {
  const [known, fresh] = [items, imported].map((list) => new Set(list.map(itemKey)));
  const left = new Set(items.filter((item) => !fresh?.has(itemKey(item))));
  const index = new Map<string, StudyItem[]>();
  for (const item of left) {
    for (const key of keysOf(item)) index.set(key, [...(index.get(key) ?? []), item]);
  }
  return imported.flatMap((now): Correction[] => {
    if (known?.has(itemKey(now))) return [];
    const near = keysOf(now)
      .flatMap((key) => index.get(key) ?? [])
      .filter((was) => left.has(was));
    const was = near.find(({ id }) => id && id === now.id) ?? near.find((each) => alike(each, now));
    if (!was) return [];
    left.delete(was);
    return [[was, now]];
  });
}

/** A shared `id` leaves no doubt. */
export const isCertain = ([was, now]: Correction): boolean => Boolean(was.id) && was.id === now.id;

/** Updates in place the items that are there already, and those that `corrections` names. */
export function withImported(
  items: StudyItem[],
  imported: StudyItem[],
  corrections: Correction[] = [],
): StudyItem[] {
  const fresh = new Map(imported.map((item) => [itemKey(item), item]));
  const corrected = new Map(corrections.map(([was, now]) => [itemKey(was), now]));
  const updated = items.map(
    (item) => corrected.get(itemKey(item)) ?? fresh.get(itemKey(item)) ?? item,
  );
  const known = new Set(updated.map(itemKey));
  const all = [...updated, ...[...fresh.values()].filter((item) => !known.has(itemKey(item)))];
  if (all.length > studyLimits.items) {
    throw new Error(
      `A study holds up to ${studyLimits.items} items; this would make ${all.length}.`,
    );
  }
  return all;
}

/** Puts `others` where `item` is, or at the end if it has gone. Refuses what the study has already. */
export function replacing(
  items: StudyItem[],
  item: StudyItem | undefined,
  others: StudyItem[],
): StudyItem[] {
  const found = item ? items.map(itemKey).indexOf(itemKey(item)) : -1;
  const place = found < 0 ? items.length : found;
  const rest = items.toSpliced(place, 1);
  const added = withImported(rest, others).slice(rest.length);
  if (others.length > 0 && added.length === 0) throw new Error("The study has this item already.");
  return rest.toSpliced(place, 0, ...added);
}
