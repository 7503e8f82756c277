// Maps a file of problems, one result for each.

import type { Engine } from "../engine/engine.ts";
import {
  inferenceTable,
  mappingNotes,
  mappingRecord,
  matchTable,
  schemaTable,
} from "../engine/mapping/records.ts";
import { type Mapping, type MappingOptions, mappingModelsOf } from "../engine/mapping/types.ts";
import { type ProblemLine, readMappingInput, readSystem } from "../tables/mapping-problems.ts";
import { NoHeader } from "../tables/unknown-columns.ts";
import { type Cell, writeTable } from "../tables/write.ts";
import { engineFor, isQuestionError } from "./answer.ts";
import type { AskFlags } from "./ask-options.ts";
import { printable, printTable } from "./print.ts";
import { bytesOf, readUserTable, type TableFlags } from "./tables.ts";

type Flags = MappingOptions & TableFlags & Pick<AskFlags, "pack" | "json" | "csv">;

async function solve(engine: Engine, { fields, error }: ProblemLine, options: MappingOptions) {
  if (!fields) return error as string;
  return engine.map(fields, options).catch((thrown: unknown) => {
    if (isQuestionError(thrown)) return thrown.message;
    throw thrown;
  });
}

function printMapping(title: string, mapping: Mapping): void {
  console.log(`${printable(title)}\n`);
  const { columns, rows } = matchTable(mapping);
  printTable(columns, rows);
  for (const table of [inferenceTable(mapping), schemaTable(mapping)]) {
    if (table.rows.length === 0) continue;
    console.log();
    printTable(table.columns, table.rows);
  }
  if (mapping.relations.length > 0) {
    console.log();
    printTable(
      ["shared in the source", "and in the target", "strength"],
      mapping.relations.map(({ relation, source, target, strength }) => [
        source.join(` ${relation} `),
        target.join(` ${relation} `),
        strength,
      ]),
    );
  }
  const { quality, model, pack, seed } = mapping;
  const stamp = `quality ${quality.toFixed(2)}, model ${model}, pack ${pack}, seed ${seed}${mapping.unfiltered ? ", unfiltered true" : ""}`;
  const notes = [...mappingNotes(mapping), stamp];
  console.log(`\n${notes.map(printable).join("\n")}\n`);
}

/** The user's columns may be meant for just one of the files. */
async function readPair(source: string, target: string, flags: Flags): Promise<ProblemLine[]> {
  let misfits = 0;
  const factsOf = async (file: string) => {
    const bytes = await bytesOf(file);
    return readUserTable(file, flags, (options) =>
      readSystem(bytes, options).catch((error: unknown) => {
        if (!(error instanceof NoHeader) || !options.columns || ++misfits > 1) throw error;
        return readSystem(bytes, { ...options, columns: undefined });
      }),
    );
  };
  const facts = { source: await factsOf(source), target: await factsOf(target) };
  return [{ place: `${source} onto ${target}`, fields: { facts } }];
}

async function readProblems(file: string, flags: Flags): Promise<ProblemLine[]> {
  const bytes = await bytesOf(file);
  return readUserTable(file, flags, (options) => readMappingInput(bytes, options));
}

export async function map(file: string, target: string | undefined, flags: Flags): Promise<void> {
  const lines = await (target ? readPair(file, target, flags) : readProblems(file, flags));
  const engine = await engineFor(flags, mappingModelsOf);
  const { model, top, unfiltered, structure } = flags;
  let columns: string[] = [];
  const rows: Cell[][] = [];
  for (const line of lines) {
    const given = line.fields?.id;
    const id = typeof given === "string" || typeof given === "number" ? given : undefined;
    const warn = (message: string) => console.error(printable(`${line.place}: ${message}`));
    const mapping = await solve(engine, line, { model, top, unfiltered, structure });
    if (typeof mapping === "string") {
      warn(mapping);
      process.exitCode = 1;
      if (flags.json) console.log(JSON.stringify({ id, error: `${line.place}: ${mapping}` }));
      continue;
    }
    for (const { text, suggestions } of mapping.unknown) {
      const hint = suggestions.length > 0 ? ` Did you mean ${suggestions.join(", ")}?` : "";
      warn(`"${text}" is not in the vocabulary, so it was left out.${hint}`);
    }
    if (flags.json) console.log(JSON.stringify({ id, ...mappingRecord(mapping) }));
    else if (!flags.csv) printMapping(String(id ?? line.place), mapping);
    else {
      const table = matchTable(mapping);
      columns = ["problem", ...table.columns, "model", "pack", "seed", "quality", "unfiltered"];
      const stamp = [
        mapping.model,
        mapping.pack,
        mapping.seed,
        mapping.quality,
        flags.unfiltered ?? false,
      ];
      rows.push(...table.rows.map((row) => [id ?? line.place, ...row, ...stamp]));
    }
  }
  if (rows.length > 0) process.stdout.write(writeTable(columns, rows));
}
