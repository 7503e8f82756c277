// Gathers responses under their items.

import { addCount, sortedCounts } from "../predictions/counts.ts";
import { promptText, questionKey } from "../predictions/prompts.ts";
import type { Prompt } from "../tables/items.ts";
import { responseKey, wordKey } from "../text/normalise.ts";
import type { TableResponse } from "./inputs.ts";
import type { AnsweredItem, Labels, ResponseFormat, Run, Study, Trial } from "./types.ts";

/** An item before any response is counted. */
export type Question = Omit<AnsweredItem, "n" | "skipped" | "responses" | "merged">;

export interface Sources {
  runs: Run[];
  studies: Study[];
  responses: TableResponse[];
  labels: Labels[];
}

/** Which question each response answers. It is worked out once, whatever is excluded later. */
export interface Index {
  /** The test items, in the order of the study or table of items, and otherwise as first seen. */
  questions: Question[];
  /** Parallel to the runs' trials, and to the table responses. */
  ofTrial: Question[][];
  ofResponse: Question[];
  /** The saved studies' test items that no response answers. */
  unasked: Labels[];
}

export interface Gathered extends Sources {
  resends: number;
  conflicts: string[];
  index: Index;
}

type Asked = { prompt: Prompt; text?: string; options?: string[]; role?: string };

export function indexResponses(sources: Sources, format: ResponseFormat): Index {
  const known = [...sources.studies.flatMap(({ items }) => items), ...sources.labels];
  const places = new Map(known.map((labels, place) => [labels, place]));
  const listed = new Map(
    sources.labels
      .filter(({ role = "test" }) => role === "test")
      .map((labels) => [questionKey(labels.prompt), labels]),
  );
  const found = new Map<string, { question: Question; place: number; isTest: boolean }>();
  const texts = new Set<string>();

  // "Near" and "near" are one category or statement, under the spelling that comes first.
  const spellings = { category: new Map<string, string>(), statement: new Map<string, string>() };
  function label(kind: keyof typeof spellings, text?: string): string | undefined {
    const own = spellings[kind];
    if (text && !own.has(wordKey(text))) own.set(wordKey(text), text);
    return text && own.get(wordKey(text));
  }

  function questionOf(asked: Asked, own: () => Labels | undefined): Question {
    const { prompt, text: shown = promptText(prompt), options = [], role = "test" } = asked;
    const words = questionKey(prompt);
    // Another sentence or other options make another item, though the words are the same.
    const key = `${role}\n${words}\n${asked.text ?? ""}\n${options.toSorted().join("\n")}`;
    const before = found.get(key);
    if (before) return before.question;

    const isTest = role === "test";
    let text = shown;
    for (let copy = 2; isTest && texts.has(text); copy++) text = `${shown} (${copy})`;
    if (isTest) texts.add(text);
    const [first, second] = [own(), isTest ? listed.get(words) : undefined];
    const answers = (first?.answers.length ? first : second)?.answers ?? [];
    const question: Question = {
      prompt,
      text,
      options: options.toSorted(),
      answers: answers.map(responseKey),
      id: first?.id ?? second?.id,
      statement: label("statement", first?.statement ?? second?.statement),
      category: label("category", first?.category ?? second?.category),
    };
    const place = (first && places.get(first)) ?? (second && places.get(second)) ?? known.length;
    found.set(key, { question, place, isTest });
    return question;
  }

  const itemOf = format.itemFinder(sources.studies);
  const ofRun = (run: Run) => (trial: Trial) => questionOf(trial, () => itemOf(run, trial));
  const ofTrial = sources.runs.map((run) => run.trials.map(ofRun(run)));
  const ofResponse = sources.responses.map(({ item }) => questionOf(item, () => item));
  const entries = [...found.values()].filter(({ isTest }) => isTest);
  // A table's own order stands. Runs have none, since each participant gets another.
  if (sources.runs.length > 0) entries.sort((x, y) => x.place - y.place);
  const questions = entries.map(({ question }) => question);
  const asked = new Set(questions.map(({ prompt }) => questionKey(prompt)));
  const unasked = sources.studies
    .flatMap(({ items }) => items)
    .filter(({ role, prompt }) => role === "test" && !asked.has(questionKey(prompt)));
  return { questions, ofTrial, ofResponse, unasked };
}

/** Counts the test items' responses. `included` is parallel to the runs. */
export function tally(sources: Sources, index: Index, included: boolean[]): AnsweredItem[] {
  const counts = new Map(index.questions.map((question) => [question, new Map<string, number>()]));
  const add = (question: Question | undefined, text: string, count: number) => {
    const own = question && counts.get(question);
    if (own && count > 0) addCount(own, text, count);
  };
  for (const [at, run] of sources.runs.entries()) {
    if (!included[at]) continue;
    for (const [step, trial] of run.trials.entries()) {
      add(index.ofTrial[at]?.[step], trial.normalised, 1);
    }
  }
  for (const [at, { normalised, count }] of sources.responses.entries()) {
    add(index.ofResponse[at], normalised, count);
  }
  return [...counts].map(([question, own]) => {
    const skipped = own.get("") ?? 0;
    own.delete("");
    const responses = sortedCounts(own);
    const n = responses.reduce((total, { count }) => total + count, 0);
    return { ...question, n, skipped, responses, merged: [] };
  });
}
