import type { Fact } from "./fact.ts";

/** Commonest first; ties stay in order of first appearance. */
function byFrequency(names: string[]): string[] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([name]) => name);
}

/**
 * The wrong answers to watch beside a withheld one, chosen before any training: up to three that
 * the relation has for other subjects, whoever shares most facts with the right answer, and the
 * subject itself. For the paper's worlds these include every unit that the paper compares.
 */
export function rivalsOf(
  withheld: Fact,
  taught: Fact[],
  isWrong: (name: string) => boolean,
): string[] {
  const usual = taught
    .filter((fact) => fact.relation === withheld.relation)
    .map((fact) => fact.object);
  const own = taught.filter((fact) => fact.subject === withheld.object);
  const alike = taught
    .filter((fact) => own.some((it) => it.relation === fact.relation && it.object === fact.object))
    .map((fact) => fact.subject);
  return [
    ...new Set([
      ...byFrequency(usual).filter(isWrong).slice(0, 3),
      ...byFrequency(alike).filter(isWrong).slice(0, 1),
      ...[withheld.subject].filter(isWrong),
    ]),
  ];
}
