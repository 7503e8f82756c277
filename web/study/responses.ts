// What an analysis needs from a study: its runs, out of whatever a route stored, and its items.
//
//   const read = await readResponses(name, bytes);  // per file; undefined if it is something else
//   const { runs } = mergeRuns(allRuns);            // one copy of each run
//   const itemOf = itemFinder(allStudies);          // expected answers, statements, categories
//
// A trial carries its own question (`prompt`, `text`), so distributions and models need nothing
// else. The participant page holds no expected answers, statements or categories, so neither do
// runs. Those come from the saved study file, which is given along with the responses and comes
// back in `studies`. Its `items` also give the items' order.

import { hasFormat, isRecord } from "../formats/versioned.ts";
import { decodeText, isZip, readTable, tableLimits } from "../tables/read.ts";
import {
  fromCells,
  parsePluginRow,
  pluginName,
  runsOfRows,
  type StoredRow,
} from "./jspsych-data.ts";
import { parseRun, type Run, runFormat } from "./run.ts";
import { parseStudy, type Study, studyFormat } from "./study.ts";

export { itemsOfRow, problemRows } from "./import-items.ts";
export { pairStatements } from "./lists.ts";
export { type Run, runFormat, type Trial, writeRuns } from "./run.ts";
export { itemText, type Study, type StudyItem } from "./study.ts";
export { kindOf, type Measures, questionKey, type Summary } from "./trials/index.ts";
export { type ChangedItem, changedItems, itemFinder } from "./versions.ts";

export interface Responses {
  /** Every copy found, resends included. */
  runs: Run[];
  studies: Study[];
  /** What was skipped and why, each naming its file. */
  problems: string[];
}

/** Puts commas between JSON values that `cat` or JATOS's appending ran together. */
const separated = (line: string): string =>
  line.replace(/"[^"\\]*(?:\\.[^"\\]*)*"?|[\]}](?=\s*[[{])/g, (match) =>
    match[0] === '"' ? match : `${match},`,
  );

/** The JSON values of a text that holds one, or one a line as JATOS exports them. */
export function* jsonValues(name: string, text: string, problems: string[]): Generator<unknown> {
  try {
    yield JSON.parse(text);
    return;
  } catch {
    const lines = text.split(/[\r\n]+/);
    if (!lines.some((line) => /^[[{].*[\]}]\s*$/s.test(line))) {
      throw new Error("The file is damaged or cut short: it is not complete JSON.");
    }
    for (const [index, line] of lines.entries()) {
      try {
        yield* JSON.parse(`[${separated(line)}]`);
      } catch {
        problems.push(`${name}, result ${index + 1}: It is damaged or cut short.`);
      }
    }
  }
}

async function readText(name: string, text: string, into: Responses): Promise<void> {
  const rows: StoredRow[] = [];
  const take = (value: unknown, place: string): void => {
    try {
      if (hasFormat(value, runFormat)) into.runs.push(parseRun(value));
      else if (hasFormat(value, studyFormat)) into.studies.push(parseStudy(value));
      else if (isRecord(value) && value.trial_type === pluginName) rows.push(parsePluginRow(value));
    } catch (error) {
      into.problems.push(`${place}: ${(error as Error).message}`);
    }
  };
  if (/^\s*[[{]/.test(text)) {
    for (const value of jsonValues(name, text, into.problems)) {
      // jsPsych's DataCollection, when serialised as it is, wraps its rows in `trials`.
      const wrapped = isRecord(value) && !value.format && value.trials;
      for (const record of [wrapped || value].flat()) take(record, name);
    }
  } else if (text.slice(0, 2 ** 16).includes("relata_run")) {
    const table = await readTable(text, {
      what: "jsPsych trials",
      columns: { trial_type: [], relata_run: [] },
      required: [["trial_type", "relata_run"]],
    });
    for (const { line, cells, error } of table.rows) {
      if (error) into.problems.push(`${name}: ${error}`);
      else take(fromCells(cells), `${name}, row ${line}`);
    }
  }
  // DataPipe gives this name to the trials of someone who left midway.
  const status = /\.partial\.json$/i.test(name) ? "unfinished" : "finished";
  for (const run of runsOfRows(rows, status)) into.runs.push(run);
}

/**
 * Reads a download, a device export, a file from DataPipe or `relata collect`, a JATOS result, jsPsych
 * data (JSON or CSV) or a saved study. Never throws. Gives undefined for a sound file that holds none
 * of these, such as a table of counts.
 */
export async function readResponses(
  name: string,
  bytes: Uint8Array,
): Promise<Responses | undefined> {
  const found: Responses = { runs: [], studies: [], problems: [] };
  try {
    if (bytes.length === 0) throw new Error("The file is empty.");
    if (bytes.length > tableLimits.bytes) {
      throw new Error(`The file is larger than the limit of ${tableLimits.bytes / 2 ** 20} MB.`);
    }
    if (!isZip(bytes)) await readText(name, decodeText(bytes), found);
  } catch (error) {
    found.problems.push(`${name}: ${(error as Error).message}`);
  }
  return Object.values(found).some((list) => list.length > 0) ? found : undefined;
}

export interface Merged {
  /** The fullest copy of each run, in order of first appearance. */
  runs: Run[];
  /** How many copies were dropped as resends, or as earlier states of a run. */
  resends: number;
  /** IDs of runs whose copies disagree on an answer. Each is in `runs` once. */
  conflicts: string[];
}

/** Different runs by one participant are all kept: flagging those is the analysis's job. */
export function mergeRuns(copies: Run[]): Merged {
  const progress = (run: Run) => run.trials.length * 2 + Number(run.status !== "unfinished");
  const fullest = new Map<string, Run>();
  const conflicts = new Set<string>();
  for (const copy of copies) {
    const other = fullest.get(copy.id);
    const differs = other?.trials.some(({ text, normalised }, index) => {
      const trial = copy.trials[index];
      return trial && (trial.text !== text || trial.normalised !== normalised);
    });
    if (differs) conflicts.add(copy.id);
    if (!other || progress(copy) > progress(other)) fullest.set(copy.id, copy);
  }
  return {
    runs: [...fullest.values()],
    resends: copies.length - fullest.size,
    conflicts: [...conflicts],
  };
}
