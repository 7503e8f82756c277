// Takes back one change to a JSON value, and keeps whatever was done to the value since.

import { isRecord } from "../formats/versioned.ts";

const textOf = (value: unknown): string | undefined => JSON.stringify(value);

/** The members of `list`, with their places, that are left when each of `others` takes its equal. */
function without(list: unknown[], others: unknown[]): [place: number, member: unknown][] {
  const counts = new Map<unknown, number>();
  for (const text of others.map(textOf)) counts.set(text, (counts.get(text) ?? 0) + 1);
  return [...list.entries()].filter(([, member]) => {
    const count = counts.get(textOf(member)) ?? 0;
    counts.set(textOf(member), count - 1);
    return count <= 0;
  });
}

/** `now` as it would be had `before` never become `after`. */
export function revert(before: unknown, after: unknown, now: unknown): unknown {
  if (textOf(now) === textOf(after)) return before;
  if (Array.isArray(before) && Array.isArray(after) && Array.isArray(now)) {
    const added = without(after, before).map(([, member]) => member);
    const list = without(now, added).map(([, member]) => member);
    for (const [place, member] of without(before, after)) list.splice(place, 0, member);
    return list;
  }
  if (!isRecord(before) || !isRecord(after) || !isRecord(now)) return now;
  const names = Object.keys({ ...before, ...now });
  return Object.fromEntries(
    names.map((name) => [name, revert(before[name], after[name], now[name])]),
  );
}
