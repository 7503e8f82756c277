// A set as the questions of a quiz that a course site marks itself.

import { caseless, typedKey } from "../../text/normalise.ts";
import { reasonOf } from "../help.ts";
import { acceptedForms, isRight } from "../marking.ts";
import { playable } from "../problems.ts";
import {
  isTyped,
  type Puzzle,
  type PuzzleSet,
  questionText,
  shownOptions,
  tasks,
  titleOf,
} from "../set.ts";

export interface QuizQuestion {
  name: string;
  stem: string;
  typed: boolean;
  /** The options, or every spelling that a typed answer may have. */
  answers: { text: string; right: boolean }[];
  feedback: string;
}

/** A course site ignores case and nothing else, so plainer spellings are listed too. */
function spellingsOf(puzzle: Puzzle): string[] {
  const listed = [...puzzle.answers, ...acceptedForms(puzzle)];
  const all = [...listed, ...listed.map(typedKey)];
  return all.filter(
    (text, at) =>
      text.trim() && all.findIndex((other) => caseless(other) === caseless(text)) === at,
  );
}

export function quizQuestions(set: PuzzleSet): QuizQuestion[] {
  const { puzzles } = playable(set);
  // Question banks sort by name.
  const number = (at: number) => String(at + 1).padStart(String(puzzles.length).length, "0");
  return puzzles.map((puzzle, at) => ({
    name: `${titleOf(set)} ${number(at)}`,
    stem: `${tasks[puzzle.prompt.kind]}: ${questionText(puzzle)}`,
    typed: isTyped(puzzle),
    answers: isTyped(puzzle)
      ? spellingsOf(puzzle).map((text) => ({ text, right: true }))
      : shownOptions(puzzle).map((text) => ({ text, right: isRight(puzzle, text) })),
    feedback: reasonOf(puzzle),
  }));
}
