// GIFT, the text format that Moodle's question bank imports.

import { escapeMarkup } from "../../text/markup.ts";
import type { PuzzleSet } from "../set.ts";
import { type QuizQuestion, quizQuestions } from "./questions.ts";

/** On one line, since a blank line ends a question. */
const escaped = (text: string): string =>
  text.replace(/[\s\p{Cc}]+/gu, " ").replace(/[\\~=#{}:]/g, "\\$&");

/**
 * Text that is shown. Naming its format keeps a leading "%50%" or "[html]" as text. GIFT has no
 * escape for "->" or for its own "&&058;", so those go as HTML.
 */
const shown = (text: string): string =>
  /->|&&\d/.test(text) ? `[html]${escaped(escapeMarkup(text))}` : `[plain]${escaped(text)}`;

/** Text that is matched. To Moodle "*" stands for any characters, or none: that can split "->". */
function matched(text: string): string {
  const pattern = text.replaceAll("*", "\\*").replace(/-(?=>)|&(?=&\d)/g, "$&*");
  return (/^\s*[%[]/.test(pattern) ? "%100%[plain]" : "") + escaped(pattern);
}

function question({ name, stem, typed, answers, feedback }: QuizQuestion): string {
  const lines = answers.map(
    ({ text, right }) => (right ? "=" : "~") + (typed ? matched : shown)(text),
  );
  const body = [...lines, `####${shown(feedback)}`].join("\n\t");
  return `::${escaped(name.replace(/&(?=&\d)/g, "& "))}::${shown(stem)} {\n\t${body}\n}\n`;
}

export const giftQuiz = (set: PuzzleSet): string => quizQuestions(set).map(question).join("\n");
