// The bank of ready puzzles, from the text of models/bank/puzzles.csv.

import { seeded, shuffled } from "../statistics/random.ts";
import { listProblems, splitPair } from "./problems.ts";
import { cueOf, type Puzzle } from "./set.ts";
import { readPuzzleTable } from "./table.ts";

export const levels = ["near", "middle", "far"] as const;
export type Level = (typeof levels)[number];

export interface BankEntry {
  id: string;
  category: string;
  level: Level;
  puzzle: Puzzle;
}

export async function readBank(csv: string | Uint8Array): Promise<BankEntry[]> {
  const { rows, problems } = await readPuzzleTable(csv);
  if (problems.length > 0) throw new Error(listProblems(problems));
  return rows.map(({ puzzle, cells }) => {
    const [id, category] = [cells.get("id"), cells.get("category")];
    const level = levels.find((each) => each === cells.get("level"));
    if (!id || !category || !level) throw new Error(`${id} needs an id, a category and a level.`);
    return { id, category, level, puzzle };
  });
}

type Pair = [string, string];

/** The pairs that a model would only have to remember: one for each accepted answer. */
export function answerPairs(puzzle: Puzzle): Pair[] {
  const { prompt, answers } = puzzle;
  if (prompt.kind === "name") return [[prompt.a, prompt.b]];
  const cue = cueOf(puzzle);
  return answers.map((answer) => (cue ? [cue, answer] : (splitPair(answer) as Pair)));
}

/** Every answer pair of the bank. No model may be trained on them, in either order. */
export async function bankPairs(csv: string | Uint8Array): Promise<Pair[]> {
  return (await readBank(csv)).flatMap(({ puzzle }) => answerPairs(puzzle));
}

export interface BankFilter {
  level?: string;
  category?: string;
}

export const filterBank = (bank: BankEntry[], { level, category }: BankFilter): BankEntry[] =>
  bank.filter(
    (entry) => (!level || entry.level === level) && (!category || entry.category === category),
  );

export const categoriesOf = (bank: BankEntry[]): string[] => [
  ...new Set(bank.map(({ category }) => category)),
];

export const roundSize = 10;

/** A seeded round that takes the levels in turn and then climbs from near to far. */
export function drawRound(entries: BankEntry[], seed: number): Puzzle[] {
  const mixed = shuffled(entries, seeded(seed));
  const byLevel = levels.map((level) => mixed.filter((entry) => entry.level === level));
  return byLevel
    .flatMap((members, level) => members.map(({ puzzle }, turn) => ({ puzzle, level, turn })))
    .sort((p, q) => p.turn - q.turn)
    .slice(0, roundSize)
    .sort((p, q) => p.level - q.level)
    .map(({ puzzle }) => puzzle);
}
