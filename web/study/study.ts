// The saved study file. It holds the answer keys, so it stays with the researcher.

import * as v from "valibot";
import { count, formatFields, line, parseFormat } from "../formats/versioned.ts";
import { promptSchema, roleSchema } from "./question-fields.ts";
import { openRoutes, optionList, settingsFields, studyLimits } from "./settings.ts";
import { defaultWording, fill } from "./wording.ts";

export const studyFormat = { format: "relata-study", version: 1 } as const;

/** An `Item` (web/items) with a settled role and its own sentence. */
export const studyItemSchema = v.object({
  prompt: promptSchema,
  /** As shown, with "___" for the blank. Without it, the study's wording for analogies is used. */
  sentence: v.optional(line),
  role: v.optional(roleSchema, "test"),
  options: v.optional(optionList, []),
  answers: v.optional(v.array(line), []),
  id: v.optional(line),
  statement: v.optional(line),
  category: v.optional(line),
  hint: v.optional(line),
  extra: v.optional(v.record(v.string(), v.string()), {}),
});

const studySchema = v.object({
  ...formatFields(studyFormat),
  ...settingsFields,
  items: v.pipe(v.array(studyItemSchema), v.maxLength(studyLimits.items)),
  /** Divides the test items, so that each participant sees one part. */
  parts: v.optional(v.pipe(count, v.minValue(1), v.maxValue(studyLimits.lists)), 1),
  delivery: v.optional(
    v.variant("route", [...openRoutes, v.object({ route: v.literal("device"), passphrase: line })]),
    { route: "download" },
  ),
});

export type StudyItem = v.InferOutput<typeof studyItemSchema>;
export type Study = v.InferOutput<typeof studySchema>;

/** Accepts an unfinished draft; `problemsOf` says whether it can be run. */
export const parseStudy = (value: unknown): Study =>
  parseFormat(studySchema, studyFormat, value, "study");

export function parseJson(bytes: Uint8Array): unknown {
  if (bytes.length > studyLimits.bytes) {
    throw new Error(`The file is larger than the limit of ${studyLimits.bytes / 2 ** 20} MB.`);
  }
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    throw new Error(
      `The file is damaged, or is not UTF-8 JSON saved by Relata (${(error as Error).message}).`,
    );
  }
}

export const readStudy = (bytes: Uint8Array): Study => parseStudy(parseJson(bytes));

export const writeStudy = (study: Study): string => `${JSON.stringify(study, null, 2)}\n`;

/** The question as participants see it. */
export function itemText({ prompt, sentence }: StudyItem, wording: Study["wording"]): string {
  if (sentence) return sentence;
  if (prompt.kind !== "relation") {
    return fill(wording[prompt.kind] || defaultWording[prompt.kind], prompt);
  }
  return prompt.missing === "first"
    ? `___ ${prompt.relation} ${prompt.cue}`
    : `${prompt.cue} ${prompt.relation} ___`;
}

/** Equal for items that participants could not tell apart. */
export const itemKey = (item: StudyItem): string =>
  [item.role, itemText(item, {}), ...item.options.toSorted()].join("\n");
