// The completion problems that the data sets give rise to.

import type { BatsRelation } from "../datasets/bats.ts";
import type { Pair, RelationExamples } from "../engine/types.ts";
import { type CountedAnalogy, commonest } from "../predictions/counts.ts";
import type { OutsideQuestion } from "../predictions/questions.ts";
import type { Prompt } from "../tables/items.ts";

export interface Problem {
  prompt: Prompt;
  /** Any of these is right. */
  answers: string[];
  category: string;
}

export interface RelationProblem extends Problem {
  prompt: Prompt & { kind: "relation" };
  pair: Pair;
  /** The pair's place among its relation's, best first, from 0. */
  position: number;
}

/** Simulation 1a: each example pair of each relation, with either word missing. */
export function relationProblems(relations: RelationExamples[]): RelationProblem[] {
  return relations.flatMap(({ info, pairs }) =>
    pairs.flatMap((pair, position) =>
      (["first", "second"] as const).map((missing) => {
        const [answer, cue] = missing === "first" ? pair : [pair[1], pair[0]];
        return {
          prompt: { kind: "relation", relation: info.code, cue, missing } as const,
          answers: [answer],
          category: info.category,
          pair,
          position,
        };
      }),
    ),
  );
}

/** Simulation 1a's problems as sentences. `descriptions` holds X and Y, by relation code. */
export function relationQuestions(
  relations: RelationExamples[],
  descriptions: Map<string, string>,
): OutsideQuestion[] {
  return relations.flatMap((relation) => {
    const description = descriptions.get(relation.info.code) ?? "";
    const say = ([x, y]: Pair) => description.replace(/\b[XY]\b/g, (at) => (at === "X" ? x : y));
    return relationProblems([relation]).map(({ prompt, answers, position }) => ({
      prompt,
      sentence: say(prompt.missing === "first" ? ["___", prompt.cue] : [prompt.cue, "___"]),
      examples: relation.pairs.toSpliced(position, 1).map(say),
      words: answers,
    }));
  });
}

/**
 * Each entry of BATS once as C, with the next entry of its file as A:B. That is 2,000 of the
 * 98,000 possible analogies, and every word is asked for.
 */
export function batsProblems(relations: BatsRelation[]): Problem[] {
  return relations.flatMap(({ type, entries }) =>
    entries.map(({ word, answers }, at) => {
      const source = entries[(at + 1) % entries.length];
      const [a = "", b = ""] = [source?.word, source?.answers[0]];
      return { prompt: { kind: "analogy", a, b, c: word } as const, answers, category: type };
    }),
  );
}

/** An analogy whose right answers are people's commonest. */
export function analogyProblem({ responses, ...words }: CountedAnalogy): Problem {
  return {
    prompt: { kind: "analogy", ...words },
    answers: commonest(responses),
    category: "Peterson 1c",
  };
}
