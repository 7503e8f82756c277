// The participant chooses among options, in their own time.

import { optionList } from "../settings.ts";
import { defineKind, isAmong, type KindItem, measureResponse, summariseResponses } from "./kind.ts";

export function optionsProblem({ options, answers }: KindItem): string | undefined {
  if (options.length < 2) return "a choice needs two or more options";
  if (answers.length > 0 && !answers.some((answer) => isAmong(answer, options))) {
    return "its answer is not among its options";
  }
  return undefined;
}

export const choice = defineKind(
  "choice",
  { settings: {}, asked: { options: optionList }, recorded: {} },
  {
    label: "Choice",
    takesOptions: true,
    problem: optionsProblem,
    // Sorted, because authors tend to write the key first.
    ask: ({ options }) => ({ options: options.toSorted() }),
    record: () => ({}),
    simulate: ({ options }, answer) => answer ?? options[0] ?? "",
    measure: measureResponse,
    summarise: summariseResponses,
  },
);
