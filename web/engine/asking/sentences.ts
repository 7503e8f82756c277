// Relations as fill-in sentences: "robin is a type of ___".

import type { Directed, Pair, Question, RelationInfo, Taught } from "../types.ts";

export function nameOf({ relation, converse }: Directed): string {
  return converse ? relation.converse : relation.name;
}

/** The words between the two blanks of a relation's sentence: "is a type of". */
export function phraseOf(directed: Directed): string {
  const { relation, converse } = directed;
  const [, phrase] = converse
    ? (relation.converseSentence.match(/^\{second\} (.+) \{first\}\.?$/) ?? [])
    : (relation.sentence.match(/^\{first\} (.+) \{second\}\.?$/) ?? []);
  return phrase ?? nameOf(directed);
}

/** The relation's example, in the order of its sentence. */
export function exampleOf({ relation, converse }: Directed): Pair {
  const [first, second] = relation.example;
  return converse ? [second, first] : [first, second];
}

/** Asks "cue phrase ___", or with `reverse` "___ phrase cue". */
export function fillIn(cue: string, directed: Directed, reverse = false): Question {
  const missing = directed.converse === reverse ? "second" : "first";
  return { kind: "relation", relation: directed.relation.code, cue, missing };
}

/** The text of the question that `fillIn` asks. */
export function fillInText(cue: string, directed: Directed, reverse = false): string {
  return reverse ? `___ ${phraseOf(directed)} ${cue}` : `${cue} ${phraseOf(directed)} ___`;
}

export function analogyText(a: string, b: string, c: string): string {
  return `${a} : ${b} :: ${c} : ___`;
}

/** The code is the name, so that links and items keep their meaning as the list changes. */
export function taughtInfo({ name, converse }: Taught, example: Pair): RelationInfo {
  const reversed = converse || `${name}, reversed`;
  return {
    ...{ code: name, category: "Taught", name, converse: reversed, example, source: "user" },
    sentence: `{first} ${name} {second}`,
    converseSentence: `{second} ${converse || `(${reversed})`} {first}`,
  };
}
