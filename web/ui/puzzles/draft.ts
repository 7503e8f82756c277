// The set that is being made, kept in this browser.

import { computed } from "@preact/signals";
import { withoutModel } from "../../puzzle/engine-help/model.ts";
import { readJson } from "../../puzzle/files.ts";
import { mergePuzzles, puzzleKey } from "../../puzzle/merge.ts";
import { makeSet, type Puzzle, type PuzzleSet, parseSet, setLimits } from "../../puzzle/set.ts";
import { StoredWork } from "../../storage/stored-work.ts";
import { storedSignal } from "../shared/stored-signal.ts";

/** Never holds the model's answers: they are asked for when it is saved or shared. */
export const draftWork = new StoredWork<PuzzleSet>({
  key: "relata-puzzles:draft",
  empty: () => makeSet("", []),
  parse: (text) => parseSet(readJson(text)),
  write: (set) => JSON.stringify(parseSet(set)),
});

export const draftState = storedSignal(draftWork);
export const draft = computed(() => draftState.value.value);

export function changeDetails(changes: Pick<Partial<PuzzleSet>, "title" | "passMark">): void {
  draftWork.update((set) => ({ ...set, ...changes }));
}

export function changePuzzles(change: (puzzles: Puzzle[]) => Puzzle[], discarding?: string): void {
  draftWork.update((set) => {
    const puzzles = change(set.puzzles);
    if (puzzles.length > setLimits.puzzles) {
      throw new Error(`A set holds at most ${setLimits.puzzles} puzzles. Nothing was added.`);
    }
    return withoutModel({ ...set, puzzles });
  }, discarding);
}

export const add = (given: Puzzle[]): void => changePuzzles((puzzles) => [...puzzles, ...given]);

/** Adds what is new, and lets corrected puzzles replace their old selves. Says how many of each. */
export function merge(given: Puzzle[], what: string) {
  let counts = { added: 0, known: 0, corrected: 0 };
  changePuzzles((present) => {
    const { puzzles, ...merged } = mergePuzzles(present, given);
    counts = merged;
    return puzzles;
  }, what);
  return counts;
}

export function replaceDraft(set: PuzzleSet, what: string): void {
  const { title, puzzles } = draft.value;
  draftWork.update(() => withoutModel(set), title || puzzles.length > 0 ? what : undefined, true);
}

/** Finds a puzzle again after another tab has changed the list: by content, then among its twins. */
export function finder(puzzles: Puzzle[], at: number): (now: Puzzle[]) => number {
  const key = puzzleKey(puzzles[at] as Puzzle);
  const twins = (list: Puzzle[]) =>
    list.flatMap((each, place) => (puzzleKey(each) === key ? place : []));
  const nth = twins(puzzles).indexOf(at);
  return (now) =>
    twins(now)
      .slice(0, nth + 1)
      .at(-1) ?? -1;
}
