// The question that the screen opens on. The build answers it with the real model, so that the
// answer can be shown before the module arrives.

import type { AskOptions, PackInfo, Result } from "../../engine/types.ts";

/** Each kind of question with its parameters, and the example that it opens on. */
export const openings = {
  relation: { word: "robin", relation: "type of", converse: "", reverse: "" },
  analogy: { a: "sedan", b: "car", c: "robin" },
  related: { first: "bee", second: "hive" },
};

export interface Opening {
  /** It lists only the question's own relation. */
  info: PackInfo;
  result: Result;
}

export const fewAnswers = 8;

/** How the screen asks, besides the model and its settings. */
export const listing = (top = fewAnswers): AskOptions => ({ top, explain: true });
