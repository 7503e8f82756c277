// Accepted answers as an author writes them, in a cell or a field.

import { listOf } from "../text/list.ts";

/** Not the comma of 1,000. */
const comma = /;|,(?!\d)/;

/** "sock | shoe" and "sock, shoe" are two answers. Beside a "|", a comma is part of an answer. */
export const readAnswers = (text: string): string[] =>
  listOf(text.includes("|") ? text : text.split(comma).join("|"));

export const writeAnswers = (answers: string[]): string =>
  answers.join(" | ") + (answers.length === 1 && comma.test(answers.join()) ? " |" : "");
