// A set on paper: the questions, and the answer key on a page of its own.

import { escapeMarkup } from "../text/markup.ts";
import { reasonOf } from "./help.ts";
import { isRight } from "./marking.ts";
import { playable } from "./problems.ts";
import {
  isTyped,
  type Puzzle,
  type PuzzleSet,
  questionText,
  shownOptions,
  tasks,
  titleOf,
} from "./set.ts";

const style = `body{max-width:44rem;margin:2rem auto;padding:0 1rem;background:#fff;color:#000;font:12pt/1.45 Georgia,serif}
h1,h2{font-size:1.5em;margin:0 0 .6em}
li{margin:0 0 1em;break-inside:avoid}
small{display:block;color:#444;font:9.5pt/1.4 system-ui,sans-serif}
.blank{display:inline-block;width:8em;border-bottom:1px solid}
.options{display:flex;flex-wrap:wrap;gap:.1em 1.6em;margin-top:.25em}
.key{margin-top:3em;break-before:page}
@media print{body,.key{margin:0}}`;

const blank = '<span class="blank"></span>';
const lettered = (option: string, at: number): string =>
  `(${String.fromCharCode(97 + at)}) ${escapeMarkup(option)}`;

function question(puzzle: Puzzle): string {
  const text = escapeMarkup(questionText(puzzle)).replaceAll("___", blank);
  const options = shownOptions(puzzle).map((each, at) => `<span>${lettered(each, at)}</span>`);
  return `<li>${text}<small>${tasks[puzzle.prompt.kind]}</small><div class="options">${options.join("")}</div></li>`;
}

function keyEntry(puzzle: Puzzle): string {
  const accepted = isTyped(puzzle)
    ? puzzle.answers.map(escapeMarkup)
    : shownOptions(puzzle).flatMap((each, at) => (isRight(puzzle, each) ? lettered(each, at) : []));
  return `<li><b>${accepted.join(" or ")}</b><small>${escapeMarkup(reasonOf(puzzle))}</small></li>`;
}

export function worksheet(set: PuzzleSet, withKey = true): string {
  const { puzzles } = playable(set);
  const title = escapeMarkup(titleOf(set));
  const key = `<section class="key"><h2>Answer key: ${title}</h2><ol>\n${puzzles.map(keyEntry).join("\n")}\n</ol></section>`;
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title><style>${style}</style></head>
<body><main><h1>${title}</h1><p>Name ${blank}${blank} Date ${blank}</p><ol>
${puzzles.map(question).join("\n")}
</ol>${withKey ? key : ""}</main></body></html>
`;
}
