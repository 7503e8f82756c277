// Scores mappings, and the partners generated for a hidden concept.

import { mean } from "d3-array";
import type { SolvedProblem, Story } from "../datasets/mappings.ts";
import type { Engine } from "../engine/engine.ts";
import { factText } from "../engine/mapping/fact-text.ts";
import type { Mapping, MappingOptions, MappingProblem, Match } from "../engine/mapping/types.ts";

/** For each source concept, whether it got its intended partner. */
export const rightMatches = ({ matches }: Mapping, { target }: SolvedProblem): boolean[] =>
  matches.map((match, at) => match.target === target[at]);

/** A story's share of intended matches, and whether its withheld fact is among the first three. */
export function scoreStory({ matches, inferences }: Mapping, { mapping, withheld }: Story) {
  const wanted = typeof withheld === "string" ? withheld : factText(withheld);
  const right = ([from, to]: [string, string]) =>
    Number(matches.some(({ source, target }) => source === from && target === to));
  return {
    matches: mean(Object.entries(mapping), right) as number,
    inferred: Number(inferences.slice(0, 3).some(({ fact }) => factText(fact) === wanted)),
  };
}

/** Each problem's source with the target of the one that is `step` further on. */
export const mismatched = (problems: MappingProblem[], step: number): MappingProblem[] =>
  problems.map(({ source, facts }, at) => {
    const other = problems[(at + step) % problems.length] as MappingProblem;
    return { source, target: other.target, facts: { ...facts, target: other.facts?.target } };
  });

/** The area under the curve: how often a real pair outscores a mismatched one. */
export const separation = (real: number[], chance: number[]): number =>
  mean(real, (x) => mean(chance, (y) => (Math.sign(x - y) + 1) / 2)) as number;

/** The share of attempts that had the hidden word first, and in the top ten. */
export interface Generation {
  first: number;
  topTen: number;
}

export interface Hidden {
  /** From all the other intended pairs. */
  all: Generation;
  /** From each of them alone, averaged. */
  one: Generation;
  /** From the pairs that the model matches itself. It fails if it matches the orphan. */
  unaided: Generation;
}

/** Hides one target concept, and asks for it back. */
export async function generateHidden(
  engine: Engine,
  options: MappingOptions,
  { source, target }: SolvedProblem,
  hidden: number,
): Promise<Hidden> {
  const [orphan, answer] = [source[hidden], target[hidden]] as [string, string];
  const known = async (text: string) => "ids" in (await engine.vocabulary.tryRead(text));
  const pairs: [string, string][] = [];
  for (const [at, text] of source.entries()) {
    const pair: [string, string] = [text, target[at] as string];
    if (at !== hidden && (await known(pair[0])) && (await known(pair[1]))) pairs.push(pair);
  }
  // The whole problem's words are struck from every list, or one pair would be at a disadvantage.
  const given = new Set([...source, ...target.toSpliced(hidden, 1)]);

  async function attempt(some: [string, string][], pinned: boolean): Promise<Generation> {
    const problem = {
      source: [orphan, ...some.map(([from]) => from)],
      target: some.map(([, to]) => to),
      pins: pinned ? Object.fromEntries(some) : {},
    };
    const { matches } = await engine.map(problem, { ...options, top: 10 + given.size });
    const words = (matches[0] as Match).generated.map(({ text }) => text);
    const place = words.filter((text) => !given.has(text)).indexOf(answer);
    return { first: Number(place === 0), topTen: Number(place >= 0 && place < 10) };
  }

  const one = { first: 0, topTen: 0 };
  if (pairs.length === 0) return { all: one, one, unaided: one };
  for (const pair of pairs) {
    const { first, topTen } = await attempt([pair], true);
    one.first += first / pairs.length;
    one.topTen += topTen / pairs.length;
  }
  return { all: await attempt(pairs, true), one, unaided: await attempt(pairs, false) };
}
