// The questions file: what an outside model must answer to be compared. See docs/evaluation.md.

import type { Prompt } from "../tables/items.ts";
import { promptFields } from "./prompts.ts";

export const questionsFormat = { format: "relata-questions", version: 1 } as const;

export interface OutsideQuestion {
  prompt: Prompt;
  /** With "___" for the blank. Analogies get the paper's sentence when they have none. */
  sentence?: string;
  /** Complete sentences with other pairs of the same relation, for the paper's input-rich form. */
  examples?: string[];
  /** The words whose ranks the comparison needs. */
  words: string[];
}

const analogySentence = (prompt: Prompt): string | undefined =>
  prompt.kind === "analogy"
    ? `${prompt.a} is related to ${prompt.b}, just as ${prompt.c} is related to ___`
    : undefined;

export function writeQuestions(questions: OutsideQuestion[]): string {
  const lines = questions.map(({ prompt, sentence = analogySentence(prompt), ...rest }) => ({
    ...promptFields(prompt),
    sentence,
    ...rest,
  }));
  return [questionsFormat, ...lines].map((line) => `${JSON.stringify(line)}\n`).join("");
}
