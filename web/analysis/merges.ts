// Suggests which responses to an item are forms of one answer, and applies those that are accepted.

import { addCount, commonest, sortedCounts } from "../predictions/counts.ts";
import { sameWord } from "../text/inflect.ts";
import { spellingKey } from "../text/normalise.ts";
import { oneSlipApart } from "../text/slips.ts";
import { type AnsweredItem, isTyped, type Merge } from "./types.ts";
import { some } from "./wording.ts";

export interface Decision extends Merge {
  accepted: boolean;
}

export interface Suggestion extends Decision {
  kind: "inflection" | "spelling" | "article" | "own";
  /** How many people gave `from`. */
  count: number;
}

/** Responses are compared with only this many of the commonest, which keeps the work linear. */
const targetsPerItem = 20;

const squeezed = (text: string): string => spellingKey(text).replace(/[ ']/g, "");

function likeness(from: string, to: string, mayBeSlip: boolean): Suggestion["kind"] | undefined {
  if (from.endsWith(to) && /^(an?|the|to) $/.test(from.slice(0, -to.length))) return "article";
  // Slips seldom change the first letter, while rhymes ("mouse", "house") always do.
  if (from[0] !== to[0]) return undefined;
  if (sameWord(from, to)) return "inflection";
  return squeezed(from) === squeezed(to) || (mayBeSlip && oneSlipApart(from, to))
    ? "spelling"
    : undefined;
}

/**
 * Each suggestion joins a rarer response to a commoner one, or to the expected answer. `received`
 * holds the items with every run counted, so that no exclusion can turn a suggestion round.
 */
export function suggestMerges(received: AnsweredItem[]): (Merge & Pick<Suggestion, "kind">)[] {
  const typed = received.filter(isTyped);
  const meant = new Set(
    typed.flatMap(({ answers, responses }) => [
      ...answers,
      ...commonest(responses.filter(({ count }) => count > 1)),
    ]),
  );
  return typed.flatMap(({ text: prompt, answers, responses }) => {
    const targets = [...answers];
    return responses.flatMap(({ text: from }) => {
      if (answers.includes(from)) return [];
      for (const to of targets) {
        const kind = likeness(from, to, !meant.has(from));
        if (kind) return { prompt, from, to, kind };
      }
      if (targets.length < targetsPerItem) targets.push(from);
      return [];
    });
  });
}

/** The suggestions that bear on the counted responses, and every decision on these items. */
export function listMerges(
  suggested: ReturnType<typeof suggestMerges>,
  items: AnsweredItem[],
  choices: { merges: Decision[]; acceptMerges: boolean },
  notes: string[],
): Suggestion[] {
  // A spreadsheet may have changed the prompt's spaces.
  const byText = new Map(items.map((item) => [item.text.normalize("NFKC"), item]));
  const counts = new Map<string, number>();
  for (const { text: prompt, responses } of items) {
    for (const { text: from, count } of responses) counts.set(mergeKey({ prompt, from }), count);
  }
  const merges = new Map<string, Suggestion>();
  for (const merge of suggested) {
    const count = counts.get(mergeKey(merge)) ?? 0;
    merges.set(mergeKey(merge), { ...merge, count, accepted: choices.acceptMerges });
  }
  const decided = new Set<string>();
  const strays: string[] = [];
  for (const written of choices.merges) {
    const prompt = byText.get(written.prompt.normalize("NFKC"))?.text;
    const merge = { ...written, prompt: prompt ?? written.prompt };
    const key = mergeKey(merge);
    const before = merges.get(key);
    if (merge.accepted && !counts.has(key) && !before) {
      strays.push(`"${merge.from}" in "${merge.prompt}"`);
    }
    if (!prompt) continue;
    const kind = before?.to === merge.to ? before.kind : "own";
    merges.set(key, { ...merge, kind, count: counts.get(key) ?? 0 });
    decided.add(key);
    const reverse = mergeKey({ prompt, from: merge.to });
    if (merge.accepted && merges.get(reverse)?.to === merge.from && !decided.has(reverse)) {
      merges.delete(reverse);
    }
  }
  if (strays.length > 0) notes.push(`Accepted merges that match no response: ${some(strays)}.`);
  return [...merges].flatMap(([key, merge]) => (merge.count > 0 || decided.has(key) ? merge : []));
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
