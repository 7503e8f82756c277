// The columns of a table of items, and the field's own forms of it.

import { alternatives, rowsOfWidth, sectionRows, writtenRows } from "./shapes.ts";
import type { Shape, TableSpec } from "./spec.ts";

const analogy = ["a", "b", "c", "answer"];

const sections: Shape = (all, _, separator) => {
  const rows = sectionRows(all, separator);
  return rows && { form: "sections of analogies", columns: [...analogy, "category"], rows };
};

const written: Shape = (all, _, separator) => {
  const form = /^([^:]+):([^:]+)::([^:]+)(?::(?:[\s?_.…]*|([^:]+)))?$/;
  const rows = writtenRows(all, separator, form, "an analogy such as hand : glove :: foot : sock");
  return rows && { form: "analogies that are written out", columns: analogy, rows };
};

const fourWords: Shape = (rows) =>
  rowsOfWidth(rows, 4) && { form: "analogies with their answers", columns: analogy, rows };

/** BATS: one relation's pairs. */
const pairs: Shape = (rows, name) =>
  rows.length > 1 && rowsOfWidth(rows, 2)
    ? {
        form: "pairs, each asked with the one before it as its example",
        columns: [...analogy, "category"],
        rows: rows.map(({ line, cells: [c = "", d = "", ...more] }, at) => {
          const [a = "", b = ""] = rows.at(at - 1)?.cells ?? [];
          const answers = alternatives(d).join("|");
          return { line, cells: [a, alternatives(b)[0] ?? "", c, answers, name, ...more] };
        }),
      }
    : undefined;

/** The form of the SAT, U2 and U4 sets, in which `answer` counts the choices from 0. */
function stemAndChoice(fields: Record<string, unknown>): Record<string, unknown> {
  const { stem, choices, choice = choices, answer, prefix, ...others } = fields;
  if (!Array.isArray(stem) || !Array.isArray(choice)) return fields;
  const key = /^\d+$/.test(`${answer}`) ? (choice[Number(answer)] ?? answer) : answer;
  const [a, b, c] = stem;
  return { a, b, ...(c && { c }), options: choice, answer: [key], category: prefix, ...others };
}

/** A header's three names for a, b and c, with and without its fourth for the answer. */
const analogyLayouts = (names: string[]) =>
  [4, 3].map((count) =>
    Object.fromEntries(names.slice(0, count).map((name, at) => [analogy[at], name])),
  );

export const itemSpec: TableSpec = {
  what: "items",
  columns: {
    ...{ a: [], b: [], c: [], relation: [], first: ["word1"], second: ["word2"] },
    options: ["choices", /^(option|choice|opt|alternative)(\d+|[a-h])$/],
    answer: ["answers", "d", "key", "correct answer", "solution", "target", "correct"],
    foils: [
      /^((foil|distract[oe]r|lure|wrong|incorrect)(answer)?s?(\d*|[a-h])|ans\d+|d['′]|dprime)$/,
    ],
    ...{ id: [], statement: [], category: [], role: [], hint: ["hints"] },
  },
  layouts: [
    ...["word", "w", "term", "item", "stim"].flatMap((stem) => [
      ...analogyLayouts([..."1234"].map((end) => stem + end)),
      ...analogyLayouts([..."abcd"].map((end) => stem + end)),
    ]),
    ...analogyLayouts(["a", "a*", "b", "b*"]),
    ...analogyLayouts(["a1", "a2", "b1", "b2"]),
    // Alone, "subject" is as likely to be a participant.
    { subject: "subject", relation: "relation", object: "object" },
  ],
  required: [
    ["a", "b", "c"],
    ["a", "b", "options"],
    ["subject", "relation", "object"],
    ["relation", "first"],
    ["relation", "second"],
  ],
  shapes: [sections, written, fourWords, pairs],
  record: stemAndChoice,
};
