// The files that an analysis gives: tables, their codebook, the method and figures.

import { estimateChart } from "../charts/estimates.ts";
import { markupText, printStyle } from "../charts/markup.ts";
import { bootstrapSettings } from "../statistics/estimates.ts";
import { tidyGrid } from "../statistics/result-table.ts";
import { writeRuns } from "../study/run.ts";
import { writeTable } from "../tables/write.ts";
import { counter, type Summary } from "./analysis.ts";
import { type Choices, withDecisions } from "./choices.ts";
import * as columns from "./columns.ts";
import { distributionChart } from "./distribution-chart.ts";
import { rules } from "./exclusions.ts";
import type { Gathered } from "./gather.ts";
import { measuresMethod, taskSentences, trimmer } from "./measures.ts";
import { type Compared, resultTables } from "./models.ts";
import { writeDecisions } from "./reading/saved.ts";
import { type ResponseRow, responseColumns, trialColumns } from "./response-columns.ts";
import { figureSets, statementsOf, withForms } from "./shares.ts";
import type { Question, Response } from "./types.ts";

export const analysisFormat = { format: "relata-analysis", version: 1 } as const;

export interface Analysed {
  gathered: Gathered;
  choices: Choices;
  summary: Summary;
  comparison?: Compared;
}

const rowsAtOnce = 1000;
/** Keeps a file of runs well below the size that can be read again. */
const trialsInFile = 100_000;

/** A part at a time, since a million rows are too large to hold as cells or as text. */
function* csv<Row>(own: columns.Column<Row>[], rows: Iterable<Row>): Generator<string> {
  const write = (part: Row[]) => {
    const grid = columns.gridOf(own, part);
    return writeTable(grid.columns, grid.rows);
  };
  const header = write([]);
  yield header;
  const waiting: Row[] = [];
  const flushed = () => write(waiting.splice(0)).slice(header.length);
  for (const row of rows) {
    if (waiting.push(row) === rowsAtOnce) yield flushed();
  }
  yield flushed();
}

function runRows({ gathered, summary }: Analysed): columns.RunRow[] {
  return gathered.runs.map((run, at) => {
    const verdict = summary.runs[at];
    return { run, verdict, included: verdict?.included ?? true, simulated: run.simulated };
  });
}

function* responseRows(
  analysed: Analysed,
  responses: Iterable<Response<Question>>,
): Generator<ResponseRow> {
  const { gathered, summary } = analysed;
  const runs = new Map(runRows(analysed).map((row) => [row.run?.id, row]));
  const merges = new Map(
    summary.items.map((item, at) => [
      gathered.questions[at],
      { targets: new Map(item.merged), expected: withForms(item, item.answers) },
    ]),
  );
  for (const response of responses) {
    const { item, normalised, simulated } = response;
    const { targets, expected = item.answers } = merges.get(item) ?? {};
    const { run, verdict, included = !response.leftOut } = runs.get(response.run) ?? {};
    yield {
      run,
      verdict,
      included,
      simulated,
      item,
      response,
      merged: targets?.get(normalised) ?? normalised,
      expected: expected.length > 0 ? expected.includes(normalised) : undefined,
    };
  }
}

function demographicColumns({ runs }: Gathered): columns.Column<columns.RunRow>[] {
  const questions = new Set(
    runs.flatMap((run) => run.demographics.map(({ question }) => question)),
  );
  return [...questions].map((question, at) => [
    `demographic_${at + 1}`,
    `The answer to: ${question}`,
    ({ run }) => run?.demographics.find((each) => each.question === question)?.answer,
  ]);
}

function methodText({ choices, summary, comparison }: Analysed): string {
  const lines = [
    JSON.stringify(analysisFormat),
    summary.simulated && "SIMULATED: no person gave some or all of these responses.",
    `Runs: ${summary.runs.filter(({ included }) => included).length} included of ${summary.runs.length}, after ${summary.resends} resends were merged.`,
    `Excluded by rule: ${choices.rules.map((rule) => rules[rule]).join("; ") || "nothing"}.`,
    choices.drop.length > 0 && `Excluded by hand: ${choices.drop.join(", ")}.`,
    choices.keep.length > 0 && `Kept by hand: ${choices.keep.join(", ")}.`,
    `Merges accepted: ${summary.merges.filter(({ accepted }) => accepted).length} (merges.csv).`,
    ...summary.files.flatMap(({ name, read }) => (read ? `${name}: ${read}` : [])),
    ...summary.problems,
    ...summary.notes,
    summary.tasks.length > 0 && measuresMethod,
    ...taskSentences(summary.tasks),
    ...(comparison
      ? [
          ...resultTables(comparison)
            .filter(({ rows }) => rows.length > 0)
            .map(({ title, method }) => `${title}. ${method}`),
          `Ranks are among ${comparison.poolSize} responses.`,
          ...comparison.notes,
          `Bootstrap: ${JSON.stringify(bootstrapSettings)}`,
          comparison.engine && `Pack and settings: ${JSON.stringify(comparison.engine)}`,
        ]
      : []),
  ];
  return `${lines.filter(Boolean).join("\n\n")}\n`;
}

