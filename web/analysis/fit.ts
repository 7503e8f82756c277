// Fits each model to people's whole response distributions, through a choice rule.

import { max, mean, range, sum } from "d3-array";
import { defaultSettings, type Progress } from "../engine/types.ts";
import type { FreeSettings, Scorer } from "../predictions/scorer.ts";
import {
  type Choice,
  type Fitted,
  fitChoiceRules,
  probabilities,
} from "../statistics/choice-rule.ts";
import { seeded, shuffled } from "../statistics/random.ts";
import { type Grid, meanOf, type ResultTable, tabulate } from "../statistics/result-table.ts";
import { halvesOf } from "./ceiling.ts";
import { allResponses, optionGiven, people } from "./compare.ts";
import { withForms } from "./shares.ts";
import { type AnsweredItem, givesWords, isTyped } from "./types.ts";

const mostFolds = 5;
const splits = 10;
/** A typed item's candidates are its own responses and so many of the commonest to other items. */
const rivalCount = 100;

const settingValues: Record<keyof FreeSettings, number[]> = {
  sigma2: [2, 5, 20, 50, 200, 500, 2000],
  power: [1, 2, 3, 5, 8, 12],
};

export interface ModelFit extends Fitted, Partial<FreeSettings> {
  model: string;
}

export interface Fit {
  /** On held-out items. */
  table: ResultTable;
  /** Fitted to all items. A setting is absent where it does not change the model's scores. */
  parameters: ModelFit[];
  notes: string[];
}

interface Problem {
  item: AnsweredItem;
  /** Each candidate's forms, those that people gave first. */
  candidates: string[][];
  counts: number[];
  fold: number;
}

function problemsOf(all: AnsweredItem[]): Problem[] {
  const pool = allResponses(all);
  const problems = all.filter(givesWords).flatMap((item) => {
    const given = item.responses.flatMap(({ text, count }) => {
      const forms = isTyped(item) ? withForms(item, [text]) : optionGiven(item, [text]);
      return forms.length > 0 ? { forms, count } : [];
    });
    if (given.length === 0) return [];
    const taken = new Set(given.flatMap(({ forms }) => forms));
    const others = (isTyped(item) ? pool.slice(0, rivalCount + taken.size) : item.options)
      .filter((text) => !taken.has(text))
      .slice(0, rivalCount);
    const candidates = [...given.map(({ forms }) => forms), ...others.map((text) => [text])];
    return candidates.length > 1
      ? { item, candidates, counts: given.map(({ count }) => count) }
      : [];
  });
  return shuffled(problems, seeded(1)).map((problem, at) => ({ ...problem, fold: at % mostFolds }));
}

/** The items to fit to when each fold is held out, and last all of them. */
const trainingSets = (problems: Problem[]): number[][] =>
  range(mostFolds + 1).map((out) => problems.flatMap(({ fold }, at) => (fold === out ? [] : at)));

async function choiceOf(model: Scorer, problem: Problem, settings: Partial<FreeSettings>) {
  const { item, candidates, counts } = problem;
  const each = await model.utilities(item.prompt, candidates.flat(), !isTyped(item), settings);
  let next = 0;
  const best = (forms: string[]) => max(forms, () => each?.[next++]) ?? -Infinity;
  return each && { utilities: candidates.map(best), counts };
}

/** The settings that change the model's scores, as an item of each form shows. */
async function freeSettings(model: Scorer, problems: Problem[], choices: Choice[]) {
  const form = ({ item }: Problem) => `${item.prompt.kind} ${isTyped(item)}`;
  const known = problems.filter((_, at) =>
    Array.from(choices[at]?.utilities ?? []).some(Number.isFinite),
  );
  const free = new Set<keyof FreeSettings>();
  for (const problem of new Map(known.map((each) => [form(each), each])).values()) {
    for (const name of ["sigma2", "power"] as const) {
      const ends = [settingValues[name][0], settingValues[name].at(-1)];
      const [low, high] = await Promise.all(
        ends.map((value) => choiceOf(model, problem, { [name]: value })),
      );
      if (String(low?.utilities) !== String(high?.utilities)) free.add(name);
    }
  }
  return [...free];
}

interface Trial {
  settings: Partial<FreeSettings>;
  choices: Choice[];
  /** One for each training set. */
  rules: Fitted[];
}

/** For each training set, the likeliest of all combinations of the settings. */
async function search(model: Scorer, all: Problem[], step: (share: number) => unknown) {
  async function choicesAt(problems: Problem[], settings: Partial<FreeSettings>, share: number) {
    const choices: (Choice | undefined)[] = [];
    for (const problem of problems) {
      choices.push(await choiceOf(model, problem, settings));
      await step(share);
    }
    return choices;
  }
  const opening = await choicesAt(all, {}, 0);
  const problems = all.filter((_, at) => opening[at]);
  if (problems.length < 2) return undefined;
  const sets = trainingSets(problems);
  const first = opening.flatMap((choice) => choice ?? []);
  const free = await freeSettings(model, problems, first);
  // The defaults come first, so that they stand where nothing fits better.
  const valuesOf = (name: keyof FreeSettings) => [
    ...new Set([defaultSettings[name], ...settingValues[name]]),
  ];
  // The likelihood has ridges, on which changing one setting at a time stops short.
  const grid = free.reduce<Partial<FreeSettings>[]>(
    (earlier, name) =>
      earlier.flatMap((each) => valuesOf(name).map((value) => ({ ...each, [name]: value }))),
    [{}],
  );
  const best: Trial[] = [];
  for (const [at, settings] of grid.entries()) {
    const choices =
      free.length > 0
        ? ((await choicesAt(problems, settings, at / grid.length)) as Choice[])
        : first;
    const trial = { settings, choices, rules: fitChoiceRules(choices, sets) };
    for (const [place, { logLikelihood }] of trial.rules.entries()) {
      if (logLikelihood > (best[place]?.rules[place]?.logLikelihood ?? -Infinity))
        best[place] = trial;
    }
  }
  return { problems, best };
}

