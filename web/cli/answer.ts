// Answers single questions.

import { answerTable, notesOf, provenance, resultRecord } from "../engine/asking/records.ts";
import { findRelation } from "../engine/asking/relations.ts";
import { analogyText, fillIn, fillInText } from "../engine/asking/sentences.ts";
import type { Engine } from "../engine/engine.ts";
import { RelataError } from "../engine/errors.ts";
import type { Answer, AskOptions, Model, PackInfo, Question, Result } from "../engine/types.ts";
import type { AskFlags } from "./ask-options.ts";
import { openEngine } from "./engine.ts";
import { printable, printTable } from "./print.ts";

export interface QuestionFlags extends AskFlags {
  answer?: string[];
}

/** Opens the pack, and says so if its default model is not the usual one. */
export async function engineFor(
  { pack, model }: AskFlags,
  modelsFor = (info: PackInfo): Model[] => info.models,
): Promise<Engine> {
  const engine = await openEngine(pack);
  const models = modelsFor(engine.info());
  // Said once here, and not again for each row of a batch.
  if (model && !models.includes(model)) {
    throw new Error(`This pack cannot run ${model}. It has ${models.join(", ")}.`);
  }
  if (!model && models[0] !== "relata") {
    console.error(`This pack cannot run relata, so the model is ${models[0]}.`);
  }
  return engine;
}

export function askOptions(flags: AskFlags): AskOptions {
  const { model, top, sigma2, power, explain, unfiltered = false, includeQuery = false } = flags;
  const { excludeForms, lookups } = flags;
  return { model, top, sigma2, power, explain, unfiltered, includeQuery, excludeForms, lookups };
}

/** Whether the error is one question's own, and not the pack's or the program's. */
export function isQuestionError(error: unknown): error is RelataError {
  const kinds = ["input", "unknown-word", "unknown-relation"];
  return error instanceof RelataError && kinds.includes(error.kind);
}

export function printProvenance(result: Result): void {
  const fields = Object.entries(provenance(result)).filter(([, value]) => value !== false);
  console.log(`\n${fields.map((field) => field.join(" ")).join(", ")}`);
}

function reasons({ evidence }: Answer): string {
  const weights = (evidence?.groups ?? [])
    .toSorted((p, q) => q.weight - p.weight)
    .map(({ group, weight }) => `${group} ${weight < 0 ? "" : "+"}${weight.toFixed(1)}`);
  const links = evidence?.links.map((link) => evidence.between.join(` ${link} `)) ?? [];
  return [weights.join(", "), ...links].join("; ");
}

function printResult(text: string, result: Result): void {
  const explained = result.answers.some(({ evidence }) => evidence);
  console.log(`${printable(text)}\n`);
  const based = result.answers.some(({ basis }) => basis);
  const header = [
    "rank",
    "answer",
    "score",
    ...(based ? ["basis"] : []),
    ...(explained ? ["evidence"] : []),
  ];
  const rows = result.answers.map((answer, index) => [
    ...[index + 1, answer.text, answer.score],
    ...(based ? [answer.basis] : []),
    reasons(answer),
  ]);
  if (rows.length > 0) printTable(header, rows);
  const remarks = [
    ...result.ranks.map(({ text, rank }) =>
      rank ? `“${text}” has rank ${rank}.` : `“${text}” is unknown or left out of the answers.`,
    ),
    ...result.unknown.map((option) => `The option “${option}” is not in the vocabulary.`),
    ...notesOf(result),
  ];
  if (remarks.length > 0)
    console.log(`${rows.length > 0 ? "\n" : ""}${remarks.map(printable).join("\n")}`);
  printProvenance(result);
}

async function answer(
  flags: QuestionFlags,
  pose: (engine: Engine) => { question: Question; text: string },
): Promise<void> {
  const engine = await engineFor(flags);
  try {
    const { question, text } = pose(engine);
    const { options, answer: rankOf } = flags;
    const result = await engine.ask(question, { ...askOptions(flags), options, rankOf });
    if (flags.json) console.log(JSON.stringify({ ...resultRecord(result), question: text }));
    else if (flags.csv) {
      const { writeTable } = await import("../tables/write.ts");
      const { columns, rows } = answerTable(text, [result]);
      process.stdout.write(writeTable(columns, rows));
    } else printResult(text, result);
  } catch (error) {
    if (flags.json && isQuestionError(error)) {
      console.log(JSON.stringify({ error: error.message, ...error.details }));
    }
    throw error;
  }
}

export function complete(
  cue: string,
  flags: QuestionFlags & { relation: string; reverse?: boolean },
): Promise<void> {
  return answer(flags, (engine) => {
    const directed = findRelation(engine.info().relations, flags.relation);
    return {
      question: fillIn(cue, directed, flags.reverse),
      text: fillInText(cue, directed, flags.reverse),
    };
  });
}

export function analogy(a: string, b: string, c: string, flags: QuestionFlags): Promise<void> {
  return answer(flags, () => ({
    question: { kind: "analogy", a, b, c },
    text: analogyText(a, b, c),
  }));
}
