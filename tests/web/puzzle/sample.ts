import { readFileSync } from "node:fs";
import fc from "fast-check";
import { readJson } from "../../../web/puzzle/files.ts";
import { playable, problemOf } from "../../../web/puzzle/problems.ts";
import { answer, next, type Progress, start } from "../../../web/puzzle/progress.ts";
import { makeSet, type Puzzle, type PuzzleSet } from "../../../web/puzzle/set.ts";

export const fixture = (name: string) => readFileSync(`tests/fixtures/formats/${name}`);
export const sample = playable(readJson(fixture("puzzle-set-1.json")));

export const typed = (c: string, ...answers: string[]): Puzzle => ({
  prompt: { kind: "analogy", a: "a", b: "b", c },
  answers,
  options: [],
});

/** Insists on a typo when it is given a second try. */
export function play(set: PuzzleSet, given: string[], from: Progress = start(set)): Progress {
  return given.reduce((now, text) => next(answer(set, answer(set, now, text), text)), from);
}

const word = fc.oneof(
  fc.string({ unit: "grapheme", minLength: 1, maxLength: 6 }),
  fc.constantFrom("</script>", "<!--", "$&", '"><img src=x>', "]]>"),
);

const anyPuzzle = fc
  .tuple(word, word, fc.array(word, { maxLength: 3 }), word)
  .map(([c, key, wrong, hint]) => ({
    ...typed(c, key),
    options: wrong.length > 0 ? [key, ...wrong] : [],
    hint,
  }))
  .filter((puzzle) => !problemOf(puzzle));

export const anySet = fc
  .tuple(word, fc.array(anyPuzzle, { minLength: 1, maxLength: 5 }))
  .map(([title, puzzles]) => makeSet(title, puzzles));
