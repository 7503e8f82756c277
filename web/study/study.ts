// The saved study file. It holds the answer keys, so it stays with the researcher.

import * as v from "valibot";
import { count, formatFields, line, parseFormat } from "../formats/versioned.ts";
import { sinceVersion1 } from "./migrate.ts";
import { blank, fillSentence } from "./sentence.ts";
import { openRoutes, settingsFields, studyLimits } from "./settings.ts";
import { itemFields } from "./trials/fields.ts";
import {
  type KindSettings,
  kindNames,
  kindOf,
  kindSettings,
  type Question,
  questionSchema,
  withKind,
} from "./trials/index.ts";
import { defaultWording, fill } from "./wording.ts";

export const studyFormat = { format: "relata-study", version: 2 } as const;

export const studyItemSchema = v.pipe(
  v.unknown(),
  v.transform(withKind),
  v.object({ kind: v.picklist(kindNames), ...itemFields }),
);

/** Every version that may have reached participants. See versions.ts. */
const historySchema = v.object({
  /** Each question that any version asked, once. */
  items: v.array(v.object({ item: studyItemSchema, question: questionSchema })),
  /** Oldest first, with indices into `items`. */
  versions: v.array(v.object({ id: line, items: v.array(count) })),
});

const studySchema = v.object({
  ...formatFields(studyFormat),
  ...settingsFields,
  ...kindSettings,
  items: v.pipe(v.array(studyItemSchema), v.maxLength(studyLimits.items)),
  /** Divides the test items, so that each participant sees one part. */
  parts: v.optional(v.pipe(count, v.minValue(1), v.maxValue(studyLimits.lists)), 1),
  delivery: v.optional(
    v.variant("route", [...openRoutes, v.object({ route: v.literal("device"), passphrase: line })]),
    { route: "download" },
  ),
  history: v.optional(historySchema, { items: [], versions: [] }),
});

export type StudyItem = v.InferOutput<typeof studyItemSchema>;
export type Study = v.InferOutput<typeof studySchema>;

/** Accepts an unfinished draft; `problemsOf` says whether it can be run. */
export const parseStudy = (value: unknown): Study =>
  parseFormat(sinceVersion1(studySchema, studyFormat, "items"), studyFormat, value, "study");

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

const terseForms = { analogy: "{a} : {b} :: {c} : {d}", pair: `{a} : {b} :: ${blank} : ${blank}` };

/** The question as participants see it. */
export function itemText(item: StudyItem, wording: Study["wording"]): string {
  const { prompt, sentence } = item;
  if (sentence) return sentence;
  if (prompt.kind === "relation") return fillSentence(`{first} ${prompt.relation} {second}`, item);
  if (kindOf(item).terse) return fillSentence(terseForms[prompt.kind], item);
  return fill(wording[prompt.kind] || defaultWording[prompt.kind], prompt);
}

export function questionOf(
  item: StudyItem,
  study: Pick<Study, "wording"> & KindSettings,
): Question {
  const { kind, role, prompt, candidate, answers } = item;
  return v.parse(questionSchema, {
    ...{ kind, role, prompt, text: itemText(item, study.wording) },
    ...(candidate && { candidate }),
    ...kindOf(item).ask(item, study),
    ...(role !== "test" && { answers }),
  });
}

/** Equal for items that participants could not tell apart. */
export const itemKey = (item: StudyItem): string =>
  [item.kind, item.role, itemText(item, {}), ...item.options.toSorted()].join("\n");
