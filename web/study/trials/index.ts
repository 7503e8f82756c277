// The kinds of trial. The builder, the participant's page, the plugin and the analysis look here.

import * as v from "valibot";
import { isRecord } from "../../formats/versioned.ts";
import { responseKey } from "../../text/normalise.ts";
import { choice } from "./choice.ts";
import type { Parsed } from "./fields.ts";
import { type AnswerWith, isAmong, type TrialKind } from "./kind.ts";
import { rating } from "./rating.ts";
import { timed } from "./timed.ts";
import { typed } from "./typed.ts";
import { verify } from "./verify.ts";

export type { Measures, Summary } from "./kind.ts";

export const kinds = [typed, choice, rating, timed, verify] as const;

type Kind = (typeof kinds)[number];
export type KindName = Kind["name"];
/** All members of a union at once. */
type All<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer Joined,
) => void
  ? Joined
  : never;

export const kindNames = kinds.map(({ name }) => name);

/** The fields that the kinds add to a study. */
export const kindSettings: All<Kind["settings"]> = Object.assign(
  {},
  ...kinds.map(({ settings }) => settings),
);
export type KindSettings = Parsed<typeof kindSettings>;

export const questionSchema = v.variant(
  "kind",
  kinds.map(({ question }) => question),
);
export const trialSchema = v.variant(
  "kind",
  kinds.map(({ trial }) => trial),
);

export type Question = v.InferOutput<typeof questionSchema>;
export type Trial = v.InferOutput<typeof trialSchema>;
export type Answer = AnswerWith<All<ReturnType<Kind["record"]>>>;

/** The module of an item, a question or a trial. */
export function kindOf({ kind }: { kind: KindName }): TrialKind & { fields: string[] } {
  return kinds[kindNames.indexOf(kind)] as Kind;
}

/** An item, question or trial that names no kind, as in version 1, is a choice if it has options. */
export function withKind(value: unknown): unknown {
  if (!isRecord(value) || "kind" in value) return value;
  const hasOptions = Array.isArray(value.options) && value.options.length > 0;
  return { kind: hasOptions ? choice.name : typed.name, ...value };
}

export function trialOf({ answers = [], ...question }: Question, answer: Answer): Trial {
  const right = isAmong(answer.raw, answers);
  return v.parse(trialSchema, {
    ...question,
    ...kindOf(question).record(answer.raw),
    ...answer,
    normalised: responseKey(answer.raw),
    ...(question.role === "check" ? { passed: right } : answers.length > 0 && { correct: right }),
  });
}

type Shown = Pick<Question, "kind" | "role" | "prompt" | "candidate">;

/** Equal for questions about the same words, however they are put. */
export function wordsKey({ kind, role, prompt, candidate }: Shown): string {
  const words =
    prompt.kind === "relation"
      ? [prompt.relation, prompt.cue, prompt.missing]
      : [prompt.a, prompt.b, prompt.kind === "analogy" ? prompt.c : ""];
  return JSON.stringify([kind, role, prompt.kind, ...words, candidate]);
}

/** Equal for a question and its trials, whatever the order of their options. */
export function questionKey(question: Question | Trial): string {
  const { text, options = [] } = question;
  return JSON.stringify([
    wordsKey(question),
    text,
    options.toSorted(),
    "scale" in question && question.scale,
  ]);
}
