import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { MissingData } from "../datasets/folder.ts";
import type { Lookups } from "../engine/types.ts";
import { checkNames } from "../predictions/predictions.ts";
import { chooseModels } from "../predictions/predictor.ts";
import { type OutsideQuestion, writeQuestions } from "../predictions/questions.ts";
import { judgeClaims } from "../reproduce/claims.ts";
import { reportHtml } from "../reproduce/html.ts";
import {
  claimsGrid,
  headlines,
  provenanceText,
  type Report,
  readReport,
  reportFormat,
  tablesOf,
} from "../reproduce/report.ts";
import { allPredictors, type Context, type Folders, type Section } from "../reproduce/section.ts";
import { sections } from "../reproduce/sections.ts";
import { bootstrapSettings } from "../statistics/estimates.ts";
import { tidyGrid } from "../statistics/result-table.ts";
import { writeTable } from "../tables/write.ts";
import { outsideModels, printResults, settingsOf, writerOf } from "./compare.ts";
import type { ComparisonFlags } from "./compare-options.ts";
import { diskFolder, sourcesFolder } from "./data-folder.ts";
import { openEngine } from "./engine.ts";
import { withLock } from "./output/folder.ts";
import { Output, outputFile, type Writer } from "./output/output.ts";
import { printTable } from "./print.ts";

interface Flags extends ComparisonFlags {
  data: string;
  out: string;
  only?: string[];
  all?: boolean;
  folds: number;
  fullPrecision?: string;
  excludeForms?: boolean;
  lookups: Lookups;
}

function chosenSections({ only, all }: Flags): Section[] {
  const names = sections.map(({ name }) => name);
  const unknown = only?.find((name) => !names.includes(name));
  if (unknown)
    throw new Error(`There is no section "${unknown}". The sections are ${names.join(", ")}.`);
  return sections.filter(({ name, slow, onlyByName }) =>
    only ? only.includes(name) : !slow || (all && !onlyByName),
  );
}

/** Runs `work` on each section. Gives the reasons of those whose data is missing, by name. */
async function eachWithData(chosen: Section[], work: (section: Section) => Promise<void>) {
  const reasons = new Map<string, string>();
  for (const section of chosen) {
    try {
      await work(section);
    } catch (error) {
      if (!(error instanceof MissingData)) throw error;
      reasons.set(section.name, error.message);
      console.error(`${section.name}: left out, as ${error.message}`);
    }
  }
  if (reasons.size === chosen.length) {
    throw new Error("Nothing could be run. docs/evaluation.md says where to get the data sets.");
  }
  return reasons;
}

async function saveQuestions(path: string, chosen: Section[], folders: Folders, writer: Writer) {
  const write = outputFile(path, writer);
  const questions: OutsideQuestion[] = [];
  await eachWithData(
    chosen.filter((section) => section.questions),
    async (section) => void questions.push(...((await section.questions?.(folders)) ?? [])),
  );
  await write(writeQuestions(questions));
  console.error(`Wrote ${questions.length} questions to ${path}`);
}

const sectionFile = (name: string): string => `sections/${name}.json`;

/** Every section in the folder that was run with the same pack and settings, by any process. */
async function gather(out: string, blank: Report, reasons: Map<string, string>): Promise<Report> {
  const report: Report = { ...blank, sections: [], absent: [] };
  for (const { name, slow, onlyByName } of sections) {
    const path = join(out, sectionFile(name));
    const stored = existsSync(path) ? readReport(await readFile(path, "utf8")) : undefined;
    if (stored && isDeepStrictEqual([stored.pack, stored.settings], [blank.pack, blank.settings])) {
      report.sections.push(...stored.sections);
    } else {
      const option = `${onlyByName ? "" : "--all or "}--only ${name}`;
      const notRun = slow ? `it ${slow}; use ${option}` : "it was not asked for";
      const reason = stored ? "it was run with another pack or other settings" : notRun;
      report.absent.push({ name, reason: reasons.get(name) ?? reason });
    }
  }
  return { ...report, claims: judgeClaims(tablesOf(report.sections)) };
}

function print(report: Report, chosen: Section[]): void {
  const shown = report.sections.filter(({ name }) =>
    chosen.some((section) => section.name === name),
  );
  for (const table of tablesOf(shown.map(headlines))) printResults(table);
  if (report.claims.length > 0) {
    const { columns, rows } = claimsGrid(report.claims);
    console.log();
    printTable(columns, rows);
  }
  console.log(`\n${provenanceText(report)}`);
}

export async function reproduce(flags: Flags): Promise<void> {
  const chosen = chosenSections(flags);
  if (!existsSync(flags.data)) throw new Error(`There is no folder ${flags.data}.`);
  const folders = { data: diskFolder(flags.data), sources: sourcesFolder };
  const writer = writerOf("reproduce", [flags.data], flags);
  if (flags.questions) return saveQuestions(flags.questions, chosen, folders, writer);
  const output = new Output(flags.out, writer);
  output.check(["results.json", "report.html", ...chosen.map(({ name }) => sectionFile(name))]);

  const outside = await outsideModels(flags);
  const engine = await openEngine(flags.pack);
  const { name, hash, seed, words, models } = engine.info();
  const { excludeForms = false, lookups, folds } = flags;
  const settings = { ...settingsOf(flags), excludeForms, lookups };
  const context: Context = {
    ...{ ...folders, engine, settings, outside, folds },
    models: chooseModels(models, flags.models),
    fullPrecision: flags.fullPrecision ? await openEngine(flags.fullPrecision) : undefined,
    announce: (step) => console.error(`  ${step}`),
  };
  checkNames(allPredictors(context));
  const blank: Report = {
    ...{
      ...reportFormat,
      pack: { name, hash, seed, words },
      settings,
      bootstrap: bootstrapSettings,
    },
    ...{ sections: [], absent: [], claims: [] },
  };

  const reasons = await eachWithData(chosen, async ({ name, title, slow, run }) => {
    console.error(`${name}: ${title}${slow ? `. This is slow: it ${slow}.` : ""}`);
    const result = { name, title, ...(await run(context)) };
    const files = new Map([[sectionFile(name), JSON.stringify({ ...blank, sections: [result] })]]);
    for (const table of result.tables) {
      const { columns, rows } = tidyGrid(table);
      files.set(`${table.id}.csv`, writeTable(columns, rows));
    }
    await output.write(files);
  });
  const report = await withLock(flags.out, async () => {
    const all = await gather(flags.out, blank, reasons);
    await output.write([
      ["results.json", JSON.stringify(all)],
      ["report.html", reportHtml(all)],
    ]);
    return all;
  });

  if (flags.json) console.log(JSON.stringify(report));
  else print(report, chosen);
  for (const { name, reason } of flags.only ? [] : report.absent) {
    if (!reasons.has(name)) console.error(`${name}: left out, as ${reason}`);
  }
  console.error(`Wrote ${join(flags.out, "report.html")}, and each table as CSV.`);
}
