// Turns named facts into the numbered units that the network is built from.

import { RelataError } from "../errors.ts";
import type { Fact } from "./fact.ts";
import { rivalsOf } from "./rivals.ts";

/** A withheld fact as a question, by unit number. */
export interface Question {
  subject: number;
  relation: number;
  /** The withheld object, then its rivals. */
  answers: number[];
  /** The other true objects, which are neither the answer nor mistakes. */
  alsoTrue: number[];
}

export interface World {
  facts: Fact[];
  inputs: string[];
  subjects: string[];
  relations: string[];
  objects: string[];
  /** The input units of each subject. */
  codes: number[][];
  taught: number[][];
  withheld: number[][];
  questions: Question[];
}

export const worldLimits = {
  facts: 2000,
  withheld: 100,
  subjects: 64,
  relations: 64,
  objects: 256,
  nameLength: 60,
};

export const factKey = (fact: Omit<Fact, "use">): string =>
  JSON.stringify([fact.subject, fact.relation, fact.object]);

function refuse(fact: Fact, problem: string): never {
  const where = fact.line
    ? `Row ${fact.line}`
    : `"${fact.subject} ${fact.relation} ${fact.object}"`;
  throw new RelataError("input", `${where} ${problem}`);
}

function checkCount(facts: Fact[], limit: number, what: string): void {
  const extra = facts[limit];
  if (extra) refuse(extra, `takes the world past the limit of ${limit} ${what}.`);
}

/** The names in one column, in order of first use. */
function namesIn(facts: Fact[], column: "subject" | "relation" | "object"): string[] {
  const firstUse = new Map<string, Fact>();
  for (const fact of facts) {
    if (fact[column].length > worldLimits.nameLength) {
      refuse(fact, `has a name longer than the limit of ${worldLimits.nameLength} characters.`);
    }
    if (!firstUse.has(fact[column])) firstUse.set(fact[column], fact);
  }
  checkCount([...firstUse.values()], worldLimits[`${column}s`], `${column}s`);
  return [...firstUse.keys()];
}

/** Drops repeats. A fact listed with two uses is refused: teaching it would spoil its test. */
function distinct(facts: Fact[]): Fact[] {
  const seen = new Map<string, Fact>();
  for (const fact of facts) {
    const earlier = seen.get(factKey(fact));
    if (!earlier) seen.set(factKey(fact), fact);
    else if (earlier.use !== fact.use) {
      const where = earlier.line ? `in row ${earlier.line}` : "already";
      refuse(fact, `is marked ${fact.use}, but the same fact is ${earlier.use} ${where}.`);
    }
  }
  return [...seen.values()];
}

/** Throws an error that names the row if the facts are no world that the network can learn. */
export function buildWorld(given: Fact[]): World {
  checkCount(given, worldLimits.facts, "facts");
  const facts = distinct(given);
  const taught = facts.filter((fact) => fact.use !== "withheld");
  const withheld = facts.filter((fact) => fact.use === "withheld");
  if (facts.length === 0) {
    throw new RelataError(
      "input",
      "The world has no facts. Add them from row 2, under the header.",
    );
  }
  checkCount(withheld, worldLimits.withheld, "withheld facts");
  for (const fact of withheld) {
    if (!taught.some((other) => other.subject === fact.subject)) {
      refuse(fact, `is withheld, but nothing is taught about "${fact.subject}".`);
    }
  }
  const subjects = namesIn(facts, "subject");
  const relations = namesIn(facts, "relation");
  const objects = namesIn(facts, "object");

  // A subject with no input facts has an input unit of its own.
  const features = subjects.map((subject) =>
    facts.flatMap((fact) => (fact.use === "input" && fact.subject === subject ? fact.object : [])),
  );
  const shared = [...new Set(features.flat())];
  const inputs = [...shared];
  const codes = subjects.map((subject, index) =>
    features[index]?.length
      ? [...new Set(features[index])].map((feature) => shared.indexOf(feature))
      : [inputs.push(subject) - 1],
  );

  const objectUnit = (name: string) => objects.indexOf(name);
  const units = (fact: Fact): [number, number, number] => [
    subjects.indexOf(fact.subject),
    relations.indexOf(fact.relation),
    objectUnit(fact.object),
  ];
  const questions = withheld.map((fact) => {
    const [subject, relation, object] = units(fact);
    const truths = facts
      .filter((other) => other.subject === fact.subject && other.relation === fact.relation)
      .map((other) => other.object);
    const rivals = rivalsOf(
      fact,
      taught,
      (name) => objects.includes(name) && !truths.includes(name),
    );
    return {
      subject,
      relation,
      answers: [object, ...rivals.map(objectUnit)],
      alsoTrue: truths.map(objectUnit).filter((unit) => unit !== object),
    };
  });
  return {
    facts,
    inputs,
    subjects,
    relations,
    objects,
    codes,
    taught: taught.map(units),
    withheld: withheld.map(units),
    questions,
  };
}
