// Sorts a file's tables, one for each sheet, by what they hold.

import xxhash from "xxhash-wasm";
import { promptColumns, wideCounts, wideSpec } from "../../predictions/counts.ts";
import { problemRows } from "../../study/import-items.ts";
import { pairStatements } from "../../study/lists.ts";
import {
  NoHeader,
  openTables,
  type ReadOptions,
  type Row,
  readTable,
  rowMessage,
  type Table,
} from "../../tables/read.ts";
import { describeReading, quoted } from "../../tables/reading.ts";
import { ResponseList } from "../response-list.ts";
import type { Labels } from "../types.ts";
import { peopleSpec, personColumns, responseSpec, truthOf } from "./cells.ts";
import type { Contents } from "./contents.ts";
import { inRelationOrder, labelsOf } from "./long.ts";
import { fromLong, fromWide } from "./responses.ts";
import { fromMerges } from "./saved.ts";
import { type Sheet, sheetOf } from "./sheet.ts";

export type TableOptions = Pick<ReadOptions, "columns" | "onProgress">;

let hasher: ReturnType<typeof xxhash> | undefined;

async function fingerprint(bytes: Uint8Array): Promise<string> {
  hasher ??= xxhash();
  const hash = (await hasher).create64();
  // In parts, or the hasher's memory would grow by the file's size.
  for (let at = 0; at < bytes.length; at += 2 ** 20) hash.update(bytes.subarray(at, at + 2 ** 20));
  // With a letter first, so that no spreadsheet takes it for a number.
  return `t${hash.digest().toString(36)}`;
}

const analogy = (a = "", b = "", c = ""): Labels => ({
  ...{ prompt: { kind: "analogy", a, b, c }, kind: "typed" },
  ...{ options: [], answers: [] },
});

function fromCounts(table: Table, source: string): Contents {
  const [label = "", ...others] = table.columns.filter((name) => !promptColumns.includes(name));
  if (others.length === 0 && /^(distance|category)$/i.test(label)) {
    const labels = table.rows.map(({ cells }) => ({
      ...analogy(...promptColumns.map((name) => cells.get(name))),
      category: cells.get(label),
    }));
    return { labels };
  }
  const responses = wideCounts(table).flatMap(({ responses, a, b, c }) => {
    const item = analogy(a, b, c);
    // An item that nobody answered is still an item.
    const counts = responses.length > 0 ? responses : [{ text: "", count: 0 }];
    return counts.map(({ text, count }) => ({ item, raw: text, normalised: text, count, source }));
  });
  return {
    responses: ResponseList.from(responses),
    source,
    read: "Each row holds an item's counts.",
  };
}

/** The table that a study was built from will do, and as there a bad row does not stop the others. */
function fromItems({ name, rows }: Sheet): Contents {
  const problems: string[] = [];
  const labels = [...rows].flatMap((row) => {
    let problem = row.error;
    try {
      if (!problem) return problemRows(inRelationOrder(row)).map((each) => labelsOf(each));
    } catch (error) {
      problem = rowMessage(row, error as Error);
    }
    problems.push(`${name}: ${problem}`);
    return [];
  });
  return { labels: pairStatements(labels), problems, read: "It holds items, and no responses." };
}

/** A column "correct" that holds words is the key, and not a mark. */
function withKeyColumn(sheet: Sheet): Sheet {
  const marks = sheet.head.flatMap(({ cells }) => cells.get("correct") ?? []);
  const words = marks.filter((cell) => truthOf(cell) === undefined && cell !== "null");
  if (sheet.has.has("answer") || words.length <= marks.length / 2) return sheet;
  function* rows(): Generator<Row> {
    for (const row of sheet.rows) {
      const key = row.cells.get("correct");
      if (key) row.cells.set("answer", key).delete("correct");
      yield row;
    }
  }
  const columns = [...sheet.has].map((name) => (name === "correct" ? "answer" : name));
  return {
    ...sheetOf(sheet.name, sheet.source, { columns, rows: rows() }),
    texts: sheet.texts,
    subheads: sheet.subheads,
    recoded: sheet.recoded,
  };
}

