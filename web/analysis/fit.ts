// Fits each model to people's whole response distributions, through a choice rule.

import { max, mean, range, sum } from "d3-array";
import type { Choice, ChoiceRule, CrossValidated } from "../engine/choice-rule.ts";
import { defaultSettings, type Progress } from "../engine/types.ts";
import type { FreeSettings, Scorer } from "../predictions/scorer.ts";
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

export interface ModelFit extends ChoiceRule, Partial<FreeSettings> {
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

/** The module's `crossValidate`, here or in a worker. */
export type RuleFitter = (
  choices: Choice[],
  folds: number,
) => CrossValidated | Promise<CrossValidated>;

/** One for each of the settings. */
async function choicesOf(model: Scorer, problem: Problem, settings: Partial<FreeSettings>[]) {
  const { item, candidates, fold } = problem;
  const counts = Float64Array.from(problem.counts);
  const lists = await model.utilities(item.prompt, candidates.flat(), !isTyped(item), settings);
  return lists?.map((each): Choice => {
    let next = 0;
    const best = (forms: string[]) => max(forms, () => each[next++]) ?? -Infinity;
    return { utilities: Float64Array.from(candidates, best), counts, fold };
  });
}

/** The settings that change the model's scores, as an item of each form shows. */
async function freeSettings(model: Scorer, problems: Problem[]) {
  const names = ["sigma2", "power"] as const;
  const ends = names.flatMap((name) =>
    [0, -1].map((at) => ({ [name]: settingValues[name].at(at) })),
  );
  const shown = new Set<string>();
  const free = new Set<keyof FreeSettings>();
  for (const problem of problems.toReversed()) {
    const form = `${problem.item.prompt.kind} ${isTyped(problem.item)}`;
    const choices = shown.has(form) ? undefined : await choicesOf(model, problem, ends);
    if (!choices?.[0]?.utilities.some(Number.isFinite)) continue;
    shown.add(form);
    for (const [at, name] of names.entries()) {
      if (String(choices[2 * at]?.utilities) !== String(choices[2 * at + 1]?.utilities))
        free.add(name);
    }
  }
  return names.filter((name) => free.has(name));
}

type Trial = CrossValidated & { settings: Partial<FreeSettings> };

/** With each fold held out, and last with none, the likeliest of all combinations of the settings. */
async function search(
  model: Scorer,
  all: Problem[],
  fitRule: RuleFitter,
  step: (share: number) => unknown,
) {
  // The defaults come first, so that they stand where nothing fits better.
  const valuesOf = (name: keyof FreeSettings) => [
    ...new Set([defaultSettings[name], ...settingValues[name]]),
  ];
  // The likelihood has ridges, on which changing one setting at a time stops short.
  const grid = (await freeSettings(model, all)).reduce<Partial<FreeSettings>[]>(
    (earlier, name) =>
      earlier.flatMap((each) => valuesOf(name).map((value) => ({ ...each, [name]: value }))),
    [{}],
  );
  const scored = new Map<Problem, Choice[]>();
  for (const [at, problem] of all.entries()) {
    const choices = await choicesOf(model, problem, grid);
    if (choices) scored.set(problem, choices);
    await step((0.7 * at) / all.length);
  }
  if (scored.size < 2) return undefined;
  const best: Trial[] = [];
  for (const [at, settings] of grid.entries()) {
    const choices = Array.from(scored.values(), (each) => each[at] as Choice);
    const trial = { settings, ...(await fitRule(choices, mostFolds)) };
    for (const [place, { logLikelihood }] of trial.rules.entries()) {
      if (logLikelihood > (best[place]?.rules[place]?.logLikelihood ?? -Infinity))
        best[place] = trial;
    }
    await step(0.7 + (0.3 * at) / grid.length);
  }
  return { problems: [...scored.keys()], best };
}

type Predicted = CrossValidated["heldOut"][number];

/** The share that two distributions have in common: 1 less their total variation distance. */
function overlap(predicted: Float64Array, counts: number[]): number {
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
  fitRule: RuleFitter,
  onProgress?: Progress,
): Promise<Fit> {
  const all = problemsOf(items);
  const halves = new Map(
    all.map((each) => [each, sum(each.counts) > 1 ? halvesOf(each.counts, splits) : []]),
  );
  const groups = ({ item }: Problem) => (item.category ? [item.category] : []);
  const scored = (problem: Problem, { probabilities, logLikelihood }: Predicted): Scored => ({
    groups: groups(problem),
    logLikelihood,
    overlap: mean(halves.get(problem) ?? [], ([, half]) => overlap(probabilities, half)),
  });

  const rows: [string, Scored[]][] = [];
  const parameters: ModelFit[] = [];
  const notes: string[] = [];
  for (const [done, model] of models.entries()) {
    const found = await search(model, all, fitRule, (share) =>
      onProgress?.(done + share, models.length),
    );
    if (!found) {
      notes.push(`${model.name} is not fitted: that takes two items with typed or chosen answers.`);
      continue;
    }
    const heldOut = found.problems.map((problem, at) =>
      scored(problem, found.best[problem.fold]?.heldOut[at] as Predicted),
    );
    const { settings, rules } = found.best[mostFolds] as Trial;
    for (const [name, value] of Object.entries(settings)) {
      const values = settingValues[name as keyof FreeSettings];
      if (value !== values[0] && value !== values.at(-1)) continue;
      notes.push(
        `For ${model.name}, the best ${name} is at the end of those tried: ${values.join(", ")}.`,
      );
    }
    rows.push([model.name, heldOut]);
    parameters.push({ model: model.name, ...(rules[mostFolds] as ChoiceRule), ...settings });
  }

  // One half of the people is a model like any other, with the logarithms of its counts as scores.
  const shared = all.filter((problem) => halves.get(problem)?.length);
  const bySplit: Omit<Scored, "groups">[][] = [];
  for (const split of range(shared.length > 1 ? splits : 0)) {
    const own = shared.map((problem) => halves.get(problem)?.[split] ?? [[], []]);
    const choices = shared.map(({ candidates, fold }, at) => ({
      utilities: Float64Array.from(candidates, (_, word) => Math.log(own[at]?.[0]?.[word] ?? 0)),
      counts: Float64Array.from(own[at]?.[1] ?? []),
      fold,
    }));
    const { heldOut } = await fitRule(choices, mostFolds);
    bySplit.push(
      heldOut.map(({ probabilities, logLikelihood }, at) => ({
        logLikelihood,
        overlap: overlap(probabilities, own[at]?.[1] ?? []),
      })),
    );
  }
  const ceiling = shared.map((problem, at) => ({
    groups: groups(problem),
    logLikelihood: mean(bySplit, (split) => split[at]?.logLikelihood),
    overlap: mean(bySplit, (split) => split[at]?.overlap),
  }));
  const guessed = all.map((each) => {
    const { length } = each.candidates;
    return scored(each, {
      probabilities: new Float64Array(length).fill(1 / length),
      logLikelihood: -Math.log(length),
    });
  });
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
