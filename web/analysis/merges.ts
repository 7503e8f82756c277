// Suggests which responses to an item are forms of one answer, and applies those that are accepted.

import { addCount, commonest, sortedCounts } from "../predictions/counts.ts";
import { spellingKey } from "../text/normalise.ts";
import { oneSlipApart } from "../text/slips.ts";
import type { AnsweredItem, Merge } from "./types.ts";

export interface Suggestion extends Merge {
  kind: "plural" | "spelling" | "article" | "imported";
  /** How many people gave `from`. */
  count: number;
}

/** Responses are compared with only this many of the commonest, which keeps the work linear. */
const targetsPerItem = 20;

function isPluralOf(plural: string, singular: string): boolean {
  if (singular.length < 3) return false;
  if (/(s|x|z|ch|sh)$/.test(singular)) return plural === `${singular}es`;
  return [
    `${singular}s`,
    singular.replace(/y$/, "ies").replace(/fe?$/, "ves").replace(/o$/, "oes"),
  ].includes(plural);
}

const squeezed = (text: string): string => spellingKey(text).replace(/[ ']/g, "");

function kindOf(from: string, to: string, mayBeSlip: boolean): Suggestion["kind"] | undefined {
  if (isPluralOf(from, to) || isPluralOf(to, from)) return "plural";
  if (from.endsWith(to) && /^(an?|the|to) $/.test(from.slice(0, -to.length))) return "article";
  // Slips seldom change the first letter, while rhymes ("mouse", "house") always do.
  if (from[0] !== to[0]) return undefined;
  return squeezed(from) === squeezed(to) || (mayBeSlip && oneSlipApart(from, to))
    ? "spelling"
    : undefined;
}

/** Each suggestion joins a rarer response to a commoner one, or to the expected answer. */
export function suggestMerges(items: AnsweredItem[]): Suggestion[] {
  const meant = new Set(
    items.flatMap(({ answers, responses }) => [
      ...answers,
      ...commonest(responses.filter(({ count }) => count > 1)),
    ]),
  );
  return items.flatMap(({ text: prompt, options, answers, responses }) => {
    if (options.length > 0) return [];
    const targets = [...answers];
    return responses.flatMap(({ text: from, count }) => {
      if (answers.includes(from)) return [];
      for (const to of targets) {
        const kind = kindOf(from, to, !meant.has(from));
        if (kind) return { prompt, from, to, kind, count };
      }
      if (targets.length < targetsPerItem) targets.push(from);
      return [];
    });
  });
}

/** Follows chains (a to b, b to c). Undefined if they lead in a circle. */
function finalTargets(merges: Merge[]): Map<string, string> | undefined {
  const targets = new Map(
    merges.filter(({ from, to }) => from !== to).map(({ from, to }) => [from, to]),
  );
  for (const [from, first] of targets) {
    let to = first;
    for (let steps = 0; targets.has(to); steps++) {
      if (steps > targets.size) return undefined;
      to = targets.get(to) as string;
    }
    targets.set(from, to);
  }
  return targets;
}

/** The item with its responses recounted. `merges` are this item's. */
export function applyMerges(item: AnsweredItem, merges: Merge[], notes: string[]): AnsweredItem {
  const targets = finalTargets(merges);
  if (!targets) notes.push(`The merges for "${item.text}" lead in a circle, so none is applied.`);
  if (!targets?.size) return item;
  const counts = new Map<string, number>();
  for (const { text, count } of item.responses) addCount(counts, targets.get(text) ?? text, count);
  return { ...item, responses: sortedCounts(counts), merged: [...targets] };
}

export const mergeKey = ({ prompt, from }: Omit<Merge, "to">): string => `${prompt}\n${from}`;
