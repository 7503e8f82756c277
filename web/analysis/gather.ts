// Brings the files' contents together: every run once, and every response under its question.

import { addCount, sortedCounts } from "../predictions/counts.ts";
import { pairStatements } from "../study/lists.ts";
import { mergeRuns } from "../study/responses.ts";
import type { Run } from "../study/run.ts";
import type { Study } from "../study/study.ts";
import { kindOf } from "../study/trials/index.ts";
import { itemFinder } from "../study/versions.ts";
import { labelsOfStudy, Questions } from "./questions.ts";
import type { Contents, Input } from "./reading/contents.ts";
import { withHeadingsRead } from "./reading/headings.ts";
import { ResponseList } from "./response-list.ts";
import type { AnsweredItem, Labels, Question, Response } from "./types.ts";

export interface Gathered {
  /** Each file's contents as they are used. */
  inputs: Input[];
  runs: Run[];
  studies: Study[];
  /** The test items. */
  questions: Question[];
  responses: ResponseList<Question>;
  /** By run. */
  answersOf: Map<string | undefined, ResponseList<Question>>;
  resends: number;
  conflicts: string[];
  /** The names of the tables of responses. */
  tables: string[];
  /** The recruiter's list of participant IDs. */
  roster: string[];
}

type Listed = "runs" | "studies" | "labels" | "roster" | "problems" | "predictors";

export const allOf = <Key extends Listed>(inputs: Input[], key: Key) =>
  inputs.flatMap(({ contents }): unknown[] => contents[key] ?? []) as NonNullable<Contents[Key]>;

function responsesOfRun(run: Run, questions: Questions, itemOf: ReturnType<typeof itemFinder>) {
  return run.trials.map((trial, at): Response<Question> => {
    const asked: Labels = { options: [], ...trial, answers: [] };
    const scale = "scale" in trial ? JSON.stringify(trial.scale) : "";
    const item = questions.of(asked, () => itemOf(run, trial), scale);
    const { rating, correct, rt } = kindOf(trial).measure(trial, item.answers);
    const { raw, normalised } = trial;
    return {
      item,
      raw,
      normalised,
      count: 1,
      rating,
      // An expected completion does not make the others wrong.
      correct: trial.kind === "typed" ? undefined : correct,
      rt,
      run: run.id,
      step: at + 1,
      simulated: run.simulated,
      trial,
    };
  });
}

/** A table counts once, though it may come again as a copy or within an earlier export. */
function withoutCopies(inputs: Input[]): Input[] {
  const firsts = new Map<string, string>();
  return inputs.map((input) => {
    const { name, contents } = input;
    const first = contents.source && firsts.get(contents.source);
    if (first)
      return {
        ...input,
        contents: { unused: [`${name}: It is a copy of ${first}, and is counted once.`] },
      };
    if (contents.source) firsts.set(contents.source, name);
    return input;
  });
}

/** Tells whether a run's step comes for the first time. Steps that come in order take no memory. */
function stepCounter(): (run: string, step: number) => boolean {
  const runs = new Map<string, { inOrder: number; others?: Set<number> }>();
  return (run, step) => {
    const seen = runs.get(run) ?? { inOrder: 0 };
    runs.set(run, seen);
    if (seen.others?.has(step) || (Number.isInteger(step) && step > 0 && step <= seen.inOrder))
      return false;
    if (step === seen.inOrder + 1) seen.inOrder++;
    else seen.others = (seen.others ?? new Set<number>()).add(step);
    return true;
  };
}