/** Undefined for a wide table, whose headings must be read again as they are written. */
function fromSheet(sheet: Sheet, isRenamed: boolean): Contents | undefined {
  const { has, hasItems } = sheet;
  const hasAny = (names: string[]) => names.some((name) => has.has(name));
  const isPersonal =
    hasAny([...personColumns, "response_id", "count"]) || sheet.person !== undefined;
  const hasValues = hasAny(["response", "responses", "rating", "rt", "correct"]);
  // An analysis that had nothing to suggest exports an empty table of merges.
  if (["prompt", "from", "to"].every((name) => has.has(name))) return fromMerges(sheet);
  if (sheet.head.length === 0) throw new Error("The table has a header but no rows.");
  if (hasItems && !hasValues) {
    if (!isPersonal) return fromItems(sheet);
    // "item1" to "item3" are more likely a person's answers than an analogy's words.
    if (isRenamed) return undefined;
    return {
      problems: [`${sheet.name}: It seems to hold responses. Name their column "response".`],
      isUnclear: true,
    };
  }
  if (hasItems && !isPersonal && hasAny(["n", "N"])) {
    throw new Error(
      'If the column "n" says how many people gave each response, name it "count". If not, give it another name.',
    );
  }
  return hasItems || sheet.isJsPsych || (hasValues && sheet.namesItems)
    ? fromLong(sheet)
    : undefined;
}

/** With the user's columns where they fit, since one choice serves all the files of a command. */
async function open(
  input: Uint8Array,
  { columns, onProgress }: TableOptions,
): ReturnType<typeof openTables> {
  try {
    return await openTables(input, responseSpec, { columns, onProgress });
  } catch (error) {
    if (!(error instanceof NoHeader)) throw error;
    if (columns) {
      const opened = await open(input, { onProgress });
      opened.reading.notes.push(
        `It was read without the columns ${quoted(columns.map(([, name]) => `${name}`))}, which do not fit it.`,
      );
      return opened;
    }
    if (error.rows.length < 2)
      throw new Error("It is no response file, table, saved study or predictions file.");
    // A wide table may have nothing but its questions for a header.
    return openTables(input, peopleSpec(error.found.findLast(Boolean)), { onProgress });
  }
}

export async function fromTables(
  file: string,
  bytes: Uint8Array,
  options: TableOptions,
): Promise<[name: string, Contents][]> {
  const { tables, reading } = await open(bytes, options);
  const source = await fingerprint(bytes);
  if (tables.some((table) => promptColumns.every((name) => table.columns.includes(name)))) {
    const table = await readTable(bytes, wideSpec);
    const { read = "", ...contents } = fromCounts(table, source);
    return [
      [
        file,
        {
          ...contents,
          read: [...describeReading({ ...table.reading, unused: [] }), read].join(" "),
        },
      ],
    ];
  }
  const written = new Map(reading.taken);
  const found: [string, Contents][] = [];
  let told = reading;
  for (const [at, table] of tables.entries()) {
    const title = reading.sheets[at];
    const name = tables.length > 1 ? `${file} (${title})` : file;
    const sheet = withKeyColumn(sheetOf(name, `${source}${at || ""}`, table));
    const header = table.columns.map((column) => written.get(column) ?? column);
    const start = [
      header,
      ...sheet.head
        .slice(0, 5)
        .map(({ cells }) => table.columns.map((column) => cells.get(column) ?? "")),
    ];
    if (sheet.person && reading.unused.includes(sheet.person)) {
      reading.unused = reading.unused.filter((column) => column !== sheet.person);
      reading.taken.push(["participant", sheet.person]);
    }
    let contents = fromSheet(sheet, written.get("a")?.toLowerCase() !== "a");
    if (!contents) {
      const again = await openTables(bytes, peopleSpec(header.at(-1)), {
        ...options,
        columns: options.columns?.filter(([column]) => personColumns.includes(column)),
      });
      const own = again.tables[Math.max(0, again.reading.sheets.indexOf(title ?? ""))] ?? table;
      contents = fromWide(sheetOf(name, sheet.source, own));
      // Its columns are questions, which are reported once the items are known.
      if (tables.length === 1) {
        const taken = reading.taken.filter(([column]) =>
          [sheet.person, "participant", "response_id"].includes(column),
        );
        told = { ...again.reading, taken, unused: [] };
      }
    }
    told.rows -= sheet.subheads;
    if (contents.saved) reading.unused = [];
    found.push([name, { ...contents, start: contents.named && sheet.texts ? undefined : start }]);
  }
  const [[, first = {}] = []] = found;
  first.read = [...describeReading(told), first.read ?? []].flat().join(" ");
  return found;
}
