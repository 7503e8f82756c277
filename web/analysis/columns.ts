// Every column of every exported table, with its meaning. The codebook is made from the same list.

import { max } from "d3-array";
import { promptFields } from "../predictions/prompts.ts";
import type { Grid } from "../statistics/result-table.ts";
import type { Cell } from "../tables/write.ts";
import type { Outcome } from "./compare.ts";
import type { Verdict } from "./exclusions.ts";
import type { Suggestion } from "./merges.ts";
import { commonestShare, expectedAgreement, type Statement } from "./shares.ts";
import type { Question } from "./tally.ts";
import type { AnsweredItem, Run, Trial } from "./types.ts";

export type Column<Row> = [name: string, meaning: string, value: (row: Row) => Cell];

export const gridOf = <Row>(columns: Column<Row>[], rows: Row[]): Grid => ({
  columns: columns.map(([name]) => name),
  rows: rows.map((row) => columns.map(([, , value]) => value(row))),
});

const yesNo = (value?: boolean): Cell => (value === undefined ? "" : value ? "yes" : "no");

export interface RunRow {
  run?: Run;
  verdict?: Verdict;
  participant?: string;
  simulated?: boolean;
}

const runColumns: Column<RunRow>[] = [
  ["run", "The random ID of one pass through the study", ({ run }) => run?.id],
  ["participant", "The recruiter's ID, if the study took one", (row) => row.participant],
  ["study", "The study's ID", ({ run }) => run?.study],
  ["list", "The counterbalanced list, from 1", ({ run }) => run?.list],
  [
    "included",
    "Whether the run counts in the figures",
    ({ verdict }) => yesNo(verdict?.included ?? true),
  ],
  [
    "flags",
    "The rules that the run meets, separated by |",
    ({ verdict }) => verdict?.flags.join("|"),
  ],
  ["simulated", "yes if no person gave the answers", ({ simulated }) => yesNo(simulated ?? false)],
];

export const participantColumns: Column<RunRow>[] = [
  ...runColumns,
  ["status", "finished, unfinished or expired", ({ run }) => run?.status],
  [
    "assigned_by",
    "How the list was chosen: rotation, random, link or jspsych",
    ({ run }) => run?.assignedBy,
  ],
  ["started_at", "ISO 8601, by the participant's clock", ({ run }) => run?.startedAt],
  ["finished_at", "The same, for a run that was finished", ({ run }) => run?.finishedAt],
  ["trials", "Questions answered or skipped", ({ run }) => run?.trials.length],
  ["resumes", "Returns after a reload or a closed tab", ({ run }) => run?.resumes.length],
  [
    "longest_gap_ms",
    "The longest time from a step to such a return",
    ({ run }) => run && max(run.resumes, ({ gapMs }) => gapMs),
  ],
  ["attentive", "The answer to the closing check on attention", ({ run }) => yesNo(run?.attentive)],
];

const labelColumns: Column<{ item: Question }>[] = [
  [
    "prompt",
    "The question as shown; it identifies the item in every table",
    ({ item }) => item.text,
  ],
  ["id", "The item's ID in the study", ({ item }) => item.id],
  ["statement", "Shared by a statement's two problems", ({ item }) => item.statement],
  ["category", "The item's category", ({ item }) => item.category],
  ["answer", "The expected answers, separated by |", ({ item }) => item.answers.join("|")],
];

export interface ResponseRow extends RunRow {
  item: Question;
  trial?: Trial;
  step?: number;
  raw: string;
  normalised: string;
  merged: string;
  expected?: boolean;
  count: number;
}

const wordColumn = (name: string, meaning: string): Column<ResponseRow> => [
  name,
  meaning,
  ({ item }) => promptFields(item.prompt)[name],
];

