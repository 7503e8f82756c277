// The files that an analysis gives: tables, their codebook, the method and figures.

import { estimateChart } from "../charts/estimates.ts";
import { markupText, printStyle } from "../charts/markup.ts";
import type { Settings } from "../engine/types.ts";
import { bootstrapSettings } from "../statistics/estimates.ts";
import { tidyGrid } from "../statistics/result-table.ts";
import { writeTable } from "../tables/write.ts";
import type { Choices, Summary } from "./choices.ts";
import * as columns from "./columns.ts";
import type { Comparison } from "./compare.ts";
import { distributionChart } from "./distribution-chart.ts";
import { rules } from "./exclusions.ts";
import { figureSets, statementsOf, withForms } from "./shares.ts";
import type { Gathered } from "./tally.ts";

export const analysisFormat = { format: "relata-analysis", version: 1 } as const;

export interface Compared extends Comparison {
  /** Absent if only outside models were compared. */
  engine?: { pack: string; seed: number } & Pick<Settings, keyof Settings>;
}

export interface Analysed {
  gathered: Gathered;
  choices: Choices;
  summary: Summary;
  comparison?: Compared;
}

const rowsAtOnce = 1000;

/** Written a part at a time: holding half a million rows as cells would mostly collect garbage. */
function csv<Row>(own: columns.Column<Row>[], rows: Iterable<Row>): string {
  const write = (part: Row[]) => {
    const grid = columns.gridOf(own, part);
    return writeTable(grid.columns, grid.rows);
  };
  const header = write([]);
  const parts = [header];
  const waiting: Row[] = [];
  const flush = () => parts.push(write(waiting.splice(0)).slice(header.length));
  for (const row of rows) {
    if (waiting.push(row) === rowsAtOnce) flush();
  }
  flush();
  return parts.join("");
}

function runRows({ gathered, summary }: Analysed) {
  return gathered.runs.map((run, at) => ({
    run,
    verdict: summary.runs[at],
    participant: run.participant,
    simulated: run.simulated,
  }));
}

function* responseRows(analysed: Analysed): Generator<columns.ResponseRow> {
  const { responses, index } = analysed.gathered;
  const merged = new Map(
    analysed.summary.items.map((item, at) => [
      index.questions[at],
      { targets: new Map(item.merged), expected: withForms(item, item.answers) },
    ]),
  );
  const counted = (item: columns.ResponseRow["item"], normalised: string) => {
    const { targets, expected = item.answers } = merged.get(item) ?? {};
    return {
      item,
      normalised,
      merged: targets?.get(normalised) ?? normalised,
      expected: expected.length > 0 ? expected.includes(normalised) : undefined,
    };
  };
  for (const [at, { run, verdict, participant, simulated }] of runRows(analysed).entries()) {
    for (const [step, trial] of run.trials.entries()) {
      const item = index.ofTrial[at]?.[step];
      if (!item) continue;
      const { raw, normalised } = trial;
      yield {
        run,
        verdict,
        participant,
        simulated,
        trial,
        step: step + 1,
        raw,
        count: 1,
        ...counted(item, normalised),
      };
    }
  }
  for (const [at, { raw, normalised, count, participant, simulated }] of responses.entries()) {
    const item = index.ofResponse[at];
    if (item) yield { raw, count, participant, simulated, ...counted(item, normalised) };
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
    ...summary.problems,
    ...summary.notes,
    ...(comparison
      ? [
          ...[comparison.agreement, comparison.asymmetry].map(
            ({ title, method }) => `${title}. ${method}`,
          ),
          `Ranks are among ${comparison.poolSize} responses.`,
          ...comparison.notes,
          `Bootstrap: ${JSON.stringify(bootstrapSettings)}`,
          comparison.engine && `Pack and settings: ${JSON.stringify(comparison.engine)}`,
        ]
      : []),
  ];
  return `${lines.filter(Boolean).join("\n\n")}\n`;
}

/** By path. Each file is made only when its function is called. */
export function exportFiles(analysed: Analysed): Map<string, () => string> {
  const { gathered, summary, comparison } = analysed;
  const { items } = summary;
  const files = new Map<string, () => string>();
  const codebook: string[][] = [];
  function table<Row>(name: string, own: columns.Column<Row>[], rows: () => Iterable<Row>): void {
    files.set(name, () => csv(own, rows()));
    codebook.push(...own.map(([column, meaning]) => [name, column, meaning]));
  }

  table("responses.csv", columns.responseColumns, () => responseRows(analysed));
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
    const { agreement, asymmetry, outcomes } = comparison;
    table("model-items.csv", columns.outcomeColumns, () =>
      outcomes.flatMap(([model, own]) =>
        items.flatMap((item, at) => (own[at] ? { ...own[at], model, item } : [])),
      ),
    );
    files.set("models.csv", () => {
      const grid = tidyGrid(agreement);
      return writeTable(grid.columns, [...grid.rows, ...tidyGrid(asymmetry).rows]);
    });
    codebook.push(...columns.estimateMeanings.map((entry) => ["models.csv", ...entry]));
    const charts = [
      ["ranks", agreement, "medianRank"],
      ["first-answers", agreement, "firstAnswer"],
      ["asymmetry", asymmetry, "asymmetryAgreement"],
    ] as const;
    for (const [name, source, key] of charts) {
      if (!source.rows.some(({ values }) => values[key])) continue;
      files.set(`figures/${name}.svg`, () => markupText(estimateChart(source, key, printStyle)));
    }
  }
  for (const [at, set] of figureSets(items).entries()) {
    files.set(`figures/responses-${at + 1}.svg`, () =>
      markupText(distributionChart(set, printStyle)),
    );
  }
  files.set("codebook.csv", () => writeTable(["file", "column", "meaning"], codebook));
  files.set("method.txt", () => methodText(analysed));
  return files;
}
