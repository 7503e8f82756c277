// Adds puzzles to a set, so that a table can be mended and imported again.

import { caseless } from "../text/normalise.ts";
import { oneSlipApart } from "../text/slips.ts";
import { keyOf, makeSet, type Puzzle, parseSet, questionText } from "./set.ts";

/** The same for equal puzzles, in whatever order their fields were given. */
export const puzzleKey = (puzzle: Puzzle): string =>
  JSON.stringify(parseSet(makeSet("", [puzzle])).puzzles);

const question = (puzzle: Puzzle): string => caseless(questionText(puzzle));

/** From the surest sign that two puzzles are one to the weakest. */
const likenesses: ((old: Puzzle, given: Puzzle) => boolean)[] = [
  (old, given) => question(old) === question(given) && puzzleKey(old) === puzzleKey(given),
  (old, given) => question(old) === question(given),
  (old, given) => keyOf(old) === keyOf(given) && oneSlipApart(question(old), question(given)),
];

/** Each given puzzle takes the place of the one that it repeats or corrects, or else goes last. */
export function mergePuzzles(present: Puzzle[], given: Puzzle[]) {
  const puzzles = [...present];
  const free = new Map(present.entries());
  let added = given;
  const [known = 0, ...corrected] = likenesses.map((alike) => {
    const before = added.length;
    added = added.filter((puzzle) => {
      const [place] = [...free].find(([, old]) => alike(old, puzzle)) ?? [];
      if (place === undefined) return true;
      puzzles[place] = puzzle;
      free.delete(place);
      return false;
    });
    return before - added.length;
  });
  return {
    puzzles: [...puzzles, ...added],
    added: added.length,
    known,
    corrected: corrected.reduce((sum, count) => sum + count),
  };
}
