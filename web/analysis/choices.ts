// What a researcher decides, and the form in which the decisions are kept.

import * as v from "valibot";
import { formatFields, parseFormat } from "../formats/versioned.ts";
import { defaultRules, ruleNames } from "./exclusions.ts";
import { type Decision, mergeKey } from "./merges.ts";

export const decisionsFormat = { format: "relata-decisions", version: 1 } as const;

const texts = v.array(v.string());

const choicesSchema = v.object({
  rules: v.array(v.picklist(ruleNames)),
  drop: texts,
  keep: texts,
  merges: v.array(
    v.object({ prompt: v.string(), from: v.string(), to: v.string(), accepted: v.boolean() }),
  ),
  /** Accepts the suggestions on which there is no decision. */
  acceptMerges: v.boolean(),
});
export type Choices = v.InferOutput<typeof choicesSchema>;

export const defaultChoices: Choices = {
  rules: defaultRules,
  drop: [],
  keep: [],
  merges: [],
  acceptMerges: false,
};

export function parseChoices(value: unknown): Choices {
  const schema = v.object({ ...formatFields(decisionsFormat), ...choicesSchema.entries });
  const { format, version, ...choices } = parseFormat(schema, decisionsFormat, value, "analysis");
  return choices;
}

/** Later decisions take the place of earlier ones on the same run or response, and keep the rest. */
export function withDecisions(earlier: Choices, later: Partial<Choices>): Choices {
  const { drop = [], keep = [], merges = [] } = later;
  const redecided = new Set([...drop, ...keep]);
  const standing = (ids: string[]) => ids.filter((id) => !redecided.has(id));
  const byKey = new Map<string, Decision>();
  for (const { prompt, from, to, accepted } of [...earlier.merges, ...merges]) {
    byKey.set(mergeKey({ prompt, from }), { prompt, from, to, accepted });
  }
  return {
    rules: later.rules ?? earlier.rules,
    drop: [...standing(earlier.drop), ...drop],
    keep: [...standing(earlier.keep), ...keep],
    merges: [...byKey.values()],
    acceptMerges: later.acceptMerges ?? earlier.acceptMerges,
  };
}
