// The rows that the jsPsych plugin adds to jsPsych's data, and how they become runs.

import * as v from "valibot";
import { count, parseFields, refuseNewer } from "../formats/versioned.ts";
import { type Run, runFormat, trialSchema } from "./run.ts";

export const pluginName = "relata";

const { role, prompt, options, normalised, firstKeyMs, submitMs, passed } = trialSchema.entries;

const rowSchema = v.object({
  relata_version: v.literal(runFormat.version),
  relata_run: v.pipe(v.string(), v.nonEmpty()),
  relata_study: v.string(),
  /** When the plugin's first trial began. */
  relata_started: v.string(),
  participant: v.optional(v.pipe(v.union([v.string(), v.number()]), v.transform(String))),
  list: v.pipe(count, v.minValue(1)),
  role,
  item: prompt,
  stimulus: v.string(),
  options,
  response: v.string(),
  normalised,
  rt: submitMs,
  first_key_rt: firstKeyMs,
  pastes: count,
  focus_losses: count,
  passed,
  simulated: v.optional(v.boolean()),
});
const storedRowSchema = v.object({ ...rowSchema.entries, trial_index: count });

export type PluginRow = v.InferOutput<typeof rowSchema>;
export type StoredRow = v.InferOutput<typeof storedRowSchema>;

export function parsePluginRow(row: Record<string, unknown>): StoredRow {
  refuseNewer(row.relata_version, runFormat, "jsPsych trial");
  return parseFields(storedRowSchema, row, "jsPsych trial");
}

const jsonColumns = [
  ...["relata_version", "trial_index", "list", "item", "options", "rt", "first_key_rt"],
  ...["pastes", "focus_losses", "passed", "simulated"],
];

/** Undoes jsPsych's CSV, which holds numbers and objects as JSON text. */
export function fromCells(cells: Map<string, string>): Record<string, unknown> {
  const row: Record<string, unknown> = {
    relata_study: "",
    response: "",
    normalised: "",
    first_key_rt: null,
  };
  for (const [name, cell] of cells) {
    try {
      // Excel writes booleans in capitals.
      row[name] = jsonColumns.includes(name)
        ? JSON.parse(cell.replace(/^(TRUE|FALSE)$/, (word) => word.toLowerCase()))
        : cell;
    } catch {
      row[name] = cell;
    }
  }
  return row;
}

/** jsPsych's data does not say whether the timeline ended, so every run counts as finished. */
export function runsOfRows(rows: StoredRow[]): Run[] {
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
      status: "finished",
      startedAt: row.relata_started,
      resumes: [],
      trials: [],
      demographics: [],
    };
    runs.set(run.id, run);
    if (row.participant) run.participant = row.participant;
    if (row.simulated) run.simulated = true;
    run.trials.push({
      role: row.role,
      prompt: row.item,
      text: row.stimulus,
      ...(row.options && { options: row.options }),
      raw: row.response,
      normalised: row.normalised,
      firstKeyMs: row.first_key_rt,
      submitMs: row.rt,
      pastes: row.pastes,
      focusLosses: row.focus_losses,
      ...(row.passed !== undefined && { passed: row.passed }),
    });
  }
  return [...runs.values()];
}
