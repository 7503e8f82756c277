// Counterbalanced lists: nobody sees two problems of one statement.

import type { Prompt } from "../tables/items.ts";
import { responseKey } from "../text/normalise.ts";
import { copiesFor, leastCommonMultiple } from "./option-places.ts";
import { studyLimits } from "./settings.ts";
import type { StudyItem } from "./study.ts";

/** What it takes to tell that two problems are one statement's. */
interface Problem {
  prompt: Prompt;
  answers: string[];
  candidate?: string;
  role?: string;
  statement?: string;
}

type Halves = [earlier: number, later: number, name: string];

/** Problems of which each has the other's answer as its cue. */
function halvesAmong(items: Problem[]): Halves[] {
  const found: Halves[] = [];
  // One relation has several names, and a symmetric one has no direction. So problems that have no
  // partner under the very same name are matched by their words alone.
  for (const strict of [true, false]) {
    const matched = new Set(found.flatMap((halves) => halves.slice(0, 2)));
    const waiting = new Map<string, number>();
    for (const [index, { prompt, answers, candidate, role = "test" }] of items.entries()) {
      if (prompt.kind !== "relation" || role !== "test" || candidate || matched.has(index))
        continue;
      const backward = prompt.missing === "first";
      const key = (words: string[], direction: boolean) =>
        JSON.stringify([words, strict && [responseKey(prompt.relation), direction]]);
      for (const answer of answers) {
        const words = [prompt.cue, answer].map(responseKey);
        const other = waiting.get(key(words.toReversed(), !backward));
        const name = `${(backward ? words.toReversed() : words).join(":")} (${prompt.relation})`;
        if (other === undefined) waiting.set(key(words, backward), index);
        else found.push([other, index, name]);
      }
    }
  }
  return found;
}

/** Gives a statement to the halves that lack one. */
export function pairStatements<Item extends Problem>(items: Item[]): Item[] {
  const statements = items.map((item) => item.statement);
  for (const [earlier, later, name] of halvesAmong(items)) {
    const shared = statements[earlier] ?? statements[later] ?? name;
    statements[earlier] ??= shared;
    statements[later] ??= shared;
  }
  return items.map((item, index) =>
    statements[index] === item.statement ? item : { ...item, statement: statements[index] },
  );
}

/** Halves that are labelled as different statements, so that one person could get both. */
export function splitStatements(items: StudyItem[]): StudyItem[][] {
  const paired = pairStatements(items);
  return halvesAmong(paired)
    .map(([earlier, later]) => [earlier, later].flatMap((index) => paired[index] ?? []))
    .filter((halves) => new Set(halves.map(({ statement }) => statement?.toLowerCase())).size > 1);
}

/** The test items' indices by statement, with like categories and like directions lined up. */
function statementGroups(items: StudyItem[]): number[][] {
  const categories = new Map<string, number>();
  const groups = new Map<string | number, { category: number; members: number[] }>();
  for (const [index, { role, statement, category: label = "" }] of items.entries()) {
    if (role !== "test") continue;
    const category = label.toLowerCase();
    if (!categories.has(category)) categories.set(category, categories.size);
    const key = statement?.toLowerCase() || index;
    const group = groups.get(key) ?? { category: categories.get(category) ?? 0, members: [] };
    group.members.push(index);
    groups.set(key, group);
  }
  const backward = (index: number) => {
    const prompt = items[index]?.prompt;
    return Number(prompt?.kind === "relation" && prompt.missing === "first");
  };
  return [...groups.values()]
    .sort((p, q) => p.category - q.category)
    .map(({ members }) => members.sort((p, q) => backward(p) - backward(q)));
}

/**
 * Each list's item indices, in the study's order. Statements are dealt to the parts in turn; within
 * a part they form a Latin square, so a list has as many first as second blanks in each category,
 * give or take one. Practice items and checks are in every list. With timed items the lists all
 * come several times, for the options to change places.
 */
export function makeLists(items: StudyItem[], parts: number): number[][] {
  const groups = statementGroups(pairStatements(items));
  if (parts > Math.max(groups.length, 1)) {
    throw new Error(`${groups.length} statements cannot be divided into ${parts} parts.`);
  }
  const copies = copiesFor(items);
  let versions = 1;
  for (const { length } of groups) {
    versions = leastCommonMultiple(versions, length);
    if (versions * parts * copies > studyLimits.lists) {
      throw new Error(
        `Counterbalancing would take more than ${studyLimits.lists} lists. Use fewer parts, fewer problems for one statement, or the same number of options in all timed items.`,
      );
    }
  }
  const common = items.flatMap((item, index) => (item.role === "test" ? [] : index));
  return Array.from({ length: parts * versions * copies }, (_, list) => {
    let turn = list % versions;
    const chosen = groups
      .filter((_group, place) => place % parts === Math.floor(list / versions) % parts)
      .flatMap((members) => members[members.length > 1 ? turn++ % members.length : 0] ?? []);
    return [...common, ...chosen].sort((p, q) => p - q);
  });
}
