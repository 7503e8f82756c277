// Puzzles from an item table, with further columns for forms, the relation's phrase and an explanation.

import { itemSpec, type Prompt, parseItem } from "../tables/items.ts";
import { inSheet, type ReadOptions, type Row, readTable, type TableSpec } from "../tables/read.ts";
import { readAnswers } from "./answer-text.ts";
import { problemOf } from "./problems.ts";
import { type Puzzle, setLimits } from "./set.ts";

const puzzleSpec: TableSpec = {
  ...itemSpec,
  what: "puzzles",
  columns: {
    ...itemSpec.columns,
    ...{ forms: [], link: [], explanation: [], level: [] },
  },
  required: itemSpec.required.map((set) => [...set, "answer"]),
};

/** The phrase that fits "cue … answer". Throws if there is no such relation. */
export type PhraseFinder = (prompt: Extract<Prompt, { kind: "relation" }>) => Promise<string>;

export interface PuzzleRow {
  puzzle: Puzzle;
  cells: Row["cells"];
}

async function puzzleOf(row: Row, findPhrase?: PhraseFinder): Promise<Puzzle> {
  const { cells, line } = row;
  const [a, b, options, answer = "", forms] = ["a", "b", "options", "answer", "forms"].map((name) =>
    cells.get(name),
  );
  // Items have no "name the relation": a and b, with options that are not pairs.
  const naming = a && b && options && !options.includes(":") && !cells.has("c");
  const parsed = parseItem(naming ? { ...row, cells: new Map(cells).set("c", "c") } : row);
  if ("error" in parsed) throw new Error(parsed.error);
  const { item } = parsed;
  try {
    const asked = item.prompt.kind === "relation" ? item.prompt : undefined;
    const puzzle: Puzzle = {
      prompt: naming ? { kind: "name", a, b } : item.prompt,
      // An option may have a comma in it.
      answers: item.options.includes(item.answers.join("|")) ? item.answers : readAnswers(answer),
      forms: forms === undefined ? undefined : readAnswers(forms).filter((form) => form !== "none"),
      options: item.options,
      link: cells.get("link") ?? (asked && (await findPhrase?.(asked))),
      hint: item.hint,
      explanation: cells.get("explanation"),
    };
    const problem = problemOf(puzzle);
    if (problem) throw new Error(`${problem}.`);
    return puzzle;
  } catch (error) {
    throw new Error(`Row ${line}: ${(error as Error).message}${inSheet(row)}`);
  }
}

/** The good rows in order, and what is wrong with each of the others. */
export async function readPuzzleTable(
  input: string | Uint8Array,
  findPhrase?: PhraseFinder,
  options?: ReadOptions,
): Promise<{ rows: PuzzleRow[]; problems: string[] }> {
  const table = await readTable(input, puzzleSpec, options);
  if (table.rows.length === 0) throw new Error("The table has a header but no puzzles.");
  if (table.rows.length > setLimits.puzzles) {
    throw new Error(
      `The table has ${table.rows.length} rows, and a set holds at most ${setLimits.puzzles} puzzles.`,
    );
  }
  const rows: PuzzleRow[] = [];
  const problems: string[] = [];
  for (const row of table.rows) {
    try {
      rows.push({ puzzle: await puzzleOf(row, findPhrase), cells: row.cells });
    } catch (error) {
      problems.push((error as Error).message);
    }
  }
  return { rows, problems };
}
