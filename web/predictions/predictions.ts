// The predictions file, through which any outside model is compared. See docs/evaluation.md.

import { max } from "d3-array";
import * as v from "valibot";
import { bestRank, miss } from "../statistics/estimates.ts";
import { itemOf, type Prompt } from "../tables/items.ts";
import { decodeText, tableLimits } from "../tables/read.ts";
import { wordKey } from "../text/normalise.ts";
import type { Predictor } from "./predictor.ts";
import { givenWords, questionKey } from "./prompts.ts";

export const predictionsFormat = { format: "relata-predictions", version: 1 } as const;

const headerSchema = v.object({
  format: v.literal(predictionsFormat.format),
  version: v.literal(predictionsFormat.version),
  model: v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(40)),
});

const word = v.nullish(v.string());
const rank = v.pipe(v.number(), v.minValue(1), v.maxValue(1e9));

// Valibot's records drop the keys "constructor" and "prototype", which are words here.
const rankEntries = v.pipe(
  v.custom<object>((value) => value?.constructor !== Array && value instanceof Object),
  v.transform((value) => Object.entries(value)),
  v.array(v.tuple([v.string(), v.nullable(rank)])),
);

const lineSchema = v.object({
  ...{ a: word, b: word, c: word, relation: word, first: word, second: word },
  answers: v.array(v.string()),
  ranks: v.optional(rankEntries, {}),
});

interface Entry {
  answers: string[];
  ranks: Map<string, number | null>;
}

/** Whether a file presents itself as predictions. It may still be damaged. */
export function isPredictions(bytes: Uint8Array): boolean {
  return new TextDecoder()
    .decode(bytes.subarray(0, 4096))
    .includes(`"${predictionsFormat.format}"`);
}

function checked<Schema extends v.GenericSchema>(schema: Schema, value: unknown) {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const cause =
    issue.input === undefined ? "is missing" : `is wrong (${issue.message.slice(0, 200)})`;
  throw new Error(`"${issue.path?.[0]?.key ?? "the line"}" ${cause}.`);
}

function modelName(header: { format?: unknown; version?: unknown } | null): string {
  if (header?.format !== predictionsFormat.format) {
    const example = JSON.stringify({ ...predictionsFormat, model: "NAME" });
    throw new Error(`a predictions file starts with ${example}.`);
  }
  if (Number(header.version) > predictionsFormat.version) {
    throw new Error(`this file is for a newer Relata (format ${header.version}). Update Relata.`);
  }
  return checked(headerSchema, header).model;
}

function promptOf(fields: Record<string, string | null | undefined>): Prompt {
  const { a, b, c } = fields;
  if (a && b && !c) return { kind: "pair", a, b };
  const cells = new Map(
    Object.entries(fields).flatMap(([key, text]) => (text ? [[key, text]] : [])),
  );
  return itemOf({ line: 0, cells }).prompt;
}

function addLine(entries: Map<string, Entry>, value: unknown): void {
  const { answers, ranks, ...fields } = checked(lineSchema, value);
  const prompt = promptOf(fields);
  const given = givenWords(prompt).map(wordKey);
  const key = questionKey(prompt);
  const entry = entries.get(key) ?? {
    answers: [...new Set(answers.map(wordKey))].filter((text) => !given.includes(text)),
    ranks: new Map(),
  };
  for (const [text, place] of ranks) {
    if (!entry.ranks.has(wordKey(text))) entry.ranks.set(wordKey(text), place);
  }
  entries.set(key, entry);
}

/** A word's rank is the one given for it, or else its place among the answers. */
function scoresOf({ answers, ranks }: Entry, words: string[]): (number | null)[] {
  const places = new Map(answers.map((text, at) => [text, at + 1]));
  return words.map(wordKey).map((each) => {
    const rank = ranks.get(each) ?? places.get(each);
    return rank === undefined ? null : -rank;
  });
}

function predictorOf(name: string, entries: Map<string, Entry>): Predictor {
  return {
    name,
    async complete(prompt, right, rivals = []) {
      const entry = entries.get(questionKey(prompt));
      if (!entry) return undefined;
      const [text] = entry.answers;
      const scores = scoresOf(entry, right);
      return {
        first: text === undefined ? undefined : { text },
        rank: -(max(scores, (score) => score) ?? -miss),
        amongRivals: bestRank(scores, scoresOf(entry, rivals)),
      };
    },
    async score(prompt, words) {
      const entry = entries.get(questionKey(prompt));
      return entry && scoresOf(entry, words);
    },
  };
}

/** Throws an error that names the line if the file is damaged. */
export function readPredictions(bytes: Uint8Array): Predictor {
  if (bytes.length > tableLimits.bytes) {
    throw new Error(`The file is larger than the limit of ${tableLimits.bytes / 2 ** 20} MB.`);
  }
  let name: string | undefined;
  const entries = new Map<string, Entry>();
  for (const [index, line] of decodeText(bytes)
    .split(/\r\n?|\n/)
    .entries()) {
    if (!line.trim()) continue;
    try {
      const value = JSON.parse(line);
      if (name === undefined) name = modelName(value);
      else addLine(entries, value);
    } catch (error) {
      const cause =
        error instanceof SyntaxError
          ? "it is not one complete JSON object."
          : (error as Error).message;
      throw new Error(`Line ${index + 1}: ${cause.replace(/(?<![.?])$/, ".")}`);
    }
  }
  if (name === undefined || entries.size === 0) throw new Error("The file holds no predictions.");
  return predictorOf(name, entries);
}

/** Refuses two models of one name, whose rows could not be told apart. */
export function checkNames(predictors: Predictor[]): void {
  const names = predictors.map(({ name }) => name);
  const twice = names.find((name, at) => names.indexOf(name) !== at);
  if (twice) {
    throw new Error(`Two models are called "${twice}". Change "model" in the predictions file.`);
  }
}
