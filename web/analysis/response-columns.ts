// The columns of the two tables that have a row for each answer.

import { isAmong } from "../study/trials/kind.ts";
import { type Column, labelColumns, type RunRow, runColumns, yesNo } from "./columns.ts";
import { isCorrect } from "./measures.ts";
import { wordFields } from "./questions.ts";
import type { Question, Response } from "./types.ts";

export interface ResponseRow extends RunRow {
  item: Question;
  response: Response<Question>;
  merged: string;
  expected?: boolean;
}

const bit = (value?: boolean) => (value === undefined ? "" : Number(value));

const fields = new WeakMap<Question, Record<string, string>>();
const wordsOf = (item: Question) =>
  fields.get(item) ?? fields.set(item, wordFields(item)).get(item) ?? {};

const wordColumns = [
  ["relation", "The relation of a relation item"],
  ["first", "Its first word, if that was shown"],
  ["second", "Its second word, if that was shown"],
  ...[..."abcd"].map((name) => [name, `Word ${name.toUpperCase()} of an analogy, if it was shown`]),
].map(
  ([name = "", meaning = ""]): Column<ResponseRow> => [
    name,
    meaning,
    ({ item }) => wordsOf(item)[name],
  ],
);

const measureColumns: Column<ResponseRow>[] = [
  ["rating", "The point of the scale", ({ response }) => response.rating],
  [
    "correct",
    "1 if the answer was right, 0 if it was wrong or missing",
    ({ response }) => bit(isCorrect(response)),
  ],
  ["rt", "Milliseconds to the answer, if there was one", ({ response }) => response.rt],
  [
    "answer_place",
    "Where the right option stood, from 1 on the left",
    ({ response, item }) =>
      (response.trial?.options?.findIndex((option) => isAmong(option, item.answers)) ?? -1) + 1 ||
      undefined,
  ],
  [
    "input",
    "The key that answered a timed question, or tap",
    ({ response: { trial } }) => (trial && "input" in trial ? trial.input : undefined),
  ],
];

export const responseColumns: Column<ResponseRow>[] = [
  ...runColumns,
  ["trial", "The question's place in the run, from 1", ({ response }) => response.step],
  [
    "role",
    "test, practice or check; only test items are analysed",
    ({ item }) => item.role ?? "test",
  ],
  ...labelColumns,
  ...wordColumns,
  [
    "options",
    "The options in the order shown, separated by |",
    ({ response, item }) => (response.trial?.options ?? item.options).join("|"),
  ],
  [
    "response",
    "Exactly what was typed or chosen; empty if the question was skipped",
    ({ response }) => response.raw,
  ],
  [
    "normalised",
    "The response in lower case, without surrounding space or punctuation",
    ({ response }) => response.normalised,
  ],
  [
    "merged",
    "The normalised response after accepted merges; this is what is counted",
    ({ merged }) => merged,
  ],
  ["expected", "Whether the merged response is an expected answer", (row) => yesNo(row.expected)],
  [
    "count",
    "How many people the row stands for; above 1 only for tables of counts",
    ({ response }) => response.count,
  ],
  [
    "first_key_ms",
    "Milliseconds from the question's appearance to the first input",
    ({ response }) => response.trial?.firstKeyMs,
  ],
  [
    "submit_ms",
    "Milliseconds from its appearance to the answer",
    ({ response }) => response.trial?.submitMs,
  ],
  ["pastes", "Times that text was pasted", ({ response }) => response.trial?.pastes],
  ["focus_losses", "Times that the page lost focus", ({ response }) => response.trial?.focusLosses],
  [
    "passed",
    "On attention checks, whether the answer was right",
    ({ response }) => yesNo(response.trial?.passed),
  ],
  ...measureColumns,
  [
    "source",
    "A fingerprint of the table that the row came from, so that it counts once",
    ({ response }) => response.source,
  ],
];

/** For a mixed model: only what counts, with plain names and numbers. */
export const trialColumns = (
  trimmed: (response: Response<Question>) => number | undefined,
  scores: [model: string, scores: Map<Question | undefined, number | undefined>][],
): Column<ResponseRow>[] => [
  [
    "participant",
    "The recruiter's ID, or else the run's",
    ({ run }) => run?.participant ?? run?.id,
  ],
  ["trial", "The question's place in the run, from 1", ({ response }) => response.step],
  ["item", "The question as shown", ({ item }) => item.text],
  ["kind", "typed, choice, rating, timed or verify", ({ item }) => item.kind],
  ["condition", "The item's category", ({ item }) => item.category],
  ...wordColumns,
  ["response", "After accepted merges; empty for a skip", ({ merged }) => merged],
  ["expected", "1 if that is an expected answer, and otherwise 0", ({ expected }) => bit(expected)],
  ...measureColumns,
  [
    "rt_trimmed",
    "The same, but empty for a wrong answer or an outlier",
    ({ response }) => trimmed(response),
  ],
  ["count", "How many people the row stands for", ({ response }) => response.count],
  ["simulated", "1 if no person gave the answer", ({ simulated }) => bit(simulated ?? false)],
  ...scores.map(
    ([model, own]): Column<ResponseRow> => [
      `score_${model.toLowerCase().replace(/[^\p{L}\d]+/gu, "_")}`,
      `${model}'s score for a complete item, or the lead that it gives a choice's key`,
      ({ item }) => own.get(item),
    ],
  ),
];
