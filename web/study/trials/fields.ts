// The fields that every kind of trial has: in a study, in a plan and in a run.

import * as v from "valibot";
import { count, line, text } from "../../formats/versioned.ts";
import { promptKinds } from "../../text/prompt-schema.ts";
import { optionList } from "../settings.ts";

const roleSchema = v.picklist(["test", "practice", "check"]);
const promptSchema = v.variant("kind", promptKinds(line));
export const milliseconds = v.pipe(v.number(), v.minValue(0));

/** An `Item` of the item table, with a settled role and its own sentence. */
export const itemFields = {
  prompt: promptSchema,
  /** The word in the blank, for a kind that shows the item complete. */
  candidate: v.optional(line),
  /** As shown, with "___" for the blank. Without it, the kind or the study's wording decides. */
  sentence: v.optional(line),
  role: v.optional(roleSchema, "test"),
  options: v.optional(optionList, []),
  answers: v.optional(v.array(line), []),
  id: v.optional(line),
  statement: v.optional(line),
  category: v.optional(line),
  hint: v.optional(line),
  extra: v.optional(v.record(v.string(), v.string()), {}),
};

const shownFields = {
  role: roleSchema,
  /** The question in the terms that the engine takes. */
  prompt: promptSchema,
  candidate: v.optional(line),
  /** The question as it is shown, with "___" for a blank. */
  text: text(2000),
  /** In a run, in the order shown. */
  options: v.optional(optionList),
};

export const questionFields = {
  ...shownFields,
  /** For practice and attention checks only. */
  answers: v.optional(v.array(line)),
};

export const answerFields = {
  /** Exactly what was typed or chosen. Empty when there was no answer. */
  raw: v.string(),
  /** From the frame that showed the question to the first input; null if there was none. */
  firstKeyMs: v.nullable(milliseconds),
  /** From that frame to the answer. */
  submitMs: milliseconds,
  pastes: count,
  focusLosses: count,
};

export const trialFields = {
  ...shownFields,
  ...answerFields,
  normalised: v.string(),
  /** On attention checks only. */
  passed: v.optional(v.boolean()),
  /** Where the answers were at hand, which on a participant's page they are not for test items. */
  correct: v.optional(v.boolean()),
};

/** The values that a set of fields holds once it is parsed. */
export type Parsed<Fields extends v.ObjectEntries> = v.InferOutput<
  v.ObjectSchema<Fields, undefined>
>;
