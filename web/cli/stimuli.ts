// `analogues` and `design`.

import { readingNotes } from "../engine/asking/records.ts";
import type { AnalogueOptions, DesignRequest } from "../engine/stimuli/types.ts";
import type { Pair } from "../engine/types.ts";
import { balanceTable, itemOf } from "../stimuli/design-tables.ts";
import { writeItems } from "../tables/items.ts";
import { openEngine } from "./engine.ts";
import { outputFile } from "./output/output.ts";
import { printable, printTable } from "./print.ts";

interface Flags {
  pack?: string;
  json?: boolean;
}

export async function analogues(
  pair: Pair,
  { pack, json, ...options }: Flags & AnalogueOptions,
): Promise<void> {
  const { readings, notice, ...found } = await (await openEngine(pack)).analogues(pair, options);
  const notes = [...readingNotes(readings), ...(notice ? [notice] : [])];
  const unfiltered = options.unfiltered ?? false;
  if (json) {
    console.log(
      JSON.stringify({ ...found, unfiltered, notes: notes.length > 0 ? notes : undefined }),
    );
    return;
  }
  printTable(
    [`like ${printable(pair.join(" : "))}`, "fit", "distance"],
    found.pairs.map(({ first, second, fit, distance }) => [`${first} : ${second}`, fit, distance]),
  );
  for (const note of notes) console.log(printable(note));
}

interface DesignFlags extends Flags, Omit<DesignRequest, "pairs"> {
  pairs?: string[];
  typed?: boolean;
  out?: string;
  force?: boolean;
}

function pairOf(text: string): Pair {
  const [first, second, ...more] = text.split(":").map((word) => word.trim());
  if (first && second && more.length === 0) return [first, second];
  throw new Error(`"${printable(text)}" is not a pair such as "dam:river".`);
}

export async function design({
  pack,
  json,
  typed,
  out,
  force,
  pairs,
  ...request
}: DesignFlags): Promise<void> {
  const save = out && outputFile(out, { command: "design", inputs: [], force });
  const made = await (await openEngine(pack)).design({ ...request, pairs: pairs?.map(pairOf) });
  const { length } = made.items;
  if (length === 0)
    throw new Error("No sound items were found. Try other relations, distances or a wider topic.");
  const table = writeItems(made.items.map((item) => itemOf(item, made, !typed)));
  const balance = balanceTable(made.items);
  if (save) await save(table);
  if (json) console.log(JSON.stringify({ ...made, generated: true, balance }));
  else if (save) printTable(balance.columns, balance.rows);
  else process.stdout.write(table);
  const short =
    length < request.count ? `, of ${request.count} asked for: no more sound ones were found` : "";
  console.error(`Generated ${length} items${short}. Read each before you use it.`);
}