export const responseColumns: Column<ResponseRow>[] = [
  ...runColumns,
  ["trial", "The question's place in the run, from 1", ({ step }) => step],
  [
    "role",
    "test, practice or check; only test items are analysed",
    ({ trial }) => trial?.role ?? "test",
  ],
  ...labelColumns,
  wordColumn("relation", "The relation of a relation item"),
  wordColumn("first", "Its first word, if that was given"),
  wordColumn("second", "Its second word, if that was given"),
  ...["a", "b", "c"].map((name) => wordColumn(name, `Word ${name.toUpperCase()} of an analogy`)),
  [
    "options",
    "The options in the order shown, separated by |",
    ({ trial, item }) => (trial?.options ?? item.options).join("|"),
  ],
  [
    "response",
    "Exactly what was typed or chosen; empty if the question was skipped",
    ({ raw }) => raw,
  ],
  [
    "normalised",
    "The response in lower case, without surrounding space or punctuation",
    (row) => row.normalised,
  ],
  [
    "merged",
    "The normalised response after accepted merges; this is what is counted",
    (row) => row.merged,
  ],
  ["expected", "Whether the merged response is an expected answer", (row) => yesNo(row.expected)],
  [
    "count",
    "How many people the row stands for; above 1 only for tables of counts",
    (row) => row.count,
  ],
  [
    "first_key_ms",
    "Milliseconds from the question's appearance to the first input",
    ({ trial }) => trial?.firstKeyMs,
  ],
  ["submit_ms", "Milliseconds from its appearance to the answer", ({ trial }) => trial?.submitMs],
  ["pastes", "Times that text was pasted", ({ trial }) => trial?.pastes],
  ["focus_losses", "Times that the page lost focus", ({ trial }) => trial?.focusLosses],
  [
    "passed",
    "On attention checks, whether the answer was right",
    ({ trial }) => yesNo(trial?.passed),
  ],
];

export const itemColumns: Column<{ item: AnsweredItem }>[] = [
  ...labelColumns,
  ["n", "Responses counted", ({ item }) => item.n],
  ["skipped", "Empty responses, which are not in n", ({ item }) => item.skipped],
  ["different", "Different responses", ({ item }) => item.responses.length],
  [
    "commonest",
    "The commonest response; of several, the alphabetically first",
    ({ item }) => item.responses[0]?.text,
  ],
  ["commonest_share", "The share of n that gave it", ({ item }) => commonestShare(item)],
  [
    "expected_share",
    "The share of n that gave an expected answer",
    ({ item }) => expectedAgreement(item)?.share,
  ],
];

export const countColumns: Column<{ item: AnsweredItem; text: string; count: number }>[] = [
  ["prompt", "The item", ({ item }) => item.text],
  ["merged", "A response, after accepted merges", ({ text }) => text],
  ["count", "How many included people gave it", ({ count }) => count],
  ["share", "Their share of the item's responses", ({ item, count }) => count / item.n],
];

export const statementColumns: Column<Statement>[] = [
  ["statement", "A statement with two answered problems", ({ name }) => name],
  ...([0, 1] as const).flatMap((at): Column<Statement>[] => [
    [`prompt_${at + 1}`, `Problem ${at + 1}`, ({ problems }) => problems[at].text],
    [`n_${at + 1}`, "Its responses", ({ problems }) => problems[at].n],
    [
      `share_${at + 1}`,
      "The share that gave its commonest response",
      ({ problems }) => commonestShare(problems[at]),
    ],
  ]),
  ["asymmetry", "share_1 less share_2", ({ difference }) => difference],
];

export const mergeColumns: Column<Suggestion & { accepted: boolean }>[] = [
  ["prompt", "The item", ({ prompt }) => prompt],
  ["from", "A normalised response", ({ from }) => from],
  ["to", "The response that it would count as", ({ to }) => to],
  ["kind", "plural, spelling, article, or imported from a merges file", ({ kind }) => kind],
  ["count", "How many included people gave the response in from", ({ count }) => count],
  [
    "accept",
    "Whether the merge is applied. Edit this and add the file to the analysis",
    ({ accepted }) => yesNo(accepted),
  ],
];

export const outcomeColumns: Column<Outcome & { model: string; item: AnsweredItem }>[] = [
  ["model", "The model", ({ model }) => model],
  ["prompt", "The item", ({ item }) => item.text],
  ["category", "Its category", ({ item }) => item.category],
  [
    "rank",
    "Of the commonest response among all responses, or among the options; Inf is a miss",
    ({ rank, covered }) => (covered ? rank : "Inf"),
  ],
  ["model_answer", "The model's first answer", ({ answer }) => answer],
  ["first_answer", "1 if that is a commonest response", ({ first }) => first],
  [
    "top_ten",
    "Whether a commonest response is in the model's top ten",
    ({ topTen }) => yesNo(topTen),
  ],
];

export const estimateMeanings: [name: string, meaning: string][] = [
  ["model", "A model, or a ceiling set by people"],
  ["group", "All, or a category"],
  ["n", "Items in the group; statements, for asymmetryAgreement"],
  [
    "measure",
    "medianRank, lowerQuartile, upperQuartile, firstAnswer, topTen, coverage or asymmetryAgreement; see method.txt",
  ],
  ["value", "The estimate; Inf is a miss"],
  ["low", "The lower end of its 95% bootstrap interval"],
  ["high", "The upper end"],
];
