// The set that is being made. It is kept in this browser, and the last big change can be undone.

import { signal } from "@preact/signals";
import { withoutModel } from "../../puzzle/engine-help/model.ts";
import { readJson } from "../../puzzle/files.ts";
import { makeSet, type Puzzle, type PuzzleSet, parseSet, setLimits } from "../../puzzle/set.ts";
import { browserStore } from "../player/store.ts";

const store = browserStore("draft");

/** Why changes are not being kept in this browser. */
export const unkept = signal("");
/** The set as it was before the last removal or replacement. */
export const undoable = signal<{ what: string; set: PuzzleSet } | undefined>(undefined);

/** A stored draft that cannot be read is left as it is, for the Relata that can. */
let locked = false;

function load(): PuzzleSet {
  const saved = store.load();
  try {
    if (saved) return parseSet(readJson(saved));
  } catch (error) {
    locked = true;
    unkept.value = `The draft in this browser was left untouched. ${(error as Error).message}`;
  }
  return makeSet("", []);
}

/** Never holds the model's answers: they are asked for when it is saved or shared. */
export const draft = signal(load());

// Otherwise a second tab would write its older draft over this one's work.
addEventListener("storage", ({ key }) => {
  if (key !== store.key) return;
  draft.value = load();
  undoable.value = undefined;
});

export function change(changes: Partial<PuzzleSet>, what?: string): void {
  undoable.value = what ? { what, set: draft.value } : undefined;
  draft.value = withoutModel({ ...draft.value, ...changes });
  if (locked) return;
  unkept.value = store.save(JSON.stringify(draft.value))
    ? ""
    : "This browser’s storage is blocked or full.";
}

export function add(puzzles: Puzzle[]): void {
  const all = [...draft.value.puzzles, ...puzzles];
  if (all.length > setLimits.puzzles) {
    throw new Error(`A set holds at most ${setLimits.puzzles} puzzles. Nothing was added.`);
  }
  change({ puzzles: all });
}