/** By path. Each file's text is made, in parts, only when it is asked for. */
export function exportFiles(analysed: Analysed): Map<string, () => Iterable<string>> {
  const { gathered, choices, summary, comparison } = analysed;
  const { items } = summary;
  const files = new Map<string, () => Iterable<string>>();
  const whole = (name: string, make: () => string) => files.set(name, () => [make()]);
  const codebook: string[][] = [];
  function table<Row>(name: string, own: columns.Column<Row>[], rows: () => Iterable<Row>): void {
    files.set(name, () => csv(own, rows()));
    codebook.push(...own.map(([column, meaning]) => [name, column, meaning]));
  }

  // With these and the responses, the analysis opens again as it is.
  const runsInFile = Math.ceil(
    (gathered.runs.length * trialsInFile) / (gathered.responses.length + 1),
  );
  for (let at = 0; at * runsInFile < gathered.runs.length; at++) {
    whole(`all-runs-${at + 1}.json`, () =>
      writeRuns(gathered.runs.slice(at * runsInFile, (at + 1) * runsInFile)),
    );
  }
  const merges = summary.merges.filter(({ accepted }) => accepted);
  whole("decisions.json", () =>
    writeDecisions(withDecisions(choices, { merges }), gathered.questions),
  );
  table("responses.csv", responseColumns, () => responseRows(analysed, gathered.responses));

  const counts = counter(summary.runs);
  const counted = gathered.responses.filter((response) => !response.item.role && counts(response));
  let trimmed: ReturnType<typeof trimmer> | undefined;
  const scores = (comparison?.correlations.scores ?? []).map(
    ([model, own]): Parameters<typeof trialColumns>[1][number] => [
      model,
      new Map(own.map((score, at) => [gathered.questions[at], score])),
    ],
  );
  table(
    "trials.csv",
    trialColumns((response) => trimmed?.(response), scores),
    () => {
      trimmed = trimmer(counted);
      return responseRows(analysed, counted);
    },
  );
  if (summary.conditions.length > 0) {
    table("conditions.csv", columns.conditionColumns, () =>
      summary.conditions.map((row) => ({
        ...summary.tasks.find(({ task }) => task === row.task && row.condition === "All"),
        ...row,
      })),
    );
  }
  if (gathered.runs.length > 0) {
    const own = [...columns.participantColumns, ...demographicColumns(gathered)];
    table("participants.csv", own, () => runRows(analysed));
  }
  table("item-summary.csv", columns.itemColumns, () => items.map((item) => ({ item })));
  table("counts.csv", columns.countColumns, () =>
    items.flatMap((item) => item.responses.map((response) => ({ item, ...response }))),
  );
  table("statements.csv", columns.statementColumns, () => statementsOf(items));
  table("merges.csv", columns.mergeColumns, () => summary.merges);

  if (comparison) {
    const { agreement, asymmetry, outcomes, correlations, fit } = comparison;
    table("model-items.csv", columns.outcomeColumns, () =>
      outcomes.flatMap(([model, own]) =>
        items.flatMap((item, at) => (own[at] ? { ...own[at], model, item } : [])),
      ),
    );
    whole("models.csv", () => {
      const rows = resultTables(comparison).flatMap((each) =>
        tidyGrid(each).rows.map((row) => [...row, each.id]),
      );
      return writeTable([...tidyGrid(agreement).columns, "table"], rows);
    });
    if (fit) table("model-fits.csv", columns.fitColumns, () => fit.parameters);
    codebook.push(...columns.estimateMeanings.map((entry) => ["models.csv", ...entry]));
    const charts = [
      ["ranks", agreement, "medianRank"],
      ["first-answers", agreement, "firstAnswer"],
      ["asymmetry", asymmetry, "asymmetryAgreement"],
      ...correlations.tables.map((each) => [each.id, each, "pearson"] as const),
      ...(fit ? [["fit", fit.table, "overlap"] as const] : []),
    ] as const;
    for (const [name, source, key] of charts) {
      if (!source.rows.some(({ values }) => values[key])) continue;
      whole(`figures/${name}.svg`, () => markupText(estimateChart(source, key, printStyle)));
    }
  }
  for (const [at, set] of figureSets(items).entries()) {
    whole(`figures/responses-${at + 1}.svg`, () => markupText(distributionChart(set, printStyle)));
  }
  whole("codebook.csv", () => writeTable(["file", "column", "meaning"], codebook));
  whole("method.txt", () => methodText(analysed));
  return files;
}