export function gather(added: Input[]): Gathered {
  const studies = allOf(added, "studies").map((study) => ({
    ...study,
    items: pairStatements(study.items),
  }));
  // Of two labels for one question the later counts, so an earlier export's go first.
  const listed = allOf(
    added.toSorted((x, y) => Number(!x.contents.saved) - Number(!y.contents.saved)),
    "labels",
  );
  const known = [...studies.flatMap(labelsOfStudy), ...listed];
  const withRuns = added.filter(
    ({ contents }) => contents.runs?.length || contents.responses?.length,
  ).length;
  const inputs = withoutCopies(added).map((input) =>
    withHeadingsRead(input, known, withRuns === 1),
  );
  // An earlier export comes last, and fills in only what the other files lack.
  const [fresh, saved] = [false, true].map((isSaved) =>
    inputs.filter(({ contents }) => Boolean(contents.saved) === isSaved),
  ) as [Input[], Input[]];
  const own = allOf(fresh, "runs").filter(({ trials, study }) => study || trials.length > 0);
  const { resends, conflicts } = mergeRuns(own);
  const merged = mergeRuns([...own, ...allOf([...fresh, ...saved], "runs")]).runs;
  const described = new Map(inputs.flatMap(({ contents }) => contents.jatos ?? []));
  const runs = described.size > 0 ? withJatosStates(merged, inputs, described) : merged;

  const questions = new Questions(known, listed);
  const itemOf = itemFinder(studies);
  const responses = new ResponseList<Question>();
  for (const run of runs) {
    for (const response of responsesOfRun(run, questions, itemOf)) responses.push(response);
  }
  const whole = new Set(runs.flatMap(({ id, trials }) => (trials.length > 0 ? id : [])));
  const isNewStep = stepCounter();
  const owners = new Map<string, Input>();
  const items = new Map<Labels, Question>();
  const tables = new Set<string>();
  for (const input of [...fresh, ...saved]) {
    for (const response of input.contents.responses ?? []) {
      const { run = "", step, source } = response;
      if (source && !owners.has(source)) owners.set(source, input);
      if (whole.has(run) || (source && owners.get(source) !== input)) continue;
      if (run && step !== undefined) {
        if (!isNewStep(run, step)) continue;
      } else tables.add(input.name);
      if (!items.has(response.item)) items.set(response.item, questions.of(response.item));
      response.item = items.get(response.item) as Question;
      responses.push(response as Response<Question>);
    }
  }
  return {
    ...{ inputs, runs, studies, responses, resends, conflicts },
    // A table's own order stands. Runs have none, since each participant gets another.
    questions: questions.tests(whole.size > 0),
    answersOf: responses.groupBy(({ run }) => run),
    tables: [...tables],
    roster: allOf(inputs, "roster"),
  };
}

/** JATOS's metadata, by folder, says which results are of its own Run button or were abandoned. */
function withJatosStates(runs: Run[], inputs: Input[], states: Map<string, Partial<Run>>): Run[] {
  const byRun = new Map<string, Partial<Run> | undefined>();
  for (const { name, contents } of inputs) {
    const state = states.get(
      name.replaceAll("\\", "/").match(/^.*study_result_\d+(?=\/)/)?.[0] ?? "",
    );
    for (const { id } of state ? (contents.runs ?? []) : []) byRun.set(id, state);
  }
  return runs.map((run) => {
    const { test, status } = byRun.get(run.id) ?? {};
    // A Relata study knows for itself whether it was finished.
    return {
      ...run,
      ...(test && { test }),
      ...(status && run.assignedBy === "jspsych" && { status }),
    };
  });
}

/** The items with these responses counted. */
export function tally(questions: Question[], responses: ResponseList<Question>): AnsweredItem[] {
  const counts = new Map(questions.map((question) => [question, new Map<string, number>()]));
  for (const { item, normalised, count } of responses) {
    const own = counts.get(item);
    if (own && count > 0) addCount(own, normalised, count);
  }
  return [...counts].map(([question, own]) => {
    const skipped = own.get("") ?? 0;
    own.delete("");
    const responses = sortedCounts(own);
    const n = responses.reduce((total, { count }) => total + count, 0);
    return { ...question, n, skipped, responses, merged: [] };
  });
}
