import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { Analysis, type Summary } from "../analysis/analysis.ts";
import { type Choices, defaultChoices, withDecisions } from "../analysis/choices.ts";
import { comparisonQuestions } from "../analysis/compare.ts";
import { ruleNames } from "../analysis/exclusions.ts";
import { type Analysed, exportFiles } from "../analysis/exports.ts";
import { fitModels } from "../analysis/fit.ts";
import { type Compared, compareModels, scorersOf } from "../analysis/models.ts";
import { analysisRecord } from "../analysis/record.ts";
import { crossValidate } from "../engine/choice-rule.ts";
import { chooseModels } from "../predictions/predictor.ts";
import { writeQuestions } from "../predictions/questions.ts";
import { joinHandIns } from "../puzzle/hand-ins.ts";
import { counted } from "../tables/reading.ts";
import { addPaths } from "./analyse-files.ts";
import { printAnalysis, printReading } from "./analyse-print.ts";
import { outsideModels, settingsOf, writerOf } from "./compare.ts";
import type { ComparisonFlags } from "./compare-options.ts";
import { openEngine } from "./engine.ts";
import { nodeCore } from "./files.ts";
import { Output, outputFile, type Writer } from "./output/output.ts";
import { printable } from "./print.ts";
import { progressLine } from "./progress.ts";
import { reportClass } from "./puzzles.ts";
import type { TableFlags } from "./tables.ts";

interface Flags extends ComparisonFlags, TableFlags {
  out?: string;
  exclude?: string[];
  drop?: string[];
  keep?: string[];
  acceptMerges?: boolean;
  fit?: boolean;
}

function decisionsOf({ exclude, drop, keep, acceptMerges }: Flags): Partial<Choices> {
  const rules = exclude?.map((name) => {
    const rule = ruleNames.find((each) => each === name);
    if (!rule)
      throw new Error(`There is no rule "${name}". The rules are ${ruleNames.join(", ")}.`);
    return rule;
  });
  return { rules, drop, keep, acceptMerges };
}

async function askModels(analysis: Analysis, summary: Summary, flags: Flags): Promise<Compared> {
  const outside = [...analysis.outsideModels, ...(await outsideModels(flags))];
  const engine = flags.models?.length === 0 ? undefined : await openEngine(flags.pack);
  const pack = engine?.info();
  const own = engine &&
    pack && {
      engine,
      pack,
      models: chooseModels(pack.models, flags.models),
      settings: settingsOf(flags),
    };
  const show = progressLine();
  const progress = (stage: string) => (done: number, total: number) => show(stage, done / total);
  const compared = await compareModels(summary, own, outside, progress("Asking the models"));
  if (flags.fit) {
    const fitRule = crossValidate.bind(undefined, await nodeCore());
    compared.fit = await fitModels(
      summary.items,
      scorersOf(own, outside),
      fitRule,
      progress("Fitting"),
    );
  }
  show();
  return compared;
}

const mergesFile = "merges.csv";

/** The researcher records decisions in the table of merges, so only an untouched one is replaced. */
function keepsMerges(folder: string, writer: Writer): boolean {
  try {
    new Output(folder, { ...writer, force: false }).check([mergesFile]);
    return false;
  } catch {
    return true;
  }
}

async function writeExports(analysed: Analysed, output: Output, writer: Writer): Promise<void> {
  const files = exportFiles(analysed);
  if (keepsMerges(output.folder, writer)) {
    const path = join(output.folder, mergesFile);
    files.delete(mergesFile);
    const isInput = writer.inputs.some(
      (input = "") => existsSync(input) && realpathSync(input) === realpathSync(path),
    );
    const unused = isInput ? "" : " It was not applied: name it among the files for that.";
    console.error(`Kept ${path} as it is.${unused} Delete it to get new suggestions.`);
  }
  await output.write(
    [...files].map(([name, make]) => [name, { parts: make() }]),
    (name) => name !== mergesFile,
  );
  console.error(`Wrote ${counted(files.size, "file")} to ${output.folder}`);
}

export async function analyse(paths: string[], flags: Flags): Promise<void> {
  const decided = decisionsOf(flags);
  const analysis = new Analysis();
  const { inputs, handIns } = await addPaths(analysis, paths, flags.columns);
  const writer = writerOf("analyse", inputs, flags);
  const output = flags.out ? new Output(flags.out, writer) : undefined;
  const choices = [...analysis.takeDecisions(), decided].reduce<Choices>(
    withDecisions,
    defaultChoices,
  );
  const summary = analysis.summarise(choices);
  printReading(summary);
  if (summary.incomplete) process.exitCode = 1;
  // A saved set beside a study's files holds no results.
  if (handIns.some(({ results, problems }) => results.length + problems.length > 0)) {
    if (summary.items.length === 0) return reportClass(joinHandIns(handIns), flags.json, output);
    throw new Error("The files mix puzzle results with a study's responses. Analyse them apart.");
  }
  if (summary.items.length === 0) {
    throw new Error(
      summary.incomplete
        ? "No responses could be read."
        : "The files hold no responses to test items.",
    );
  }
  for (const note of summary.notes) console.error(printable(note));
  if (summary.items.every(({ n }) => n === 0)) {
    const hint = summary.runs.some(({ included }) => !included)
      ? "--exclude none keeps every run."
      : "Every answer is empty.";
    console.error(`No response is left to count. ${hint}`);
  }

  if (flags.questions) {
    await outputFile(flags.questions, writer)(writeQuestions(comparisonQuestions(summary.items)));
    console.error(`Wrote ${flags.questions}`);
    return;
  }
  const gathered = analysis.gathered();
  output?.check(
    [...exportFiles({ gathered, choices, summary }).keys()].filter((name) => name !== mergesFile),
  );
  const comparison = await askModels(analysis, summary, flags);
  for (const note of [...comparison.notes, ...(comparison.fit?.notes ?? [])])
    console.error(printable(note));
  const analysed = { gathered, choices, summary, comparison };
  if (output) await writeExports(analysed, output, writer);
  if (flags.json) console.log(JSON.stringify(analysisRecord(analysed)));
  else printAnalysis(analysed);
  if (summary.incomplete)
    console.error("Some of the files could not be read, so these results may be incomplete.");
}
