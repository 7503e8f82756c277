// What `relata analyse` prints.

import type { Summary } from "../analysis/analysis.ts";
import { exclusionGrid } from "../analysis/exclusions.ts";
import type { Analysed } from "../analysis/exports.ts";
import { parameterGrid } from "../analysis/fit.ts";
import { conditionGrid, itemGrid, measuresMethod, taskSentences } from "../analysis/measures.ts";
import { resultTables } from "../analysis/models.ts";
import { askedSpec, personColumns } from "../analysis/reading/cells.ts";
import { commonestShare, expectedSummary, statementsOf } from "../analysis/shares.ts";
import { givesWords, isTimed } from "../analysis/types.ts";
import type { Grid } from "../statistics/result-table.ts";
import { NoHeader } from "../tables/read.ts";
import { counted } from "../tables/reading.ts";
import { neededColumns } from "../tables/spec.ts";
import { printResults } from "./compare.ts";
import { printable, printTable } from "./print.ts";
import { columnsHint } from "./tables.ts";

/** A folder may hold a table for each of a thousand people. */
const mostFilesTold = 10;

/** On standard error, so that it comes with JSON too. */
export function printReading({ files, problems }: Summary): void {
  const tables = files.filter(({ read }) => read);
  for (const { name, read } of tables.slice(0, mostFilesTold))
    console.error(printable(`${name}: ${read}`));
  if (tables.length > mostFilesTold) {
    console.error(
      `Read ${counted(tables.length - mostFilesTold, "more table")}; method.txt and --json tell of each.`,
    );
  }
  for (const problem of problems) console.error(`Skipped ${printable(problem)}`);
  const [header] = files.find(({ unclear }) => unclear)?.unclear ?? [];
  if (header) {
    const cells = header.filter((name) => !personColumns.includes(name.toLowerCase()));
    const hint = columnsHint(new NoHeader(askedSpec, [{ line: 1, cells }]));
    console.error(printable(`${neededColumns(askedSpec)}${hint}`));
  }
}

function printGrid({ columns, rows }: Grid, title?: string): void {
  if (rows.length === 0) return;
  if (title) console.log(`\n${title}\n`);
  printTable(columns, rows);
}

export function printAnalysis({ summary, choices, comparison }: Analysed): void {
  const { items, runs, lists, merges, conditions, tasks } = summary;
  if (summary.simulated) console.log("SIMULATED: no person gave some or all of these responses.\n");
  if (runs.some(({ study, flags, included }) => study || flags.length > 0 || !included)) {
    printGrid(exclusionGrid(lists, choices.rules));
    console.log(`${counted(summary.resends, "resend")} merged.\n`);
  }
  printGrid({
    columns: ["Item", "n", "Commonest responses"],
    rows: items.filter(givesWords).map(({ text, n, responses }) => [
      text,
      n,
      responses
        .slice(0, 3)
        .map((response) => `${response.text} ${response.count}`)
        .join(", "),
    ]),
  });
  const expected = expectedSummary(items);
  if (expected) console.log(`\n${expected}`);
  printGrid(
    {
      columns: ["Statement", "First", "Second", "Asymmetry"],
      rows: statementsOf(items).map(({ name, problems, difference }) => [
        name,
        ...problems.map(commonestShare),
        difference,
      ]),
    },
    "Share giving the commonest response to each of a statement's problems",
  );
  if (merges.length > 0) {
    const accepted = merges.filter((merge) => merge.accepted).length;
    console.log(
      `\n${counted(merges.length, "merge")} suggested, ${accepted} accepted. --out lists them in merges.csv.`,
    );
  }
  if (tasks.length > 0) {
    printGrid(itemGrid(items.filter((item) => isTimed(item) || !givesWords(item))), "By item");
    printGrid(conditionGrid(conditions), "By condition");
    console.log(["", ...taskSentences(tasks), measuresMethod].join("\n"));
  }
  const tables = comparison ? resultTables(comparison).filter(({ rows }) => rows.length > 0) : [];
  for (const [at, table] of tables.entries()) {
    printResults(table);
    if (table.method !== tables[at + 1]?.method) console.log(`\n${table.method}`);
  }
  if (comparison?.fit) printGrid(parameterGrid(comparison.fit), "Fitted to all items");
}
