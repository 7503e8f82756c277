// A run: one participant's pass through a study. A response file is a JSON array of runs.

import * as v from "valibot";
import { count, formatFields, parseFormat } from "../formats/versioned.ts";
import { sinceVersion1 } from "./migrate.ts";
import { milliseconds } from "./trials/fields.ts";
import { trialSchema } from "./trials/index.ts";

export type { Trial } from "./trials/index.ts";

/** DataPipe refuses a file without a `trial_type` unless its owner turns that check off. */
export const runFormat = { format: "relata-run", version: 2, trial_type: "relata-run" } as const;

const presentSchema = v.object({
  ...formatFields(runFormat),
  trial_type: v.literal(runFormat.trial_type),
  /** Random, and the same in every copy of the run. A trial is identified by this and its index. */
  id: v.pipe(v.string(), v.nonEmpty()),
  /** The `id` of the study. */
  study: v.string(),
  /** The version of the study that it saw. Absent for jsPsych, and for pages that had none. */
  studyVersion: v.optional(v.string()),
  /** The recruiter's ID, when the study takes one. */
  participant: v.optional(v.string()),
  /** Counted from 1. */
  list: v.pipe(count, v.minValue(1)),
  assignedBy: v.picklist(["rotation", "random", "link", "jspsych"]),
  /** Seeds the order of questions and options. Absent when jsPsych chose the order. */
  seed: v.optional(count),
  /** "expired": the participant came back later than the study allows. */
  status: v.picklist(["finished", "unfinished", "expired"]),
  /** A researcher's test, to be left out of analyses by default. */
  test: v.optional(v.boolean()),
  /** No person gave these answers. */
  simulated: v.optional(v.boolean()),
  /** ISO 8601, by the participant's clock. */
  startedAt: v.string(),
  finishedAt: v.optional(v.string()),
  /** Each return after a reload or a closed tab: trials done by then, and time since the last step. */
  resumes: v.array(v.object({ afterTrials: count, gapMs: milliseconds })),
  /** In the order shown. */
  trials: v.array(trialSchema),
  /** Questions left blank are absent. */
  demographics: v.array(v.object({ question: v.string(), answer: v.string() })),
  /** The answer to the closing check: false if the participant had trouble paying attention. */
  attentive: v.optional(v.boolean()),
});

export const runSchema = sinceVersion1(presentSchema, runFormat, "trials");

export type Run = v.InferOutput<typeof runSchema>;

export const parseRun = (value: unknown): Run =>
  parseFormat(runSchema, runFormat, value, "response");

/** A response file. It has no line breaks, because JATOS exports one result a line. */
export const writeRuns = (runs: Run[]): string => JSON.stringify(runs);

/** One name for all attempts, so that a receiver can tell a resend; a part never takes the whole's name. */
export const runFileName = (run: Run): string =>
  `${run.test ? "test-" : ""}${run.study}-${run.id}${run.status === "finished" ? "" : `-${run.status}`}.json`;
