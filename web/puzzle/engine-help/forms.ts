// Settles which forms of a typed answer count. It is done for the author: players have no model.

import { findRelation } from "../../engine/asking/relations.ts";
import { basesOf, verbForms } from "../../text/inflect.ts";
import { acceptedForms, asksForForm, inflected, safeForms } from "../marking.ts";
import { isTyped, keyOf, type Puzzle, type PuzzleSet, setLimits } from "../set.ts";
import { type Solver, unlessUnknown } from "./model.ts";

/** The word that stands where the answer does: B, or a word of the relation's example. */
async function counterpart(solver: Solver, { prompt }: Puzzle): Promise<string> {
  if (prompt.kind !== "relation") return prompt.b;
  const { relations } = await solver.info();
  const found = await unlessUnknown(async () => findRelation(relations, prompt.relation));
  return found?.relation.example[prompt.missing === "first" ? 0 : 1] ?? "";
}

async function verbsAmong(solver: Solver, words: string[]): Promise<string[]> {
  const parts = await Promise.all(words.map((word) => solver.wordClasses(word)));
  return words.filter((_, at) => parts[at]?.includes("verb"));
}

async function formsOfAnswer(solver: Solver, answer: string, like: string): Promise<string[]> {
  const possible = await solver.wordClasses(answer);
  const wanted = await solver.wordClasses(like);
  const part = wanted.find((each) => possible.includes(each)) ?? possible[0];
  if (part === "adjective" || part === "adverb") return [];
  if (part !== "verb" || answer.includes(" ")) return safeForms(answer);
  const stems = async (word: string) =>
    verbsAmong(
      solver,
      basesOf(word).filter((base) => base !== word),
    );
  const [stem] = await stems(answer);
  // "Saw" is a form of "see", and "building" one of "build", only beside another such form.
  const isForm = stem && (await stems(like)).length > 0 && wanted[0] === "verb";
  if (stem && !isForm && possible.includes("noun")) return safeForms(answer);
  const base = stem && (isForm || /(ed|ing|s)$/.test(answer)) ? stem : answer;
  return verbsAmong(solver, inflected(base, 0, verbForms));
}

/** The forms of a puzzle's answers in their part of speech, unless its author has chosen others. */
export async function settleForms(solver: Solver, puzzle: Puzzle): Promise<string[]> {
  if (puzzle.forms || !isTyped(puzzle) || asksForForm(puzzle)) return acceptedForms(puzzle);
  const like = keyOf(puzzle) && (await counterpart(solver, puzzle));
  const forms = await Promise.all(puzzle.answers.map((each) => formsOfAnswer(solver, each, like)));
  return [...new Set(forms.flat())]
    .filter((form) => !puzzle.answers.includes(form) && form.length <= setLimits.typed)
    .slice(0, setLimits.forms);
}

export async function withForms(solver: Solver, set: PuzzleSet): Promise<PuzzleSet> {
  const settled = async (puzzle: Puzzle) =>
    isTyped(puzzle) ? { ...puzzle, forms: await settleForms(solver, puzzle) } : puzzle;
  return { ...set, puzzles: await Promise.all(set.puzzles.map(settled)) };
}
