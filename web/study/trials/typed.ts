// The participant types the missing word.

import { defineKind, measureResponse, summariseResponses } from "./kind.ts";

export const typed = defineKind(
  "typed",
  { settings: {}, asked: {}, recorded: {} },
  {
    label: "Typed answer",
    problem: ({ options }) => (options.length > 0 ? "a typed answer takes no options" : undefined),
    ask: () => ({}),
    record: () => ({}),
    simulate: (_question, answer) => answer ?? "simulated",
    measure: measureResponse,
    summarise: summariseResponses,
  },
);
