// The one table reader: CSV, TSV, pasted cells, JSON records and xlsx, as people really save them.

import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import {
  clean,
  firstRows,
  type Grid,
  isFilled,
  type RawRow,
  stretchLength,
  textGrids,
} from "./grid.ts";
import {
  columnNames,
  findHeader,
  type Header,
  looksLikeHeader,
  rowsAboveHeader,
} from "./header.ts";
import { isJsonText, jsonGrid } from "./json-grid.ts";
import { counted, quoted, type Reading } from "./reading.ts";
import type { ColumnMap, TableSpec } from "./spec.ts";
import { NoHeader } from "./unknown-columns.ts";

export { NoHeader, type TableSpec };

export const tableLimits = { bytes: 200 * 2 ** 20, rowsAboveHeader, headerlessRows: 1_000_000 };

export interface Row {
  /** One-based, as a spreadsheet numbers it. */
  line: number;
  /** Set where several sheets were read. */
  sheet?: string;
  /** Trimmed cells by column; empty cells are left out. */
  cells: Map<string, string>;
  /** Set when the row has a cell too many, or a date in a known column. */
  error?: string;
}

export interface Table<Rows = Row[]> {
  /** Known columns under their own names, the others as written. */
  columns: string[];
  rows: Rows;
}

export interface ReadOptions {
  /** The file's name, which names the relation of a list of pairs. */
  name?: string;
  /** The user's word on which column is which. */
  columns?: ColumnMap;
  /** Changes the rows before `readTable` gives them. */
  prepare?(rows: Row[]): Promise<Row[]>;
  /** Also keeps a renamed column under the file's name for it. */
  keepNames?: boolean;
  /** Is told what share of a text file has been gone through. */
  onProgress?(share: number): void;
  /** Is told what was read. Later steps of an import may add to its notes. */
  onRead?(reading: Reading): void;
}

/** To end a message about a row. */
export const inSheet = ({ sheet }: Row): string => (sheet ? ` (sheet ${quoted([sheet])})` : "");

/** What went wrong with a row, as a sentence that says which row it is. */
export function rowMessage(row: Row, { message }: Error): string {
  const [, cause, end] = message.match(/^(.*?)([.?]?)$/s) as string[];
  return `Row ${row.line}: ${cause}${inSheet(row)}${end || "."}`;
}

/** The decoder puts U+FFFD for what it cannot read, but a participant may have typed one too. */
function checkDecoded(parts: Iterable<string>, bytes: Uint8Array): void {
  for (const part of parts) {
    if (!part.includes("\uFFFD")) continue;
    if (bytes.some((byte, at) => byte === 0xef && bytes[at + 1] === 0xbf && bytes[at + 2] === 0xbd))
      return;
    throw new Error('The file is not UTF-8 text. Save it as "CSV UTF-8" or as .xlsx.');
  }
}

/** Decodes a user's text file: UTF-8, or what its byte-order mark says. */
export function decodeText(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes as Uint8Array<ArrayBuffer>);
  checkDecoded([text], bytes);
  return text;
}

/** Some lines at a time, so that a large file is never in memory as text. */
function* utf8Parts(bytes: Uint8Array, onProgress?: ReadOptions["onProgress"]): Generator<string> {
  const decoder = new TextDecoder();
  for (let from = 0, to = 0; from < bytes.length; from = to) {
    to = bytes.indexOf(0x0a, from + stretchLength) + 1 || bytes.length;
    onProgress?.(from / bytes.length);
    yield decoder.decode(bytes.subarray(from, to));
  }
}

