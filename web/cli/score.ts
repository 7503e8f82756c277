// Predictors for a table of complete items, one result for each row.

import { resolve } from "node:path";
import { converseIn } from "../engine/asking/relations.ts";
import type { Engine } from "../engine/engine.ts";
import type { CompleteItem } from "../engine/stimuli/types.ts";
import { completed, predictorColumns, predictorRecord, vectorSheets } from "../stimuli/scores.ts";
import { inOwnOrder, itemOf } from "../tables/items.ts";
import { type Row, rowMessage } from "../tables/read.ts";
import { type Cell, writeTable } from "../tables/write.ts";
import { engineFor, isQuestionError } from "./answer.ts";
import type { AskFlags } from "./ask-options.ts";
import { outputFile } from "./output/output.ts";
import { printable, printTable } from "./print.ts";
import { passedColumns, readItemTable, type TableFlags } from "./tables.ts";

type SheetName = keyof typeof vectorSheets;
type Flags = AskFlags & TableFlags & Partial<Record<SheetName, string>> & { force?: boolean };

function itemIn(engine: Engine, given: Row): CompleteItem {
  const row = inOwnOrder(given, converseIn(engine.store.relations));
  const [relation, first, second] = ["relation", "first", "second"].map((name) =>
    row.cells.get(name),
  );
  if (relation && first && second) return { relation, pair: [first, second] };
  const { prompt, answers } = itemOf(row);
  return completed(prompt, answers[0]);
}

export async function score(file: string, flags: Flags): Promise<void> {
  const writer = { command: "score", inputs: [file], force: flags.force };
  const sheets = (Object.keys(vectorSheets) as SheetName[]).flatMap((name) =>
    flags[name] ? { name, save: outputFile(flags[name], writer) } : [],
  );
  if (new Set(sheets.map(({ name }) => resolve(flags[name] ?? ""))).size < sheets.length) {
    throw new Error("Two of the options name the same file. Give each its own.");
  }
  const { columns, rows } = await readItemTable(file, flags);
  const engine = await engineFor(flags);
  const options = { model: flags.model, lookups: flags.lookups };
  const { hash: pack, seed } = engine.info();
  const stamp = { lookups: flags.lookups ?? "all", pack, seed };
  const results = [...predictorColumns, ...Object.keys(stamp), "error"];
  const passed = passedColumns(columns, results);

  const scored: CompleteItem[] = [];
  const records: Record<string, Cell>[] = [];
  for (const row of rows) {
    const record = Object.fromEntries<Cell>(passed.map(([from, to]) => [to, row.cells.get(from)]));
    let item: CompleteItem | undefined;
    try {
      item = row.error ? undefined : itemIn(engine, row);
      if (item) {
        Object.assign(record, predictorRecord(await engine.predictors(item, options)), stamp);
        scored.push(item);
      }
    } catch (error) {
      // Until there is an item, any fault is the row's.
      if (item && !isQuestionError(error)) throw error;
      record.error = rowMessage(row, error as Error);
    }
    if (row.error) record.error = row.error;
    if (record.error) {
      console.error(printable(`${record.error}`));
      process.exitCode = 1;
    }
    if (flags.json) console.log(JSON.stringify(record));
    else records.push(record);
  }
  const shown = [...passed.map(([, to]) => to), ...(flags.csv ? results : results.slice(0, 5))];
  const cells = records.map((record) => shown.map((name) => record[name]));
  if (flags.csv) process.stdout.write(writeTable(shown, cells));
  else if (!flags.json) printTable(shown, cells);
  for (const { name, save } of sheets) {
    const sheet = await vectorSheets[name](engine, scored, options);
    await save(writeTable(sheet.columns, sheet.rows));
  }
}
