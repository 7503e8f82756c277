// From the address's fields to the engine's question.

import { findRelation } from "../../engine/asking/relations.ts";
import { analogyText, exampleOf, fillIn, fillInText } from "../../engine/asking/sentences.ts";
import type { Directed, Pair, Question, RelationInfo, Result } from "../../engine/types.ts";
import type { Fields, State } from "./state.ts";

export interface Posed {
  question: Question;
  /** With "___" for the answer. */
  text: string;
  /** The pair that shows the relation: A:B, or a named relation's example. */
  source: Pair;
  /** A named relation, in the direction of its sentence. */
  named?: Directed;
  cue: string;
  /** The blank comes before the cue. */
  reverse: boolean;
}

/** Throws if the pack has no such relation. */
export function directedOf(fields: Fields, relations: RelationInfo[]): Directed | undefined {
  if (!fields.relation || relations.length === 0) return undefined;
  const { relation, converse } = findRelation(relations, fields.relation);
  return { relation, converse: converse !== (fields.converse === "1") };
}

export function relationFields({ relation, converse }: Directed): Fields {
  return { relation: relation.code, converse: converse ? "1" : "" };
}

/** Undefined while a blank is still empty. */
export function pose({ mode, fields }: State, directed?: Directed): Posed | undefined {
  const [word, a, b, c] = [fields.word, fields.a, fields.b, fields.c].map((text) => text?.trim());
  if (mode === "analogy" && a && b && c) {
    const question = { kind: "analogy", a, b, c } as const;
    return { question, text: analogyText(a, b, c), source: [a, b], cue: c, reverse: false };
  }
  if (mode !== "relation" || !word || !directed) return undefined;
  const reverse = fields.reverse === "1";
  return {
    question: fillIn(word, directed, reverse),
    text: fillInText(word, directed, reverse),
    source: exampleOf(directed),
    named: directed,
    cue: word,
    reverse,
  };
}

/** The pair that an answer completes, in the sentence's order. */
export function targetPair({ cue, reverse }: Posed, answer: string): Pair {
  return reverse ? [answer, cue] : [cue, answer];
}

export interface Answered {
  posed: Posed;
  result: Result;
}
