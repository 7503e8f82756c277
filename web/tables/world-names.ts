// A world has no list of its names, so a slip would quietly add a stranger to it.

import { nameKey } from "../text/normalise.ts";
import { oneSlipApart } from "../text/slips.ts";

interface Triple {
  subject: string;
  relation: string;
  object: string;
  use: string;
}

export interface Misspelling {
  /** The first fact that uses the name. */
  index: number;
  problem: string;
}

/** Comparing names takes quadratic time, and a world with more is refused for its size anyway. */
const mostNames = 400;

/** Each name with the facts that use it, once for each use. */
function usesOf(facts: Triple[], namesIn: (fact: Triple) => string[]): Map<string, number[]> {
  const uses = new Map<string, number[]>();
  for (const [index, fact] of facts.entries()) {
    for (const name of namesIn(fact)) {
      if (!uses.has(name)) uses.set(name, []);
      uses.get(name)?.push(index);
    }
  }
  return uses;
}

function nearMisses(uses: Map<string, number[]>): Misspelling[] {
  if (uses.size > mostNames) return [];
  const names = [...uses]
    .map(([name, places]) => ({ name, places, key: nameKey(name) }))
    .sort((a, b) => b.places.length - a.places.length);
  return names.flatMap(({ name, places, key }, rank) => {
    const meant = names
      .slice(0, rank)
      .find((other) => other.key === key || (places.length === 1 && oneSlipApart(other.key, key)));
    const problem = `"${name}" looks like a misspelling of "${meant?.name}".`;
    return meant ? { index: places[0] as number, problem } : [];
  });
}

/** Objects that appear once, where their relation otherwise links only subjects. */
function strangers(facts: Triple[], uses: Map<string, number[]>): Misspelling[] {
  const subjects = new Set(facts.map((fact) => fact.subject));
  return [...usesOf(facts, (fact) => [fact.relation]).values()].flatMap((places) => {
    const [index, ...others] = places.filter((at) => !subjects.has(facts[at]?.object as string));
    if (index === undefined || others.length > 0) return [];
    const { object, use } = facts[index] as Triple;
    // One other fact is thin evidence, but a withheld answer that nothing teaches is suspect anyway.
    if (places.length < (use === "withheld" ? 2 : 4)) return [];
    const problem = `"${object}" is in no other fact, and may be a misspelt name.`;
    return uses.get(object)?.length === 1 ? { index, problem } : [];
  });
}

/** The names that look like slips, in the order of their facts. */
export function findMisspellings(facts: Triple[]): Misspelling[] {
  const things = usesOf(facts, (fact) => [fact.subject, fact.object]);
  const relations = usesOf(facts, (fact) => [fact.relation]);
  return [...nearMisses(things), ...nearMisses(relations), ...strangers(facts, things)].sort(
    (a, b) => a.index - b.index,
  );
}
