// A class's result files as scores and common wrong answers.

import { groups, sum } from "d3-array";
import type { Cell } from "../tables/write.ts";
import { typedKey } from "../text/normalise.ts";
import { isRight } from "./marking.ts";
import type { PuzzleResult } from "./result.ts";
import { isTyped, keyOf, type PuzzleSet, questionText, setContents } from "./set.ts";

export interface StudentScore {
  name: string;
  attempt: number;
  score: number;
  hints: number;
  saved: string;
  /** For each puzzle, as it was typed or chosen. "" is a skip. */
  answers: { given: string; right: boolean }[];
}

export interface PuzzleScore {
  prompt: string;
  answer: string;
  right: number;
  skipped: number;
  /** Commonest first. */
  wrong: { text: string; count: number }[];
  modelAnswer?: string;
}

export interface ClassSummary {
  title: string;
  students: StudentScore[];
  puzzles: PuzzleScore[];
  meanScore: number;
  /** Absent if no model was asked. */
  modelScore?: number;
  /** What the instructor should know before using the scores. */
  notes: string[];
}

function groupBy<Value>(values: Value[], nameOf: (value: Value) => string): [Value, ...Value[]][] {
  return groups(values, nameOf).map(([, same]) => same as [Value, ...Value[]]);
}

function summariseSet(set: PuzzleSet, files: PuzzleResult[]): ClassSummary {
  const results = groupBy(files, ({ id, name, responses }) =>
    JSON.stringify([id, name, responses]),
  ).map(([first]) => first);
  const marks = results.map(({ responses }) =>
    set.puzzles.map((puzzle, at) => isRight(puzzle, responses[at]?.given)),
  );
  const students = results
    .map(({ name, attempt, saved, responses }, row) => ({
      name,
      attempt,
      score: marks[row]?.filter(Boolean).length ?? 0,
      hints: sum(responses.map(({ hints }) => hints)),
      saved,
      answers: responses.map(({ given }, at) => ({ given, right: marks[row]?.[at] ?? false })),
    }))
    .sort((p, q) => p.name.localeCompare(q.name, "en") || p.attempt - q.attempt);
  const puzzles = set.puzzles.map((puzzle, at) => {
    const missed = results.flatMap(({ responses }, row) =>
      marks[row]?.[at] ? [] : (responses[at]?.given ?? ""),
    );
    const tried = missed
      .filter(Boolean)
      .map((given) => (isTyped(puzzle) ? typedKey(given) : given));
    return {
      prompt: questionText(puzzle),
      answer: keyOf(puzzle),
      right: results.length - missed.length,
      skipped: missed.length - tried.length,
      wrong: groupBy(tried, (text) => text)
        .map((same) => ({ text: same[0], count: same.length }))
        .sort((p, q) => q.count - p.count || p.text.localeCompare(q.text, "en")),
      modelAnswer: puzzle.modelAnswer,
    };
  });
  const repeats = files.length - results.length;
  const notes = [
    ...(repeats > 0 ? [`Files that repeat another, and are counted once: ${repeats}.`] : []),
    ...groupBy(results, ({ name }) => name.toLowerCase())
      .filter((same) => same.length > 1)
      .map((same) => `${same.length} results carry the name “${same[0].name}”. All are counted.`),
    ...groupBy(results, ({ id }) => id)
      .map((same) => [...new Set(same.map(({ name }) => `“${name}”`))])
      .filter((names) => names.length > 1)
      .map((names) => `${names.join(" and ")} handed in the same play-through.`),
  ];
  return {
    title: set.title,
    students,
    puzzles,
    meanScore: sum(students.map(({ score }) => score)) / students.length,
    modelScore: set.model && set.puzzles.filter((each) => isRight(each, each.modelAnswer)).length,
    notes,
  };
}

/** One summary for each set. A set that was edited, if only in a key, is another set. */
export function summarise(results: PuzzleResult[]): ClassSummary[] {
  return groupBy(results, ({ set }) => setContents(set)).map((files) =>
    summariseSet((files.find(({ set }) => set.model) ?? files[0]).set, files),
  );
}

interface Grid {
  columns: string[];
  rows: Cell[][];
}

export function headline({ students, puzzles, meanScore, modelScore }: ClassSummary): string {
  const results = students.length === 1 ? "1 result" : `${students.length} results`;
  const model = modelScore === undefined ? "" : ` The model scored ${modelScore}.`;
  return `${results}, with a mean score of ${meanScore.toFixed(1)} out of ${puzzles.length}.${model}`;
}

/** Each student's score and answers. A terminal has no room for a column a puzzle. */
export function studentGrid({ students, puzzles }: ClassSummary, layout?: "joined"): Grid {
  const prompts = puzzles.map(({ prompt }, at) => `${at + 1}. ${prompt}`);
  return {
    columns: [
      "Name",
      "Score",
      "Out of",
      "Hints",
      "Attempt",
      "Saved (UTC)",
      ...(layout ? ["Answers"] : prompts),
    ],
    rows: students.map(({ name, score, hints, attempt, saved, answers }) => {
      const marked = answers.map(({ given, right }) =>
        given ? `${given} ${right ? "✓" : "✗"}` : "(skipped)",
      );
      return [
        ...[name, score, puzzles.length, hints, attempt],
        new Date(saved).toISOString().slice(0, 16).replace("T", " "),
        ...(layout ? [marked.join(", ")] : marked),
      ];
    }),
  };
}

export const puzzleGrid = ({ puzzles, students }: ClassSummary, mostWrong = 3): Grid => ({
  columns: ["Puzzle", "Answer", "Right", "Skipped", "Common wrong answers", "Model"],
  rows: puzzles.map(({ prompt, answer, right, skipped, wrong, modelAnswer }) => [
    ...[prompt, answer, `${Math.round((100 * right) / students.length)}%`, skipped],
    wrong
      .slice(0, mostWrong)
      .map(({ text, count }) => `${text} (${count})`)
      .join(", "),
    modelAnswer,
  ]),
});
