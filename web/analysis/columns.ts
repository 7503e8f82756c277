// Every column of every exported table, with its meaning. The codebook is made from the same list.

import { max } from "d3-array";
import type { Grid } from "../statistics/result-table.ts";
import type { Run } from "../study/run.ts";
import type { Cell } from "../tables/write.ts";
import type { Outcome } from "./compare.ts";
import type { Verdict } from "./exclusions.ts";
import type { ModelFit } from "./fit.ts";
import { type Condition, measureNames, type Task } from "./measures.ts";
import type { Suggestion } from "./merges.ts";
import { commonestShare, expectedAgreement, type Statement } from "./shares.ts";
import type { AnsweredItem, Question } from "./types.ts";

export type Column<Row> = [name: string, meaning: string, value: (row: Row) => Cell];

export const gridOf = <Row>(columns: Column<Row>[], rows: Row[]): Grid => ({
  columns: columns.map(([name]) => name),
  rows: rows.map((row) => columns.map(([, , value]) => value(row))),
});

export const yesNo = (value?: boolean): Cell => (value === undefined ? "" : value ? "yes" : "no");

export interface RunRow {
  run?: Run;
  verdict?: Verdict;
  included: boolean;
  simulated?: boolean;
}

export const runColumns: Column<RunRow>[] = [
  ["run", "The ID of one pass through the study", ({ run }) => run?.id],
  ["participant", "The recruiter's ID, if the study took one", ({ run }) => run?.participant],
  ["study", "The study's ID", ({ run }) => run?.study],
  ["list", "The counterbalanced list, from 1", ({ run }) => run?.list],
  ["included", "Whether the run counts in the figures", ({ included }) => yesNo(included)],
  [
    "flags",
    "The rules that the run meets, separated by |",
    ({ verdict }) => verdict?.flags.join("|"),
  ],
  ["simulated", "yes if no person gave the answers", ({ simulated }) => yesNo(simulated ?? false)],
];

export const participantColumns: Column<RunRow>[] = [
  ...runColumns,
  ["study_version", "The version of the study that the run saw", ({ run }) => run?.studyVersion],
  ["status", "finished, unfinished or expired", ({ run }) => run?.status],
  [
    "assigned_by",
    "How the list was chosen: rotation, random, link or jspsych",
    ({ run }) => run?.assignedBy,
  ],
  ["started_at", "ISO 8601, by the participant's clock", ({ run }) => run?.startedAt],
  ["finished_at", "The same, for a run that was finished", ({ run }) => run?.finishedAt],
  ["trials", "Questions answered or skipped", ({ verdict }) => verdict?.answered],
  ["resumes", "Returns after a reload or a closed tab", ({ run }) => run?.resumes.length],
  [
    "longest_gap_ms",
    "The longest time from a step to such a return",
    ({ run }) => run && max(run.resumes, ({ gapMs }) => gapMs),
  ],
  ["attentive", "The answer to the closing check on attention", ({ run }) => yesNo(run?.attentive)],
];

export const labelColumns: Column<{ item: Question }>[] = [
  [
    "prompt",
    "The question as shown; it identifies the item in every table",
    ({ item }) => item.text,
  ],
  ["id", "The item's ID in the study", ({ item }) => item.id],
  ["statement", "Shared by a statement's two problems", ({ item }) => item.statement],
  ["category", "The item's category", ({ item }) => item.category],
  ["answer", "The expected answers, separated by |", ({ item }) => item.answers.join("|")],
  ["trial_kind", "typed, choice, rating, timed or verify", ({ item }) => item.kind],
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
  ["mean", "The mean rating", ({ item }) => item.mean],
  ["low", "The lower end of its 95% interval", ({ item }) => item.low],
  ["high", "The upper end", ({ item }) => item.high],
  ["accuracy", "The share of right answers", ({ item }) => item.accuracy],
  [
    "median_rt",
    "The median milliseconds of answers that were not wrong",
    ({ item }) => item.medianRt,
  ],
  ["mean_rt", "Their mean after trimming; see method.txt", ({ item }) => item.meanRt],
  [
    "median_first_key",
    "The median milliseconds to the first key of a typed answer",
    ({ item }) => item.medianFirstKey,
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

export const mergeColumns: Column<Suggestion>[] = [
  ["prompt", "The item", ({ prompt }) => prompt],
  ["from", "A normalised response", ({ from }) => from],
  ["to", "The response that it would count as", ({ to }) => to],
  [
    "kind",
    "inflection, spelling or article if it was suggested, and otherwise own",
    ({ kind }) => kind,
  ],
  ["count", "How many included people gave the response in from", ({ count }) => count],
  [
    "accept",
    "Whether the merge is applied. Edit this and add the file to the analysis",
    ({ accepted }) => yesNo(accepted),
  ],
];

export const conditionColumns: Column<Condition & Partial<Task>>[] = [
  ["task", "The kind of judgement", ({ task }) => task],
  ["condition", "All, or the items' category", ({ condition }) => condition],
  ["items", "Its items", ({ items }) => items],
  ...(["rating", "accuracy", "rt"] as const).flatMap(
    (name): Column<Condition & Partial<Task>>[] => [
      [name, `${measureNames[name]}: the mean of each person's mean`, (row) => row[name]?.value],
      [`${name}_low`, "The lower end of its 95% interval", (row) => row[name]?.low],
      [`${name}_high`, "The upper end", (row) => row[name]?.high],
      [
        `${name}_reliability`,
        "For All: the split-half reliability of the items' means",
        (row) => row.reliability?.[name],
      ],
    ],
  ),
];

export const fitColumns: Column<ModelFit>[] = [
  ["model", "The model, fitted to all items", ({ model }) => model],
  ["temperature", "Of the softmax over its scores", ({ temperature }) => temperature],
  ["lapse", "The share of answers that are random", ({ lapse }) => lapse],
  ["sigma2", "σ², where it changes the scores", ({ sigma2 }) => sigma2],
  ["power", "The power, where it changes the scores", ({ power }) => power],
  [
    "log_likelihood",
    "Of all responses; models.csv has the held-out figure",
    (row) => row.logLikelihood,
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
    "medianRank, lowerQuartile, upperQuartile, firstAnswer, topTen, coverage, asymmetryAgreement, pearson, spearman, logLikelihood or overlap; see method.txt",
  ],
  ["value", "The estimate; Inf is a miss"],
  ["low", "The lower end of its 95% bootstrap interval"],
  ["high", "The upper end"],
  ["table", "agreement, asymmetry, fit, or the task and measure of a correlation"],
];