/** Per response. */
const logLikelihood = (predicted: number[], counts: number[]): number =>
  sum(counts, (count, at) => count * Math.log(predicted[at] as number)) / sum(counts);

/** The share that two distributions have in common: 1 less their total variation distance. */
function overlap(predicted: number[], counts: number[]): number {
  const total = sum(counts);
  return sum(counts, (count, at) => Math.min(count / total, predicted[at] as number));
}

interface Scored {
  groups: string[];
  logLikelihood?: number;
  overlap?: number;
}

const method = `Each model's scores become probabilities through a softmax with a temperature, mixed with a lapse to a random candidate. A typed item's candidates are its responses and the ${rivalCount} commonest others. Temperature, lapse, σ² and the power are fitted by maximum likelihood, and each item is scored by a fit that left out its fifth of the items. Log likelihood is per response. Overlap is the share that the predicted distribution has in common with a random half of the people, so that the other half can set the ceiling (${splits} splits). Brackets hold 95% bootstrap intervals over items.`;

export async function fitModels(
  items: AnsweredItem[],
  models: Scorer[],
  onProgress?: Progress,
): Promise<Fit> {
  const all = problemsOf(items);
  const halves = new Map(
    all.map((each) => [each, sum(each.counts) > 1 ? halvesOf(each.counts, splits) : []]),
  );
  const groups = ({ item }: Problem) => (item.category ? [item.category] : []);
  const scored = (problem: Problem, predicted: number[]): Scored => ({
    groups: groups(problem),
    logLikelihood: logLikelihood(predicted, problem.counts),
    overlap: mean(halves.get(problem) ?? [], ([, half]) => overlap(predicted, half)),
  });

  const rows: [string, Scored[]][] = [];
  const parameters: ModelFit[] = [];
  const notes: string[] = [];
  for (const [done, model] of models.entries()) {
    const found = await search(model, all, (share) => onProgress?.(done + share, models.length));
    if (!found) {
      notes.push(`${model.name} is not fitted: that takes two items with typed or chosen answers.`);
      continue;
    }
    const heldOut = found.problems.map((problem, at) => {
      const { choices, rules } = found.best[problem.fold] as Trial;
      const { utilities } = choices[at] as Choice;
      return scored(problem, probabilities(utilities, rules[problem.fold] as Fitted));
    });
    const { settings, rules } = found.best[mostFolds] as Trial;
    for (const [name, value] of Object.entries(settings)) {
      const values = settingValues[name as keyof FreeSettings];
      if (value !== values[0] && value !== values.at(-1)) continue;
      notes.push(
        `For ${model.name}, the best ${name} is at the end of those tried: ${values.join(", ")}.`,
      );
    }
    rows.push([model.name, heldOut]);
    parameters.push({ model: model.name, ...(rules[mostFolds] as Fitted), ...settings });
  }

  // One half of the people is a model like any other, with the logarithms of its counts as scores.
  const shared = all.filter((problem) => halves.get(problem)?.length);
  const bySplit = range(shared.length > 1 ? splits : 0).map((split) => {
    const choices = shared.map((problem) => {
      const [votes = [], counts = []] = halves.get(problem)?.[split] ?? [];
      return { counts, utilities: problem.candidates.map((_, at) => Math.log(votes[at] ?? 0)) };
    });
    const rules = fitChoiceRules(choices, trainingSets(shared).slice(0, mostFolds));
    return choices.map(({ utilities, counts }, at) => {
      const predicted = probabilities(utilities, rules[shared[at]?.fold ?? 0] as Fitted);
      return [logLikelihood(predicted, counts), overlap(predicted, counts)];
    });
  });
  const ceiling = shared.map((problem, at) => ({
    groups: groups(problem),
    logLikelihood: mean(bySplit, (split) => split[at]?.[0]),
    overlap: mean(bySplit, (split) => split[at]?.[1]),
  }));
  const guessed = all.map((each) =>
    scored(
      each,
      each.candidates.map(() => 1 / each.candidates.length),
    ),
  );
  const table = tabulate<Scored>(
    { id: "fit", title: "Fit to the whole distribution of responses", method },
    [
      meanOf("logLikelihood", "Log likelihood", (each) => each.logLikelihood, "number"),
      meanOf("overlap", "Overlap", (each) => each.overlap, "correlation"),
    ],
    rows.length > 0 ? [...rows, [people.half, ceiling], ["Guessing", guessed]] : [],
  );
  return { table, parameters, notes };
}

export const parameterGrid = ({ parameters }: Fit): Grid => ({
  columns: ["Model", "Temperature", "Lapse", "σ²", "Power"],
  rows: parameters.map(({ model, temperature, lapse, sigma2, power }) => [
    ...[model, temperature, lapse],
    ...[sigma2, power],
  ]),
});