function gridsOf(input: string | Uint8Array, spec: TableSpec, options: ReadOptions): Grid[] {
  // UTF-16 starts with one of the two highest bytes, JSON with a bracket, a chat's table with a fence.
  if (typeof input !== "string" && (input[0] ?? 0) < 0xfe) {
    const [start = ""] = utf8Parts(input);
    if (/^\s*[^\s[{`]/.test(start)) {
      checkDecoded(utf8Parts(input), input);
      return textGrids(() => utf8Parts(input, options.onProgress));
    }
  }
  const text = typeof input === "string" ? input : decodeText(input);
  if (isJsonText(text)) return [jsonGrid(text, spec.record)];
  // A table copied from a chat keeps its code fence. The lines stay, for the rows' numbers.
  const unfenced = text.replace(/^(\s*)```\w*([\r\n].*[\r\n])```\s*$/s, "$1$2");
  return textGrids(() => [unfenced]);
}

/** True of workbooks too. */
export const isZip = (bytes: Uint8Array): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;

/** Each sheet, with the ways in which it could be split into cells. */
async function sheetsOf(
  input: string | Uint8Array,
  spec: TableSpec,
  options: ReadOptions,
): Promise<Grid[][]> {
  if (input.length > tableLimits.bytes) {
    throw new Error(`The file is larger than the limit of ${tableLimits.bytes / 2 ** 20} MB.`);
  }
  if (typeof input !== "string" && isZip(input)) {
    return (await (await import("./workbook.ts")).readWorkbook(input)).map((grid) => [grid]);
  }
  return [gridsOf(input, spec, options)];
}

interface Found {
  grid: Grid;
  header: Header;
  form?: string;
}

const isComment = ({ cells }: RawRow): boolean => /^\s*(#|\/\/|%)(\s|#|$)/.test(cells[0] ?? "");

/** The split that gives most rows the same number of cells, and its first rows of that width. */
function evenest(grids: Grid[]): { grid?: Grid; rows: RawRow[] } {
  let best: ReturnType<typeof evenest> & { score: number } = { rows: [], score: -1 };
  for (const grid of grids) {
    const rows = firstRows(grid, rowsAboveHeader + 1).filter((row) => !isComment(row));
    for (const { cells } of rows) {
      const alike = rows.filter((row) => row.cells.length === cells.length);
      // Phrases hold spaces and commas by chance, and never tabs.
      const weight = { " ": 0.5, "\t": 1.1 }[grid.separator ?? ""] ?? 1;
      const score = cells.length > 1 ? weight * (alike.length + cells.length / 1e4) : 0;
      if (score > best.score) best = { grid, rows: alike, score };
    }
  }
  return best;
}

function byHeader(grids: Grid[], spec: TableSpec, map?: ColumnMap): Found | undefined {
  const numbered = map?.some(([, source]) => typeof source === "number");
  let best: (Found & { score: number }) | undefined;
  for (const grid of numbered ? [evenest(grids).grid ?? []].flat() : grids) {
    if (best && grid.separator === " ") break;
    const header = findHeader(grid, spec, map);
    const score = header ? header.known.filter(Boolean).length + header.known.length / 1e6 : 0;
    if (header && score > (best?.score ?? 0)) best = { grid, header, score };
  }
  return best;
}

function byShape(grids: Grid[], spec: TableSpec, file = ""): Found | undefined {
  const { grid, rows: [first, ...others] = [] } = spec.shapes ? evenest(grids) : {};
  if (!grid || !first) return undefined;
  const isTitled = ({ cells }: RawRow) => cells.every((cell) => /^\p{Lu}/u.test(cell.trim()));
  const isPlain = ({ cells }: RawRow) => !/^\p{Lu}/u.test(cells[0]?.trim() ?? "");
  const isHeader =
    looksLikeHeader(first, spec) || (isTitled(first) && others.length > 0 && others.every(isPlain));
  const inSection = firstRows(grid, rowsAboveHeader).some(
    ({ line, cells }) => line < first.line && cells[0]?.startsWith(":"),
  );
  if (isHeader && !inSection) return undefined;
  const rows = firstRows(grid, tableLimits.headerlessRows + 1).filter((row) => !isComment(row));
  const stem = file.replace(/^.*[\\/]|\.\w+$/g, "");
  const name = !grid.sheet || /^Sheet ?\d*$/.test(grid.sheet) ? stem : grid.sheet;
  for (const shape of spec.shapes ?? []) {
    const shaped = shape(rows, name, grid.separator ?? ",");
    if (!shaped) continue;
    if (rows.length > tableLimits.headerlessRows) {
      throw new Error(
        `A file without a header may have ${counted(tableLimits.headerlessRows, "row")}.`,
      );
    }
    const header = { above: 0, written: shaped.columns, known: shaped.columns };
    const damaged = rows.filter(({ damage }) => damage);
    return {
      grid: { ...grid, rows: () => [...damaged, ...shaped.rows] },
      header,
      form: shaped.form,
    };
  }
  return undefined;
}

function tableOf(found: Found, spec: TableSpec, reading: Reading, options: ReadOptions) {
  const { grid, header } = found;
  const { known, written } = header;
  const names = columnNames(header, spec);
  const kept = written.map((name, at) =>
    options.keepNames && known[at] && header.row && !names.includes(name.toLowerCase()) ? name : "",
  );
  const sheet = reading.sheets.length > 1 ? { sheet: grid.sheet } : undefined;
  const headerText = header.row?.cells.join();
  const nameless = new Set<number>();
  let missing = 0;

  function rowOf(raw: RawRow): Row {
    const row: Row = { line: raw.line, cells: new Map(), ...sheet };
    if (raw.damage) throw new Error(`Row ${row.line} ${raw.damage}`);
    for (let at = 0; at < raw.cells.length; at++) {
      const [value, name] = [clean(raw.cells[at] ?? ""), names[at]];
      if (!value) continue;
      if (raw.missing?.includes(at)) missing++;
      else if (name === undefined) {
        row.error = `Row ${row.line} has more cells than there are columns ("${value}")${inSheet(row)}.`;
      } else if (known[at] && raw.dates?.includes(at)) {
        row.error =
          `Row ${row.line} has a date (${value.slice(0, 10)}) under "${written[at]}"${inSheet(row)}. ` +
          "If the spreadsheet made the cell a date, format it as text and type it again.";
      } else if (name) {
        const earlier = row.cells.get(name);
        row.cells.set(name, earlier ? `${earlier}|${value}` : value);
        if (kept[at]) row.cells.set(kept[at] ?? "", value);
      } else if (at > 0 || !/^\d+$/.test(value)) nameless.add(at);
    }
    return row;
  }

  function* rows(): Generator<Row> {
    let above = header.above + (header.row ? 1 : 0);
    for (const raw of grid.rows()) {
      if (!isFilled(raw) || (above-- > 0 && !raw.damage)) continue;
      // Tables that were pasted together repeat their header, and Markdown underlines it.
      if (raw.cells[0] === header.row?.cells[0] && raw.cells.join() === headerText) continue;
      if (above === -1 && grid.separator === "|" && /^[-: ]+$/.test(raw.cells.join(""))) continue;
      const row = rowOf(raw);
      if (row.cells.size === 0 && !row.error) continue;
      reading.rows++;
      yield row;
    }
    reading.unused.push(...[...nameless].map((at) => `column ${at + 1}`));
    if (missing > 0) reading.notes.push(`Took ${counted(missing, "cell")} marked NA as empty.`);
  }

  for (const [at, name] of written.entries()) {
    const column = known[at];
    if (column) reading.taken.push([column, name]);
    else if (names[at] && !reading.unused.includes(name)) reading.unused.push(name);
  }
  if (found.form) reading.notes.push(`There is no header, so it was read as ${found.form}.`);
  if (header.above > 0)
    reading.notes.push(`Skipped ${counted(header.above, "row")} above the table.`);
  const columns = new Set(names.flatMap((name, at) => [kept[at] ?? "", name]).filter(Boolean));
  return { columns: [...columns], rows: rows() };
}

/**
 * A table for each visible sheet that fits. Its rows can be gone through once, and are made as they
 * are asked for, so a large file takes little memory. `reading` is complete after the last.
 */
export async function openTables(
  input: string | Uint8Array,
  spec: TableSpec,
  options: ReadOptions = {},
): Promise<{ tables: Table<Iterable<Row>>[]; reading: Reading }> {
  const all = await sheetsOf(input, spec, options);
  const visible = all.filter(([grid]) => !grid?.hidden);
  let found = visible.flatMap((grids) => byHeader(grids, spec, options.columns) ?? []);
  if (found.length === 0 && !options.columns) {
    found = visible.flatMap((grids) => byShape(grids, spec, options.name) ?? []);
  }
  if (found.length === 0) {
    const starts = visible.map((grids) => evenest(grids).rows);
    const [widest = []] = starts.sort(
      (x, y) => (y[0]?.cells.length ?? 0) - (x[0]?.cells.length ?? 0),
    );
    throw new NoHeader(spec, widest.slice(0, 6), options.columns);
  }
  const sheets = found.flatMap(({ grid }) => grid.sheet ?? []);
  const skippedSheets = all.flat().flatMap((grid) => {
    const { sheet: name, hidden } = grid;
    if (!name || sheets.includes(name) || firstRows(grid, 1).length === 0) return [];
    return { name, why: hidden ? "is hidden" : `has no table of ${spec.what}` };
  });
  const reading: Reading = { rows: 0, sheets, skippedSheets, taken: [], unused: [], notes: [] };
  return { tables: found.map((each) => tableOf(each, spec, reading, options)), reading };
}

/** Reads text or a file's bytes, all sheets as one. Throws an error that names the cause. */
export async function readTable(
  input: string | Uint8Array,
  spec: TableSpec,
  options: ReadOptions = {},
): Promise<Table & { reading: Reading }> {
  const { tables, reading } = await openTables(input, spec, options);
  const columns = [...new Set(tables.flatMap((table) => table.columns))];
  const rows = tables.flatMap((table) => [...table.rows]);
  options.onRead?.(reading);
  return { columns, rows: (await options.prepare?.(rows)) ?? rows, reading };
}
