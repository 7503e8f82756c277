// What keeps a puzzle from being played.

import { optionKey } from "../text/normalise.ts";
import { isRight } from "./marking.ts";
import { keyOf, type Puzzle, type PuzzleSet, parseSet, questionText, setLimits } from "./set.ts";

export const splitPair = (text: string): string[] => text.split(":").map((word) => word.trim());

function lengthProblem({ prompt, answers, forms = [], options, link, hint, explanation }: Puzzle) {
  const { word, sentence } = setLimits;
  if (options.length > setLimits.options) return `it has more than ${setLimits.options} options`;
  if (answers.length > setLimits.answers) return `it has more than ${setLimits.answers} answers`;
  if (forms.length > setLimits.forms) return `it has more than ${setLimits.forms} forms`;
  const words = [...Object.values(prompt), ...answers, ...forms, ...options, link ?? ""];
  if (words.some((each) => each.length > word)) return `a word is over ${word} characters long`;
  if ([hint, explanation].some((each) => (each?.length ?? 0) > sentence)) {
    return `its hint or explanation is over ${sentence} characters long`;
  }
  return undefined;
}

function choiceProblem(puzzle: Puzzle): string | undefined {
  const { prompt, options } = puzzle;
  const keys = options.map(optionKey);
  if (options.length < 2) return "a choice needs two or more options";
  if (keys.includes("")) return "an option is empty";
  const twice = options.find((option, at) => keys.indexOf(optionKey(option)) !== at);
  if (twice) return `the option “${twice}” is there twice`;
  if (!keys.includes(optionKey(keyOf(puzzle)))) {
    return `its answer “${keyOf(puzzle)}” is not among its options`;
  }
  if (options.every((option) => isRight(puzzle, option))) return "every option is accepted";
  const single = options.find((option) => splitPair(option).filter(Boolean).length !== 2);
  if (prompt.kind === "pair" && single) return `“${single}” is not a pair such as robin:bird`;
  return undefined;
}

export function problemOf(puzzle: Puzzle): string | undefined {
  const { prompt, options, link } = puzzle;
  if (prompt.kind === "relation" && !(prompt.relation && link)) return "it has no relation";
  if (Object.values(prompt).some((word) => !word.trim())) return "a word is missing";
  if (!keyOf(puzzle).trim()) return "it has no answer";
  const long = lengthProblem(puzzle);
  if (long) return long;
  if (options.length > 0 || prompt.kind === "pair" || prompt.kind === "name") {
    return choiceProblem(puzzle);
  }
  return keyOf(puzzle).length > setLimits.typed
    ? `a typed answer can be at most ${setLimits.typed} characters long`
    : undefined;
}

export function problemsOf({ puzzles }: PuzzleSet): string[] {
  if (puzzles.length === 0) return ["The set has no puzzles."];
  return puzzles.flatMap((puzzle, at) => {
    const problem = problemOf(puzzle);
    return problem ? `Puzzle ${at + 1} (${questionText(puzzle)}): ${problem}.` : [];
  });
}

/** A message of the first few problems. */
export function listProblems(problems: string[]): string {
  const more = problems.length > 10 ? [`There are ${problems.length - 10} more.`] : [];
  return [...problems.slice(0, 10), ...more].join("\n");
}

/** A set that is ready for players, or an error that says why the value is none. */
export function playable(value: unknown): PuzzleSet {
  const set = parseSet(value);
  const problems = problemsOf(set);
  if (problems.length > 0) throw new Error(listProblems(problems));
  return set;
}
