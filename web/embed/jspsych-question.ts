import * as v from "valibot";
import { itemsOfRow } from "../study/import-items.ts";
import { questionOf } from "../study/study.ts";
import { kindSettings, type Question } from "../study/trials/index.ts";

const columns = ["a", "b", "c", "relation", "first", "second", "sentence", "role"] as const;

type Parameters = Partial<Record<(typeof columns)[number], string>> & {
  options?: readonly string[];
  answers?: readonly string[];
  list?: number;
};

/** A trial's parameters are the columns of the item table, and follow the same rules. */
export function questionOfTrial(trial: Parameters): Question {
  const cells = new Map<string, string>(
    columns.map((name) => [name, String(trial[name] ?? "").trim()]),
  );
  cells
    .set("options", trial.options?.join("|") ?? "")
    .set("answer", trial.answers?.join("|") ?? "");
  try {
    if (!Number.isInteger(trial.list) || Number(trial.list) < 1)
      throw new Error("lists are counted from 1");
    const row = { line: 0, cells: new Map([...cells].filter(([, cell]) => cell)) };
    const [item, otherHalf] = itemsOfRow(row, () => {
      throw new Error('a relation needs a sentence, such as "A robin is a type of ___"');
    });
    if (!item || otherHalf) throw new Error("one of first and second must be left out");
    // The experimenter orders the options, with jsPsych's own randomisation.
    return {
      ...questionOf(item, { wording: {}, ...v.parse(v.object(kindSettings), {}) }),
      ...(item.options.length > 0 && { options: item.options }),
    };
  } catch (error) {
    throw new Error(`This relata trial cannot be shown: ${(error as Error).message}`);
  }
}
