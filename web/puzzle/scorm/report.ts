// A student's standing in SCORM 1.2's data model.

import { typedKey } from "../../text/normalise.ts";
import { isRight } from "../marking.ts";
import type { Outcome } from "../progress.ts";
import { isTyped, questionText, shownOptions } from "../set.ts";
import type { Values } from "./sender.ts";

/** HH:MM:SS.ss */
export function sessionTime(milliseconds: number): string {
  const hours = String(Math.min(Math.floor(milliseconds / 3_600_000), 9999)).padStart(2, "0");
  return hours + new Date(milliseconds).toISOString().slice(13, 22);
}

export const scoreValues = (percent: number): Values => [
  ["cmi.core.score.min", "0"],
  ["cmi.core.score.max", "100"],
  ["cmi.core.score.raw", String(percent)],
];

export function finalStatus(grade: number, passMark: number | undefined): string {
  if (passMark === undefined) return "completed";
  return grade >= passMark ? "passed" : "failed";
}

/** Each answer under its puzzle's number, so that sending it again changes nothing. */
export const interactionValues = (outcomes: Outcome[]): Values =>
  outcomes.flatMap(({ puzzle, given, right }, at) => {
    const options = shownOptions(puzzle);
    // SCORM names a choice by one letter.
    const named = (text: string) =>
      isTyped(puzzle) ? text : ("abcdefgh"[options.indexOf(text)] ?? "");
    const keys = isTyped(puzzle) ? puzzle.answers : options.filter((each) => isRight(puzzle, each));
    const words = typedKey(questionText(puzzle)).match(/[a-z0-9]+/g) ?? [];
    const fields: Values = [
      ["id", [at + 1, ...words].join("-").slice(0, 100)],
      ["type", isTyped(puzzle) ? "fill-in" : "choice"],
      ...keys.map((key, n): Values[number] => [`correct_responses.${n}.pattern`, named(key)]),
      ["student_response", named(given)],
      ["result", right ? "correct" : "wrong"],
    ];
    return fields.map(([field, value]): Values[number] => [
      `cmi.interactions.${at}.${field}`,
      value,
    ]);
  });
