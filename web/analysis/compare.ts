// Compares models with people's responses, as in the BART-Gen paper's Simulations 1b and 2.
// `relata analyse`, the Analyse page and `relata reproduce` all come through here.

import { max, mean } from "d3-array";
import type { Progress } from "../engine/types.ts";
import { addCount, commonest, sortedCounts } from "../predictions/counts.ts";
import type { Predictor } from "../predictions/predictor.ts";
import { givenWords } from "../predictions/prompts.ts";
import type { OutsideQuestion } from "../predictions/questions.ts";
import { bestRank, miss } from "../statistics/estimates.ts";
import {
  coverage,
  meanOf,
  type ResultTable,
  rankStatistics,
  tabulate,
} from "../statistics/result-table.ts";
import type { Prompt } from "../tables/items.ts";
import { optionKey, wordKey } from "../text/normalise.ts";
import { onePerson, splitAsymmetry, splitCount, splitHalves, summariseSplits } from "./ceiling.ts";
import { signAgreement, statementsOf, withForms } from "./shares.ts";
import { type AnsweredItem, givesWords, isTyped, judgedWords } from "./types.ts";

/** The whole pool is looked through for every item, so its size must have a bound. */
const poolLimit = 20_000;

export const people = { half: "People, split half", one: "One person" };

/** How a model did on an item. */
export interface Outcome {
  /** Of the commonest response among the pool, or among the item's options. */
  rank?: number;
  first?: number;
  topTen?: boolean;
  covered?: boolean;
  answer?: string;
}

export interface Comparison {
  agreement: ResultTable;
  asymmetry: ResultTable;
  poolSize: number;
  /** By model, one for each item; undefined where it has no responses or the model was not asked. */
  outcomes: [model: string, outcomes: (Outcome | undefined)[]][];
  notes: string[];
}

/** All typed responses to all items, commonest first. */
export function allResponses(items: AnsweredItem[]): string[] {
  const counts = new Map<string, number>();
  for (const { responses } of items.filter(isTyped)) {
    for (const { text, count } of responses) addCount(counts, text, count);
  }
  return sortedCounts(counts).map(({ text }) => text);
}

/** The item's options that some normalised responses stand for. */
export function optionGiven({ options }: AnsweredItem, responses: string[]): string[] {
  const bare = (text: string) => optionKey(wordKey(text)).replace(/^\p{P}+|\p{P}+$/gu, "");
  return options.filter((option) => responses.map(bare).includes(bare(option)));
}

/** The responses that count as a hit, and those that are not ranked against them. */
function hitsOf(item: AnsweredItem): { right: string[]; taken: Set<string> } {
  const forms = withForms(item, commonest(item.responses));
  const given = isTyped(item) ? givenWords(item.prompt).map(wordKey) : [];
  const right = isTyped(item)
    ? forms.filter((text) => !given.includes(text))
    : optionGiven(item, forms);
  return { right, taken: new Set([...given, ...right]) };
}

const rivalsOf = (item: AnsweredItem, pool: string[], taken: Set<string>): string[] =>
  (isTyped(item) ? pool : item.options).filter((text) => !taken.has(text));

async function outcomeOf(
  model: Predictor,
  amongPool: ReturnType<NonNullable<Predictor["among"]>>,
  item: AnsweredItem,
  { right, taken }: ReturnType<typeof hitsOf>,
): Promise<Outcome | undefined> {
  if (isTyped(item)) {
    // People generated their answers, so the pool takes the order in which the model generates it.
    const completion = await amongPool(item.prompt, right, taken);
    if (!completion) return undefined;
    const { rank, amongRivals, first } = completion;
    return {
      rank: amongRivals,
      first: Number(rank === 1),
      topTen: rank <= 10,
      covered: rank !== miss,
      answer: first?.text,
    };
  }
  const words = [...right, ...rivalsOf(item, [], taken)];
  const scores = await model.score(item.prompt, words);
  if (!scores) return undefined;
  const rank = bestRank(scores.slice(0, right.length), scores.slice(right.length));
  const top = max(scores, (score) => score);
  const leaders = words.filter((_, at) => scores[at] === top);
  const first = mean(leaders, (word) => Number(right.includes(word))) ?? 0;
  return { rank, first, covered: rank !== miss, answer: leaders[0] };
}

const agreementMethod = `Rank is the paper's: the place of an item's commonest response when the model orders all typed responses to all items. First answer and top ten are over the model's whole vocabulary; items with options count only towards first answer. Where responses tie for commonest, the one that the model ranks best counts. Equal scores share the mean of their ranks. An item's own words are never answers, and a word that the model lacks is a miss; coverage is the share of items without one. The ceiling is one half of the people predicting the other (${splitCount} random splits), and one person against everybody else. Brackets hold 95% bootstrap intervals over items.`;

const asymmetryMethod =
  "Over statements where more people agreed on one problem's commonest response than on the other's: how often the model ranks that problem's commonest response better. Equal ranks count as half, so chance is .50. Brackets hold 95% bootstrap intervals over statements.";

