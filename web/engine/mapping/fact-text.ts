// Facts as text, and the walks over them that every reader needs.

import type { Fact, FactArgument } from "./types.ts";

/** Marks where an argument goes inside a relation: "flows from … to". */
export const slot = "…";

export const argumentsOf = ([subject, , ...rest]: Fact): FactArgument[] => [subject, ...rest];

export const innerFacts = (fact: Fact): Fact[] =>
  argumentsOf(fact).filter((each) => typeof each !== "string");

/** The fact and all those inside it, innermost first. */
export const allFacts = (fact: Fact): Fact[] => [...innerFacts(fact).flatMap(allFacts), fact];

export const namesIn = (part: FactArgument): string[] =>
  typeof part === "string" ? [part] : argumentsOf(part).flatMap(namesIn);

export function renamed(fact: Fact, rename: (name: string) => string): Fact {
  return fact.map((part, at) => {
    if (at === 1) return part;
    return typeof part === "string" ? rename(part) : renamed(part, rename);
  }) as Fact;
}

/** A fact's arguments and the pieces of its relation, in the order that they are read. */
export function phrasesOf([subject, relation, ...rest]: Fact) {
  const pieces = relation.split(slot).map((piece) => piece.trim());
  const phrases: ({ argument: FactArgument } | { relation: string })[] = [{ argument: subject }];
  for (let at = 0; at < Math.max(pieces.length, rest.length); at++) {
    if (at < pieces.length || at > 0) phrases.push({ relation: pieces[at] ?? "·" });
    if (at < rest.length) phrases.push({ argument: rest[at] as FactArgument });
  }
  return phrases;
}

/** "(sun attracts planet) causes (planet orbits sun)". */
export function factText(fact: Fact): string {
  const texts = phrasesOf(fact).map((phrase) => {
    if ("relation" in phrase) return phrase.relation;
    const { argument } = phrase;
    return typeof argument === "string" ? argument : `(${factText(argument)})`;
  });
  return texts.join(" ");
}

/** The form with bars, which `readSentence` takes as it stands. */
export function exactText(fact: Fact): string {
  const plain = (text: string) => (/[|()"“”]|^#\d+$/.test(text) ? JSON.stringify(text) : text);
  const texts = fact.map((part) =>
    typeof part === "string" ? plain(part) : `(${exactText(part)})`,
  );
  return texts.join(" | ");
}
