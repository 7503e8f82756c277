// What a researcher decides, and the summary that follows from it.

import { defaultRules, type ExclusionChoices, type ListCount, type Verdict } from "./exclusions.ts";
import type { Suggestion } from "./merges.ts";
import type { AnsweredItem } from "./types.ts";

export interface Choices extends ExclusionChoices {
  /** Decisions on merges, by `mergeKey`. They override a merges file. */
  merges: Record<string, boolean>;
  /** Accepts the suggestions on which there is no decision. */
  acceptMerges: boolean;
}

export const defaultChoices: Choices = {
  rules: defaultRules,
  drop: [],
  keep: [],
  merges: {},
  acceptMerges: false,
};

export interface Summary {
  files: { id: number; name: string; holds: string }[];
  /** Files, or parts of files, that were skipped. */
  problems: string[];
  /** What the researcher should know about the data. */
  notes: string[];
  /** True if any counted response is simulated. */
  simulated: boolean;
  resends: number;
  runs: Verdict[];
  lists: ListCount[];
  merges: (Suggestion & { accepted: boolean })[];
  items: AnsweredItem[];
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
