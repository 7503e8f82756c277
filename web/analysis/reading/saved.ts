// The decisions that an earlier analysis left, in its decisions.json, merges.csv or method.txt.

import * as v from "valibot";
import { parseFields } from "../../formats/versioned.ts";
import { kindNames } from "../../study/trials/index.ts";
import { responseKey } from "../../text/normalise.ts";
import { promptKinds } from "../../text/prompt-schema.ts";
import { type Choices, decisionsFormat, parseChoices } from "../choices.ts";
import { ruleNames, rules } from "../exclusions.ts";
import type { Question } from "../types.ts";
import { yesOrNo } from "./cells.ts";
import type { Contents } from "./contents.ts";
import type { Sheet } from "./sheet.ts";

const [text, texts] = [v.optional(v.string()), v.array(v.string())];

/** The items' labels are kept too, so that the study's file is not needed again. */
const itemsSchema = v.object({
  items: v.array(
    v.object({
      ...{ prompt: v.variant("kind", promptKinds(v.string())), kind: v.picklist(kindNames) },
      ...{ options: texts, answers: texts },
      ...{ candidate: text, text, id: text, statement: text, category: text },
    }),
  ),
});

export const writeDecisions = (choices: Choices, items: Question[]): string =>
  `${JSON.stringify({ ...decisionsFormat, ...choices, items }, null, 1)}\n`;

export const fromDecisions = (value: unknown): Contents => ({
  decisions: [parseChoices(value)],
  labels: parseFields(itemsSchema, value, "analysis").items,
  saved: true,
});

export function fromMerges({ has, rows }: Sheet): Contents {
  const merges = Array.from(rows, (row) => {
    const [prompt, from, to] = ["prompt", "from", "to"].map((name) => row.cells.get(name));
    if (!prompt || !from || !to) throw new Error(`Row ${row.line} needs prompt, from and to.`);
    const accepted = yesOrNo(row, "accept") ?? !has.has("accept");
    return { prompt, from: responseKey(from), to: responseKey(to), accepted };
  });
  return { decisions: [{ merges }] };
}

/** The first release recorded exclusions only here. */
export function fromMethod(method: string): Contents {
  const listed = (label: string, separator: string) =>
    method.match(new RegExp(`^${label}: (.*)\\.\\s*$`, "m"))?.[1]?.split(separator) ?? [];
  const applied = listed("Excluded by rule", "; ");
  const [drop, keep] = [listed("Excluded by hand", ", "), listed("Kept by hand", ", ")];
  return {
    decisions: [{ rules: ruleNames.filter((rule) => applied.includes(rules[rule])), drop, keep }],
  };
}
