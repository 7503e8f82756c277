import { DOMParser, type Element, onWarningStopParsing } from "@xmldom/xmldom";
import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { type MultipleChoice, parse, type TextFormat } from "gift-pegjs";
import { expect, test } from "vitest";
import { problemOf } from "../../../web/puzzle/problems.ts";
import { giftQuiz } from "../../../web/puzzle/quiz/gift.ts";
import { qtiPackage } from "../../../web/puzzle/quiz/qti.ts";
import { type QuizQuestion, quizQuestions } from "../../../web/puzzle/quiz/questions.ts";
import { makeSet, type PuzzleSet } from "../../../web/puzzle/set.ts";
import { sample, typed } from "./sample.ts";

const xml = (text: string) =>
  new DOMParser({ onError: onWarningStopParsing }).parseFromString(text, "text/xml")
    .documentElement as Element;
const all = (parent: Element, name: string) => [...parent.getElementsByTagName(name)];

/** What a browser would show of a paragraph, which must hold no further elements. */
function shownHtml(html: string): string {
  const paragraph = xml(html);
  expect(all(paragraph, "*")).toEqual([]);
  return paragraph.textContent ?? "";
}

function readGift(set: PuzzleSet): QuizQuestion[] {
  const shown = ({ format, text }: TextFormat) =>
    format === "html" ? shownHtml(`<p>${text}</p>`) : text;
  // The least that Moodle's pattern matches: "*" may stand for nothing, and "\*" is a star.
  const matched = ({ text }: TextFormat) => text.replace(/\\\*|\*/g, (star) => star.slice(1));
  return (parse(giftQuiz(set)) as MultipleChoice[]).map(
    ({ title, type, stem, choices, globalFeedback }) => {
      const isShort = String(type) === "Short";
      return {
        name: title ?? "",
        stem: shown(stem),
        typed: isShort,
        answers: choices.map(({ text, isCorrect, weight }) => ({
          text: (isShort ? matched : shown)(text),
          right: isCorrect && (weight ?? 100) === 100,
        })),
        feedback: shown(globalFeedback as TextFormat),
      };
    },
  );
}

function readQti(set: PuzzleSet): QuizQuestion[] {
  const files = unzipSync(qtiPackage(set));
  const open = (path: string) => xml(strFromU8(files[path] as Uint8Array));
  const quiz = open(all(open("imsmanifest.xml"), "file")[0]?.getAttribute("href") ?? "");
  const shown = (parent?: Element) =>
    shownHtml(all(parent as Element, "mattext")[0]?.textContent ?? "");
  return all(quiz, "item").map((item) => {
    const keys = all(item, "varequal").map(({ textContent }) => textContent ?? "");
    const isShort = all(item, "fieldentry")[0]?.textContent === "short_answer_question";
    return {
      name: item.getAttribute("title") ?? "",
      stem: shown(item),
      typed: isShort,
      answers: isShort
        ? keys.map((text) => ({ text, right: true }))
        : all(item, "response_label").map((label) => ({
            text: shown(label),
            right: keys.includes(label.getAttribute("ident") ?? ""),
          })),
      feedback: shown(all(item, "itemfeedback")[0]),
    };
  });
}

const piece = fc.constantFrom(
  ..."~ = # { } : :: \\ \\n // %50% [html] -> * &amp; &&058; <b> </p> ]]> \" ' #### $CATEGORY T é 字 x".split(
    " ",
  ),
);
const text = fc.array(piece, { minLength: 1, maxLength: 3 }).map((pieces) => pieces.join(""));
const texts = fc.array(text, { maxLength: 2 });
const awkwardPuzzle = fc
  .tuple(text, text, texts, texts, text)
  .map(([cue, key, others, wrong, explanation]) => ({
    ...typed(cue, key, ...others),
    options: wrong.length > 0 ? [key, ...others, ...wrong] : [],
    explanation,
  }))
  .filter((puzzle) => !problemOf(puzzle));
const awkwardSet = fc
  .tuple(text, fc.array(awkwardPuzzle, { minLength: 1, maxLength: 3 }))
  .map(([title, puzzles]) => makeSet(title.replaceAll("&&", "&"), puzzles));

for (const [format, read] of Object.entries({ GIFT: readGift, QTI: readQti })) {
  test(`${format} has typed and choice questions, every accepted answer and feedback`, () => {
    const broken = { ...typed("tea", "café"), explanation: "One.\n\nTwo." };
    const questions = read({ ...sample, puzzles: [...sample.puzzles, broken] });
    const keys = questions.map(({ answers }) =>
      answers.flatMap(({ text, right }) => (right ? text : [])).join(),
    );
    expect(keys).toEqual([
      "bird",
      "flower,blossom,flowers,blossoms",
      "is made of",
      "café,cafés,cafe,cafes",
    ]);
    expect(questions).toMatchObject([
      {
        typed: false,
        stem: "Complete the analogy: sedan : car :: robin : ___",
        answers: { length: 4 },
      },
      { typed: true, name: "Week 3 <b>&</b> more 2" },
      { feedback: "candle is made of wax. Wax is the material." },
      { feedback: expect.stringMatching(/One\. +Two\.$/) },
    ]);
  });

  test(`markup and special characters stay text in ${format}`, () => {
    fc.assert(
      fc.property(awkwardSet, (set) => {
        expect(read(set)).toEqual(quizQuestions(set));
      }),
      { seed: 1, numRuns: 100 },
    );
  });
}
