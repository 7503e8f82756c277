// Answers a table of items, one result for each row.

import {
  bestRank,
  notesOf,
  provenance,
  readingNotes,
  resultRecord,
} from "../engine/asking/records.ts";
import { converseIn, findRelation } from "../engine/asking/relations.ts";
import { analogyText, fillInText } from "../engine/asking/sentences.ts";
import type { Engine } from "../engine/engine.ts";
import type { AskOptions, Question, RelationInfo, Result } from "../engine/types.ts";
import { inOwnOrder, parseItem } from "../tables/items.ts";
import { inSheet, type Row } from "../tables/read.ts";
import { type Cell, writeTable } from "../tables/write.ts";
import { askOptions, engineFor, isQuestionError, printProvenance } from "./answer.ts";
import type { AskFlags } from "./ask-options.ts";
import { printable, printTable } from "./print.ts";
import { passedColumns, readItemTable, type TableFlags } from "./tables.ts";

interface Outcome {
  row: Row;
  text?: string;
  result?: Result;
  error?: string;
}

const resultColumns = [
  ...["best", "best_score", "rank", "top", "top_scores", "unknown", "notes", "error"],
  ...[
    "model",
    "sigma2",
    "power",
    "unfiltered",
    "include_query",
    "exclude_forms",
    "lookups",
    "pack",
    "seed",
  ],
];

function questionText(question: Question, relations: RelationInfo[]): string {
  if (question.kind === "pair") return analogyText(question.a, question.b, "___");
  if (question.kind === "analogy") return analogyText(question.a, question.b, question.c);
  const { relation } = findRelation(relations, question.relation);
  return fillInText(question.cue, { relation, converse: question.missing === "first" });
}

async function answerRow(engine: Engine, row: Row, options: AskOptions): Promise<Outcome> {
  const parsed = parseItem(inOwnOrder(row, converseIn(engine.store.relations)));
  if ("error" in parsed) return { row, error: parsed.error };
  const { prompt, options: given, answers } = parsed.item;
  try {
    const result = await engine.ask(prompt, {
      ...options,
      options: given.length > 0 ? given : undefined,
      rankOf: answers,
    });
    return { row, result, text: questionText(prompt, engine.info().relations) };
  } catch (error) {
    if (!isQuestionError(error)) throw error;
    return { row, error: `Row ${row.line}: ${error.message}${inSheet(row)}` };
  }
}

function resultCells({ result, error }: Outcome): Record<string, Cell> {
  if (!result) return { error };
  const { answers, unknown } = result;
  return {
    best: answers[0]?.text,
    best_score: answers[0]?.score,
    rank: bestRank(result),
    top: answers.map(({ text }) => text).join("|"),
    top_scores: answers.map(({ score }) => score.toPrecision(6)).join("|"),
    unknown: unknown.join("|"),
    notes: notesOf(result).join(" "),
    ...provenance(result),
  };
}

function printCsv(outcomes: Outcome[], passed: [string, string][]): void {
  const rows = outcomes.map((outcome) => {
    const cells = resultCells(outcome);
    const own = passed.map(([from]) => outcome.row.cells.get(from));
    return [...own, ...resultColumns.map((name) => cells[name])];
  });
  process.stdout.write(writeTable([...passed.map(([, to]) => to), ...resultColumns], rows));
}

function printSummary(outcomes: Outcome[], passed: [string, string][]): void {
  const inQuestion = [
    "a",
    "b",
    "c",
    "relation",
    "first",
    "second",
    "subject",
    "object",
    "options",
    "foils",
  ];
  const labels = passed.filter(([from]) => !inQuestion.includes(from));
  printTable(
    ["row", "question", ...labels.map(([, to]) => to), "rank", "answers"],
    outcomes.map(({ row, text, result, error }) => [
      row.line,
      text,
      ...labels.map(([from]) => row.cells.get(from)),
      result && bestRank(result),
      result
        ? [
            ...result.answers.map(({ text }) => text),
            ...(result.answers.length === 0 && result.notice ? [result.notice] : []),
            ...result.unknown.map((t) => `${t} (unknown)`),
          ].join(", ")
        : error,
    ]),
  );
  const results = outcomes.flatMap(({ result }) => result ?? []);
  const notes = readingNotes(results.flatMap(({ readings }) => readings));
  if (notes.length > 0) console.log(`\n${notes.map(printable).join("\n")}`);
  if (results[0]) printProvenance(results[0]);
}

export async function batch(file: string, flags: AskFlags & TableFlags): Promise<void> {
  const { columns, rows } = await readItemTable(file, flags);
  const engine = await engineFor(flags);
  const passed = passedColumns(columns, resultColumns);
  const showProgress = process.stderr.isTTY && !(flags.json && process.stdout.isTTY);

  const outcomes: Outcome[] = [];
  for (const [index, row] of rows.entries()) {
    if (showProgress && index % 100 === 99) process.stderr.write(`${index}/${rows.length}\r`);
    const outcome = await answerRow(engine, row, askOptions(flags));
    const { result, error } = outcome;
    if (error) {
      console.error(printable(error));
      process.exitCode = 1;
    }
    if (flags.json) {
      const own = Object.fromEntries(passed.map(([from, to]) => [to, row.cells.get(from)]));
      console.log(JSON.stringify({ ...(result ? resultRecord(result) : { error }), ...own }));
    } else outcomes.push(outcome);
  }
  if (flags.csv) printCsv(outcomes, passed);
  else if (!flags.json) printSummary(outcomes, passed);
}
