// The columns of tables of responses, and the values that their cells may hold.

import { promptColumns } from "../../predictions/counts.ts";
import { itemSpec } from "../../tables/items.ts";
import type { Row, TableSpec } from "../../tables/read.ts";
import { nameKey } from "../../text/normalise.ts";

/** Of the columns that may identify a person, the first that a table has is taken. */
export const personColumns = ["participant", "prolific_pid", "worker_id", "subject_id", "email"];

const people: TableSpec["columns"] = {
  ...{ participant: ["participant id"], prolific_pid: ["prolific id"], worker_id: [] },
  ...{ subject_id: [], email: ["email address", "username"], response_id: [] },
};

/** For a wide table, whose other columns keep their names. `name` is in the header. */
export function peopleSpec(name = ""): TableSpec {
  const isKnown = Object.entries(people)
    .flat(2)
    .some((each) => nameKey(`${each}`) === nameKey(name));
  const columns = isKnown ? people : { ...people, [name]: [] };
  return { what: "responses", columns, required: Object.keys(columns).map((each) => [each]) };
}

export const responseSpec: TableSpec = {
  what: "responses",
  columns: {
    ...itemSpec.columns,
    // A whole item has its last word, and may have a key besides.
    ...{
      d: [],
      answer: itemSpec.columns.answer?.filter((name) => name !== "d" && name !== "correct") ?? [],
    },
    ...{ response: [], count: ["counts", "frequency", "freq"], rating: ["mean rating"] },
    ...{
      rt: ["rt ms", "reaction time", "response time"],
      correct: ["accuracy", "acc", "is correct"],
    },
    ...people,
    ...{ expected: ["valid", "validity"], trial_kind: [], condition: [], sentence: [] },
    ...{
      prompt: [],
      item: ["item id"],
      question: [],
      stimulus: [],
      trial_type: [],
      trial_index: [],
    },
    ...{ from: [], to: [], accept: [], included: [], simulated: [] },
    ...Object.fromEntries(promptColumns.map((name) => [name, []])),
  },
  layouts: [
    { a: "pair1_word1", b: "pair1_word2", c: "pair2_word1", d: "pair2_word2" },
    ...(itemSpec.layouts ?? []),
  ],
  required: [
    ...[...itemSpec.required, promptColumns, ["prompt", "from", "to"]],
    ...[...Object.keys(people), "trial_type"].map((name) => [name]),
    ...["id", "item", "question", "stimulus", "prompt"].map((name) => [name, "response"]),
  ],
};

/** What to ask for when a table's columns are unknown. */
export const askedSpec: TableSpec = {
  ...responseSpec,
  required: [
    ["a", "b", "c", "response"],
    ["a", "b", "c", "d", "rating"],
    ["a", "b", "c", "d", "rt"],
    ["subject", "relation", "object", "response"],
    ["relation", "first", "response"],
    ["relation", "second", "response"],
  ],
};

/** What R, pandas and jsPsych write for a missing number. */
const isMissing = (cell: string): boolean => /^(na|nan|n\/a|null|none|undefined|)$/i.test(cell);

export const truthOf = (cell = ""): boolean | undefined =>
  /^(yes|y|x|true|t|correct|1([.,]0+)?)$/i.test(cell)
    ? true
    : /^(no|n|false|f|incorrect|wrong|0([.,]0+)?)$/i.test(cell)
      ? false
      : undefined;

export function yesOrNo({ line, cells }: Row, column: string): boolean | undefined {
  const cell = cells.get(column);
  if (cell === undefined) return undefined;
  const truth = truthOf(cell);
  if (truth !== undefined || isMissing(cell)) return truth;
  throw new Error(`Row ${line}, column "${column}": "${cell}" is neither yes nor no.`);
}

/** A comma is a decimal mark, unless three digits follow it and it could as well mark thousands. */
export function numberOf(cell: string): number | undefined {
  if (/^\d+(\.\d+)?$/.test(cell)) return Number(cell);
  const text = cell
    .normalize("NFKC")
    .replace("−", "-")
    .replace(/(?<=\d) (?=\d{3}\b)/g, "")
    // With both marks, the first is for thousands.
    .replace(
      /^([+-]?\d{1,3})((?:([.,])\d{3})(?:\3\d{3})*)(?!\3)[.,](?=\d+$)/,
      (_, first, groups) => `${first}${groups.replace(/\D/g, "")}.`,
    );
  const isNumber = /^[+-]?(\d+|\d*\.\d+|\d+,(?!\d{3}$)\d+)(e[+-]?\d+)?$/i.test(text);
  return isNumber ? Number(text.replace(",", ".")) : undefined;
}

export function numberIn({ line, cells }: Row, column: string): number | undefined {
  const cell = cells.get(column);
  if (cell === undefined) return undefined;
  const value = numberOf(cell);
  if (value !== undefined || isMissing(cell)) return value;
  throw new Error(
    `Row ${line}, column "${column}": "${cell}" is not a plain number, such as 1250 or 4.5.`,
  );
}

export function verdictOf(text: string): "valid" | "invalid" | undefined {
  if (/^(valid|yes|true)$/i.test(text)) return "valid";
  return /^(invalid|not valid|no|false)$/i.test(text) ? "invalid" : undefined;
}