export interface CompareOptions {
  /** The groups that an item is reported in; by default its category. */
  groupsOf?(item: AnsweredItem): string[];
  onProgress?: Progress;
}

export async function compare(
  items: AnsweredItem[],
  models: Predictor[],
  { groupsOf = ({ category }) => (category ? [category] : []), onProgress }: CompareOptions = {},
): Promise<Comparison> {
  const everyResponse = allResponses(items);
  const pool = everyResponse.slice(0, poolLimit);
  const notes: string[] = [];
  if (everyResponse.length > pool.length) {
    notes.push(
      `Ranks are among the ${poolLimit} commonest of ${everyResponse.length} different responses.`,
    );
  }

  const asked = models.map((model) => ({
    model,
    amongPool:
      model.among?.(pool) ??
      ((prompt: Prompt, right: string[], taken: Set<string>) =>
        model.complete(
          prompt,
          right,
          pool.filter((text) => !taken.has(text)),
        )),
    own: [] as (Outcome | undefined)[],
  }));
  for (const [at, item] of items.entries()) {
    const hits = item.n > 0 && givesWords(item) ? hitsOf(item) : undefined;
    for (const { model, amongPool, own } of asked)
      own.push(hits && (await outcomeOf(model, amongPool, item, hits)));
    await onProgress?.(at + 1, items.length);
  }
  const outcomes: Comparison["outcomes"] = asked.map(({ model, own }) => [model.name, own]);
  for (const { model, own } of asked) {
    const [left, ...more] = items.filter((item, at) => item.n > 0 && givesWords(item) && !own[at]);
    if (left) {
      const others = more.length > 0 ? ` and ${more.length} more` : "";
      notes.push(
        `${model.name} has no answer to "${left.text}"${others}; its figures leave that out.`,
      );
    }
  }

  const splits = new Map(
    items
      .filter((item) => item.n > 1 && givesWords(item))
      .map((item) => [item, splitHalves(item, (isTyped(item) ? pool : item.options).length)]),
  );
  const ceilings: Comparison["outcomes"] = [
    [
      people.half,
      items.map((item) => (splits.has(item) ? summariseSplits(splits.get(item) ?? []) : undefined)),
    ],
    [people.one, items.map((item) => (splits.has(item) ? { first: onePerson(item) } : undefined))],
  ];
  type Scored = Outcome & { groups: string[]; typed: boolean };
  const agreement = tabulate<Scored>(
    { id: "agreement", title: "Agreement with the commonest response", method: agreementMethod },
    [
      ...rankStatistics<Scored>(({ rank, typed }) => (typed ? rank : undefined)),
      meanOf("firstAnswer", "First answer", ({ first }) => first),
      meanOf("topTen", "Top ten", ({ topTen }) => topTen),
      coverage,
    ],
    [...outcomes, ...ceilings].map(([name, own]) => [
      name,
      items.flatMap((item, at) =>
        own[at] ? { ...own[at], groups: groupsOf(item), typed: isTyped(item) } : [],
      ),
    ]),
  );

  const uneven = statementsOf(items).filter(({ difference }) => difference !== 0);
  const overStatements = (
    agrees: (first: AnsweredItem, second: AnsweredItem, difference: number) => number | undefined,
  ) =>
    uneven.flatMap(({ problems: [first, second], difference }) => {
      const value = agrees(first, second, difference);
      return value === undefined ? [] : { groups: groupsOf(first), value };
    });
  const asymmetry = tabulate<{ groups: string[]; value: number }>(
    {
      id: "asymmetry",
      title: "Agreement on the easier of a statement's problems",
      method: asymmetryMethod,
    },
    [meanOf("asymmetryAgreement", "Asymmetry agreement", ({ value }) => value)],
    [
      ...outcomes.map(([name, own]) => {
        const ranks = new Map(items.map((item, at) => [item, own[at]?.rank]));
        const agreed = overStatements((first, second, difference) => {
          const [x, y] = [ranks.get(first), ranks.get(second)];
          return x && y && signAgreement(y - x, difference);
        });
        return [name, agreed] as const;
      }),
      [
        people.half,
        overStatements((x, y) => splitAsymmetry(splits.get(x) ?? [], splits.get(y) ?? [])),
      ],
    ],
  );
  return { agreement, asymmetry, poolSize: pool.length, outcomes, notes };
}

/** What an outside model must answer for `compare`. */
export function comparisonQuestions(items: AnsweredItem[]): OutsideQuestion[] {
  const pool = allResponses(items).slice(0, poolLimit);
  return items.map((item) => {
    const { right, taken } = hitsOf(item);
    const { prompt, text } = item;
    // Sorted, so that the order does not give the answer away.
    const words = givesWords(item)
      ? [...right, ...rivalsOf(item, pool, taken)].sort()
      : judgedWords(item);
    const isSentence = prompt.kind === "relation" && text.includes("___");
    return { prompt, sentence: isSentence ? text : undefined, words };
  });
}
