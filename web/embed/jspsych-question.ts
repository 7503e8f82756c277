import * as v from "valibot";
import { parseFields } from "../formats/versioned.ts";
import { itemsOfRow } from "../study/import-items.ts";
import { questionOf } from "../study/study.ts";
import { kindSettings, type Question } from "../study/trials/index.ts";

const columns = [
  "a",
  "b",
  "c",
  "relation",
  "first",
  "second",
  "sentence",
  "role",
  "d",
  "trial_kind",
  "expected",
] as const;

type Parameters = Partial<Record<(typeof columns)[number], string>> & {
  options?: readonly string[];
  answers?: readonly string[];
  list?: number;
  scale?: object;
  timing?: object;
  swap_keys?: boolean;
};

/** A trial's parameters are the columns of the item table, and follow the same rules. */
export function questionOfTrial(trial: Parameters): Question {
  const cells = new Map<string, string>(
    columns.map((name) => [name === "d" ? "answer" : name, String(trial[name] ?? "").trim()]),
  );
  cells.set("options", trial.options?.join("|") ?? "");
  if (trial.answers?.length) cells.set("answer", trial.answers.join("|"));
  try {
    if (!Number.isInteger(trial.list) || Number(trial.list) < 1)
      throw new Error("lists are counted from 1");
    const row = { line: 0, cells: new Map([...cells].filter(([, cell]) => cell)) };
    const [item, otherHalf] = itemsOfRow(row, () => {
      throw new Error('a relation needs a sentence, such as "A robin is a type of ___"');
    });
    if (!item || otherHalf) throw new Error("one of first and second must be left out");
    const { scale = {}, timing } = trial;
    const scales = Object.keys(scale).length > 0 ? { typicality: scale, similarity: scale } : {};
    const settings = parseFields(v.object(kindSettings), { scales, timing }, "trial");
    const question = { ...questionOf(item, { wording: {}, ...settings }), answers: item.answers };
    // The experimenter orders the options, with jsPsych's own randomisation.
    const options = item.options.length > 0 ? item.options : question.options;
    return options
      ? { ...question, options: trial.swap_keys ? options.toReversed() : options }
      : question;
  } catch (error) {
    throw new Error(`This relata trial cannot be shown: ${(error as Error).message}`);
  }
}
