// The field's forms of file that have no header.

import { clean, type RawRow } from "./grid.ts";
import type { Shape } from "./spec.ts";

/** A row's cells, without the empty ones at its end that a spreadsheet adds. */
function filled({ cells }: RawRow): string[] {
  const words = cells.map(clean);
  while (words.at(-1) === "") words.pop();
  return words;
}

/** The rows from the first of this width, if they are most. The others are named as faulty later. */
export function rowsOfWidth(rows: RawRow[], width: number): RawRow[] | undefined {
  const fits = (row: RawRow) => filled(row).length === width;
  return 2 * rows.filter(fits).length > rows.length ? rows : undefined;
}

/** Mikolov's lists: a line ": name", then lines of four words. Gives a, b, c, d and the name. */
export function sectionRows(rows: RawRow[], separator: string): RawRow[] | undefined {
  let section: string | undefined;
  const lines = rows.flatMap((row) => {
    const words = filled(row);
    const heading = words.join(separator).match(/^:\s*(.+)/);
    if (heading) section = heading[1];
    const [a = "", b = "", c = "", d = "", ...more] = words;
    return heading ? [] : { ...row, cells: [a, b, c, d, section ?? "", ...more] };
  });
  const four = lines.filter(({ cells }) => cells[3] && cells.length === 5);
  return section !== undefined && 2 * four.length > lines.length ? lines : undefined;
}

/** Lines such as "bee : hive", as the cells that `form` captures, if they are most. */
export function writtenRows(
  rows: RawRow[],
  separator: string,
  form: RegExp,
  example: string,
): RawRow[] | undefined {
  const read = rows.map((row) => {
    const text = filled(row).join(separator);
    const cells = text
      .match(form)
      ?.slice(1)
      .map((cell = "") => cell.trim());
    return cells ? { line: row.line, cells } : { ...row, damage: `(“${text}”) is not ${example}.` };
  });
  return 2 * read.filter((row) => "damage" in row).length < rows.length ? read : undefined;
}

/** BATS parts the words that would all do by slashes. Short parts, as in km/h, are one word. */
export function alternatives(cell: string): string[] {
  const parts = cell.split("/").flatMap((part) => part.trim() || []);
  return parts.length > 2 || (parts.length === 2 && cell.indexOf("/") > 2) ? parts : [cell];
}

/** Facts in the usual forms. `columns` are the table's names for a subject, relation and object. */
export function factShapes(columns: [string, string, string]): Shape[] {
  const predicates: Shape = (rows, _, separator) => {
    const form = /^([^(),]+)\(([^(),]+),([^(),]+)\)\.?$/;
    const facts = writtenRows(rows, separator, form, "a fact such as mother(Ida, Tom)")?.map(
      ({ cells: [relation = "", subject = "", object = ""], ...row }) => ({
        ...row,
        cells: [subject, relation, object],
      }),
    );
    return facts && { form: `relation(${columns[0]}, ${columns[2]})`, columns, rows: facts };
  };
  const triples: Shape = (rows) => {
    if (!rowsOfWidth(rows, 3)) return undefined;
    const [left = 0, middle = 0, right = 0] = [0, 1, 2].map(
      (at) => new Set(rows.map(({ cells }) => cells[at])).size,
    );
    // The relation stands in the middle, unless a column at the side clearly repeats more.
    const side = Math.min(left, right);
    const order = columns.filter((_, at) => at !== 1);
    order.splice(2 * side >= middle ? 1 : left === side ? 0 : 2, 0, columns[1]);
    return { form: order.join(", "), columns: order, rows };
  };
  const pairs: Shape = (rows, name) =>
    rowsOfWidth(rows, 2) && {
      form: `pairs, from “${filled(rows[0] as RawRow).join(" : ")}” on`,
      columns: [columns[1], columns[0], columns[2]],
      rows: rows.map(({ line, cells }) => ({ line, cells: [name || "related to", ...cells] })),
    };
  const joinedPairs: Shape = (rows, name, separator) => {
    const form = /^([^:,;\t]+?)(?::|[-=]>|→)([^:,;\t]+)$/;
    const read = writtenRows(rows, separator, form, "a pair such as bee : hive");
    const shaped =
      read &&
      pairs(
        read.filter(({ damage }) => !damage),
        name,
        separator,
      );
    return shaped && { ...shaped, rows: [...read.filter(({ damage }) => damage), ...shaped.rows] };
  };
  return [predicates, joinedPairs, triples, pairs];
}

/** Other names for the three parts of a fact. */
export function factLayouts([subject, relation, object]: [string, string, string]) {
  return [
    ["subject", "relation", "object"],
    ["subject", "predicate", "object"],
    ["first", "relation", "second"],
    ["head", "relation", "tail"],
    ["item", "relation", "attribute"],
    ["source", "relation", "target"],
    ["start", "relation", "end"],
    ...["word", "term", "person", "entity", "concept", "arg"].map((n) => [
      `${n}1`,
      "relation",
      `${n}2`,
    ]),
  ].map(([x = "", r = "", y = ""]) => ({ [subject]: x, [relation]: r, [object]: y }));
}
