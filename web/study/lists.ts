// Counterbalanced lists: nobody sees two problems of one statement.

import { normalise } from "./run.ts";
import { studyLimits } from "./settings.ts";
import type { StudyItem } from "./study.ts";

/** Gives a statement to two unlabelled problems when each one's cue is the other's answer. */
export function pairStatements(items: StudyItem[]): StudyItem[] {
  const waiting = new Map<string, number>();
  const statements = items.map((item) => item.statement);
  for (const [index, { prompt, answers, role }] of items.entries()) {
    if (prompt.kind !== "relation" || role !== "test") continue;
    for (const answer of answers) {
      const words = prompt.missing === "first" ? [answer, prompt.cue] : [prompt.cue, answer];
      const name = `${words.map(normalise).join(":")} (${prompt.relation})`;
      const other = waiting.get(`${prompt.missing === "first" ? "second" : "first"} ${name}`);
      if (other === undefined) waiting.set(`${prompt.missing} ${name}`, index);
      else {
        const shared = statements[other] ?? statements[index] ?? name;
        statements[other] ??= shared;
        statements[index] ??= shared;
      }
    }
  }
  return items.map((item, index) =>
    statements[index] === item.statement ? item : { ...item, statement: statements[index] },
  );
}

/** The test items' indices by statement, with like categories and like directions lined up. */
function statementGroups(items: StudyItem[]): number[][] {
  const categories = new Map<string, number>();
  const groups = new Map<string | number, { category: number; members: number[] }>();
  for (const [index, { role, statement, category = "" }] of items.entries()) {
    if (role !== "test") continue;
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

const gcd = (p: number, q: number): number => (q === 0 ? p : gcd(q, p % q));

/**
 * Each list's item indices, in the study's order. Statements are dealt to the parts in turn; within
 * a part they form a Latin square, so a list has as many first as second blanks in each category,
 * give or take one. Practice items and checks are in every list.
 */
export function makeLists(items: StudyItem[], parts: number): number[][] {
  const groups = statementGroups(pairStatements(items));
  if (parts > Math.max(groups.length, 1)) {
    throw new Error(`${groups.length} statements cannot be divided into ${parts} parts.`);
  }
  let versions = 1;
  for (const { length } of groups) {
    versions *= length / gcd(versions, length);
    if (versions * parts > studyLimits.lists) {
      throw new Error(
        `Counterbalancing would take more than ${studyLimits.lists} lists. Use fewer parts, or fewer problems for one statement.`,
      );
    }
  }
  const common = items.flatMap((item, index) => (item.role === "test" ? [] : index));
  return Array.from({ length: parts * versions }, (_, list) => {
    let turn = list % versions;
    const chosen = groups
      .filter((_group, place) => place % parts === Math.floor(list / versions))
      .flatMap((members) => members[members.length > 1 ? turn++ % members.length : 0] ?? []);
    return [...common, ...chosen].sort((p, q) => p - q);
  });
}
