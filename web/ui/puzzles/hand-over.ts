import { listProblems, problemsOf } from "../../puzzle/problems.ts";
import { makeSet, type Puzzle } from "../../puzzle/set.ts";
import { merge } from "./draft.ts";

/** Adds another screen's puzzles to the draft, with Undo, and shows it. Throws if one is unplayable. */
export function handOver(puzzles: Puzzle[]): void {
  const problems = problemsOf(makeSet("", puzzles));
  if (problems.length > 0) throw new Error(listProblems(problems));
  merge(puzzles, "Puzzles were added from another screen.");
  location.hash = "#/puzzles?view=make";
}
