import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { Analysis } from "../analysis/analysis.ts";
import { type Choices, counted, defaultChoices, type Summary } from "../analysis/choices.ts";
import { compare, comparisonQuestions } from "../analysis/compare.ts";
import { exclusionGrid, ruleNames } from "../analysis/exclusions.ts";
import { type Analysed, type Compared, exportFiles } from "../analysis/exports.ts";
import { analysisRecord } from "../analysis/record.ts";
import { commonestShare, expectedSummary, statementsOf } from "../analysis/shares.ts";
import { checkNames } from "../predictions/predictions.ts";
import { chooseModels, enginePredictors } from "../predictions/predictor.ts";
import { writeQuestions } from "../predictions/questions.ts";
import { joinHandIns } from "../puzzle/hand-ins.ts";
import * as responseFormat from "../study/responses.ts";
import { addPaths } from "./analyse-files.ts";
import { outsideModels, printResults, settingsOf, writerOf } from "./compare.ts";
import type { ComparisonFlags } from "./compare-options.ts";
import { openEngine } from "./engine.ts";
import { Output, outputFile } from "./output/output.ts";
import { printable, printTable } from "./print.ts";
import { reportClass } from "./puzzles.ts";

interface Flags extends ComparisonFlags {
  out?: string;
  exclude?: string[];
  drop?: string[];
  keep?: string[];
  acceptMerges?: boolean;
}

function choicesOf({ exclude, drop = [], keep = [], acceptMerges = false }: Flags): Choices {
  const rules = exclude?.map((name) => {
    const rule = ruleNames.find((each) => each === name);
    if (!rule)
      throw new Error(`There is no rule "${name}". The rules are ${ruleNames.join(", ")}.`);
    return rule;
  });
  return { ...defaultChoices, rules: rules ?? defaultChoices.rules, drop, keep, acceptMerges };
}

async function compareModels(
  analysis: Analysis,
  { items }: Summary,
  flags: Flags,
): Promise<Compared> {
  const outside = [...analysis.outsideModels, ...(await outsideModels(flags))];
  const engine = flags.models?.length === 0 ? undefined : await openEngine(flags.pack);
  const info = engine?.info();
  const settings = settingsOf(flags);
  const own =
    engine && info
      ? enginePredictors(engine.ask.bind(engine), chooseModels(info.models, flags.models), settings)
      : [];
  checkNames([...own, ...outside]);
  const comparison = await compare(items, [...own, ...outside]);
  return { ...comparison, engine: info && { pack: info.hash, seed: info.seed, ...settings } };
}

const isAmong = (path: string, inputs: string[]): boolean =>
  existsSync(path) && inputs.some((input) => realpathSync(input) === realpathSync(path));

/** The researcher records decisions in this file, so one that is there stays. */
const isReplaced = (name: string): boolean => name !== "merges.csv";

async function writeExports(analysed: Analysed, output: Output, inputs: string[]): Promise<void> {
  const out = output.folder;
  const files = exportFiles(analysed);
  const merges = join(out, "merges.csv");
  if (existsSync(merges)) {
    files.delete("merges.csv");
    const unused = isAmong(merges, inputs)
      ? ""
      : " It was not applied: name it among the files for that.";
    console.error(`Kept ${merges} as it is.${unused} Delete it to get new suggestions.`);
  }
  await output.write(
    [...files].map(([name, make]) => [name, make()]),
    isReplaced,
  );
  console.error(`Wrote ${counted(files.size, "file")} to ${out}`);
}

function print({ summary, choices, comparison }: Analysed): void {
  const { items, lists, merges } = summary;
  if (summary.simulated) console.log("SIMULATED: no person gave some or all of these responses.\n");
  if (lists.length > 0) {
    const { columns, rows } = exclusionGrid(lists, choices.rules);
    printTable(columns, rows);
    console.log(`${counted(summary.resends, "resend")} merged.\n`);
  }
  printTable(
    ["Item", "n", "Commonest responses"],
    items.map(({ text, n, responses }) => [
      text,
      n,
      responses
        .slice(0, 3)
        .map((response) => `${response.text} ${response.count}`)
        .join(", "),
    ]),
  );
  const expected = expectedSummary(items);
  if (expected) console.log(`\n${expected}`);
  const statements = statementsOf(items);
  if (statements.length > 0) {
    console.log("\nShare giving the commonest response to each of a statement's problems\n");
    printTable(
      ["Statement", "First", "Second", "Asymmetry"],
      statements.map(({ name, problems, difference }) => [
        name,
        ...problems.map(commonestShare),
        difference,
      ]),
    );
  }
  if (merges.length > 0) {
    const accepted = merges.filter((merge) => merge.accepted).length;
    console.log(
      `\n${counted(merges.length, "merge")} suggested, ${accepted} accepted. --out lists them in merges.csv.`,
    );
  }
  for (const table of comparison ? [comparison.agreement, comparison.asymmetry] : []) {
    printResults(table);
    if (table.rows.length > 0) console.log(`\n${table.method}`);
  }
}

export async function analyse(paths: string[], flags: Flags): Promise<void> {
  const choices = choicesOf(flags);
  const analysis = new Analysis(responseFormat);
  const { inputs, handIns } = await addPaths(analysis, paths);
  const writer = writerOf("analyse", inputs, flags);
  const output = flags.out ? new Output(flags.out, writer) : undefined;
  const summary = analysis.summarise(choices);
  for (const problem of summary.problems) console.error(`Skipped ${printable(problem)}`);
  if (handIns.length > 0) {
    if (summary.items.length === 0) return reportClass(joinHandIns(handIns), flags.json, output);
    throw new Error("The files mix puzzle results with a study's responses. Analyse them apart.");
  }
  if (summary.items.length === 0)
    throw new Error(
      'The files hold no responses to test items. A table needs a column "response".',
    );
  for (const note of summary.notes) console.error(printable(note));
  if (summary.items.every(({ n }) => n === 0)) {
    console.error("No response is left to count. --exclude none keeps every run.");
  }

  if (flags.questions) {
    await outputFile(flags.questions, writer)(writeQuestions(comparisonQuestions(summary.items)));
    console.error(`Wrote ${flags.questions}`);
    return;
  }
  const gathered = analysis.gathered();
  output?.check([...exportFiles({ gathered, choices, summary }).keys()].filter(isReplaced));
  const comparison = await compareModels(analysis, summary, flags);
  for (const note of comparison.notes) console.error(printable(note));
  const analysed = { gathered, choices, summary, comparison };
  if (output) await writeExports(analysed, output, inputs);
  if (flags.json) console.log(JSON.stringify(analysisRecord(analysed)));
  else print(analysed);
}
