// What the analysis takes and gives. Runs and studies are described by the fields that it reads.

import type { Count } from "../predictions/counts.ts";
import type { Prompt } from "../tables/items.ts";
import type { Row } from "../tables/read.ts";

export interface Trial {
  role: string;
  prompt: Prompt;
  text: string;
  options?: string[];
  raw: string;
  normalised: string;
  firstKeyMs: number | null;
  submitMs: number;
  pastes: number;
  focusLosses: number;
  passed?: boolean;
}

export interface Run {
  id: string;
  study: string;
  participant?: string;
  list: number;
  status: string;
  test?: boolean;
  simulated?: boolean;
  assignedBy: string;
  startedAt: string;
  finishedAt?: string;
  attentive?: boolean;
  resumes: { gapMs: number }[];
  trials: Trial[];
  demographics: { question: string; answer: string }[];
}

/** What a study or a table of items says about a question. */
export interface Labels {
  prompt: Prompt;
  /** Expected answers. */
  answers: string[];
  role?: string;
  id?: string;
  statement?: string;
  category?: string;
}

export interface Study {
  id: string;
  items: Labels[];
}

/** The reader of response files: web/study/responses.ts, which the caller passes in. */
export interface ResponseFormat {
  readResponses(
    name: string,
    bytes: Uint8Array,
  ): Promise<{ runs: Run[]; studies: Study[]; problems: string[] } | undefined>;
  mergeRuns(copies: Run[]): { runs: Run[]; resends: number; conflicts: string[] };
  /** Typed as a method, which may ask more of a run: it only ever gets the reader's own. */
  itemFinder(studies: Study[]): { find(run: Run, trial: Trial): Labels | undefined }["find"];
  problemRows(row: Row): Row[];
  pairStatements<Item extends Labels>(items: Item[]): Item[];
}

/** One question with people's answers to it. */
export interface AnsweredItem extends Omit<Labels, "role"> {
  /** As it was shown. No two items share one. */
  text: string;
  /** Empty when answers were typed. */
  options: string[];
  /** Answers given; `skipped` are not among them. */
  n: number;
  skipped: number;
  /** After merging, commonest first. */
  responses: Count[];
  /** The merges that were applied, as [from, to]. */
  merged: [string, string][];
}

/** Counts one response to an item as another. `prompt` is the item's `text`. */
export interface Merge {
  prompt: string;
  from: string;
  to: string;
}
