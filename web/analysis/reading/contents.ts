import { sum } from "d3-array";
import type { Predictor } from "../../predictions/predictor.ts";
import { type Run, runFormat } from "../../study/run.ts";
import type { Study } from "../../study/study.ts";
import { counted } from "../../tables/reading.ts";
import type { Choices } from "../choices.ts";
import type { ResponseList } from "../response-list.ts";
import type { Heading, Labels } from "../types.ts";

/** What one file held. */
export interface Contents {
  /** Those of a table have no trials: its responses name them. */
  runs?: Run[];
  studies?: Study[];
  responses?: ResponseList;
  /** Responses whose questions are known only once every file is in. */
  named?: ResponseList<Heading>;
  labels?: Labels[];
  decisions?: Partial<Choices>[];
  /** The recruiter's list of participant IDs. With `named`, only if none of those is a question. */
  roster?: string[];
  predictors?: Predictor[];
  /** What JATOS knows of its results, by their folders. */
  jatos?: [folder: string, state: Partial<Run>][];
  /** A table's fingerprint, by which a second copy is told. */
  source?: string;
  /** An earlier analysis exported it. */
  saved?: boolean;
  /** How a table was understood, and what of it was not used. */
  read?: string;
  /** A table's header and first rows, and whether the user must say which column is which. */
  start?: string[][];
  isUnclear?: boolean;
  /** What could not be read and why, each naming the file. */
  problems?: string[];
  /** The same, for what is left out with no loss of responses. */
  unused?: string[];
}

export interface Input {
  id: number;
  name: string;
  contents: Contents;
}

/** A run of which only a table tells. */
export const bareRun = (id: string, known: Partial<Run>): Run => ({
  ...runFormat,
  ...{ id, study: "", list: 1, assignedBy: "link", status: "finished", startedAt: "" },
  ...{ resumes: [], trials: [], demographics: [] },
  ...known,
});

export function holdings(contents: Contents): string {
  const { runs, studies, responses, labels, decisions, roster, predictors, jatos } = contents;
  const answers = sum(responses ?? [], ({ count }) => count);
  const parts = [
    runs?.length && counted(runs.length, "run"),
    studies?.length && "saved study",
    answers && counted(answers, "response"),
    labels && counted(labels.length, "item"),
    decisions && "decisions",
    roster && counted(roster.length, "participant ID"),
    predictors && `predictions of ${predictors.map(({ name }) => name)}`,
    jatos && "JATOS's description of the results",
  ];
  return parts.filter(Boolean).join(", ") || "nothing usable";
}
