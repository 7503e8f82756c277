// The rows that the jsPsych plugin adds to jsPsych's data, and how they become runs.

import * as v from "valibot";
import { count, parseFields, refuseNewer } from "../formats/versioned.ts";
import { type Run, runFormat } from "./run.ts";
import { trialFields } from "./trials/fields.ts";
import { kindNames, kindOf, type Trial, trialSchema, withKind } from "./trials/index.ts";

export const pluginName = "relata";

/** The columns of a trial's fields, by jsPsych's conventions. A kind's own fields keep their names. */
const columns: Record<string, string> = {
  ...Object.fromEntries(Object.keys(trialFields).map((name) => [name, name])),
  ...{ kind: "trial_kind", prompt: "item", text: "stimulus", raw: "response", submitMs: "rt" },
  ...{ firstKeyMs: "first_key_rt", focusLosses: "focus_losses" },
};
const kindColumns = [...new Set(kindNames.flatMap((kind) => kindOf({ kind }).fields))];
const fields = [...Object.keys(columns), ...kindColumns];

const runColumns = v.object({
  relata_version: v.picklist([1, runFormat.version]),
  relata_run: v.pipe(v.string(), v.nonEmpty()),
  relata_study: v.string(),
  /** When the plugin's first trial began. */
  relata_started: v.string(),
  participant: v.optional(v.pipe(v.union([v.string(), v.number()]), v.transform(String))),
  list: v.pipe(count, v.minValue(1)),
  simulated: v.optional(v.boolean()),
  trial_index: count,
});

type RunColumns = v.InferOutput<typeof runColumns>;
export type StoredRow = RunColumns & { trial: Trial };

export const columnsOfTrial = (trial: Trial): Record<string, unknown> =>
  Object.fromEntries(Object.entries(trial).map(([name, value]) => [columns[name] ?? name, value]));

export function parsePluginRow(row: Record<string, unknown>): StoredRow {
  refuseNewer(row.relata_version, runFormat, "jsPsych trial");
  const given = fields
    .map((name) => [name, row[columns[name] ?? name]])
    // In version 1, columns of these names were the experimenter's own.
    .filter(([name]) => row.relata_version !== 1 || !/^(kind|candidate|correct)$/.test(`${name}`))
    .filter(([, value]) => value !== undefined);
  return {
    ...parseFields(runColumns, row, "jsPsych trial"),
    trial: parseFields(trialSchema, withKind(Object.fromEntries(given)), "jsPsych trial"),
  };
}

const textColumns = [
  ...["relata_run", "relata_study", "relata_started", "participant", "role", "trial_kind"],
  ...["candidate", "stimulus", "response", "normalised", "input"],
];

/** Undoes jsPsych's CSV, which holds numbers and objects as JSON text. */
export function fromCells(cells: Map<string, string>): Record<string, unknown> {
  const row: Record<string, unknown> = {
    relata_study: "",
    response: "",
    normalised: "",
    first_key_rt: null,
    rating: null,
  };
  for (const [name, cell] of cells) {
    try {
      // Excel writes booleans in capitals.
      row[name] = !textColumns.includes(name)
        ? JSON.parse(cell.replace(/^(TRUE|FALSE)$/, (word) => word.toLowerCase()))
        : cell;
    } catch {
      row[name] = cell;
    }
  }
  return row;
}

/** jsPsych's data does not say whether the timeline ended, so the caller gives the `status`. */
export function runsOfRows(rows: StoredRow[], status: Run["status"]): Run[] {
  const runs = new Map<string, Run>();
  const seen = new Set<string>();
  for (const row of rows.toSorted((p, q) => p.trial_index - q.trial_index)) {
    const trial = `${row.trial_index} ${row.relata_run}`;
    if (seen.has(trial)) continue;
    seen.add(trial);
    const run: Run = runs.get(row.relata_run) ?? {
      ...runFormat,
      id: row.relata_run,
      study: row.relata_study,
      list: row.list,
      assignedBy: "jspsych",
      status,
      startedAt: row.relata_started,
      resumes: [],
      trials: [],
      demographics: [],
    };
    runs.set(run.id, run);
    if (row.participant) run.participant = row.participant;
    if (row.simulated) run.simulated = true;
    run.trials.push(row.trial);
  }
  return [...runs.values()];
}
