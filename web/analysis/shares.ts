// How far people agree on an item, and on which of a statement's two problems they agree more.

import { groups, sum } from "d3-array";
import { commonest } from "../predictions/counts.ts";
import { percent } from "../text/numbers.ts";
import { type AnsweredItem, unrecorded } from "./types.ts";

/** Some responses, and every form that was merged with one of them. */
export function withForms({ merged }: AnsweredItem, texts: string[]): string[] {
  const targets = new Set(texts.map((text) => merged.find(([from]) => from === text)?.[1] ?? text));
  return [...targets, ...merged.filter(([, to]) => targets.has(to)).map(([from]) => from)];
}

export const commonestShare = ({ n, responses }: AnsweredItem): number | undefined =>
  responses[0] && responses[0].count / n;

/** Undefined without an expected answer or without responses. */
export function expectedAgreement(
  item: AnsweredItem,
): { share: number; isCommonest: boolean } | undefined {
  if (item.answers.length === 0 || item.n === 0 || item.responses[0]?.text === unrecorded)
    return undefined;
  const expected = withForms(item, item.answers);
  return {
    share: sum(item.responses, ({ text, count }) => (expected.includes(text) ? count : 0)) / item.n,
    isCommonest: commonest(item.responses).some((text) => expected.includes(text)),
  };
}

export interface Statement {
  name: string;
  problems: [AnsweredItem, AnsweredItem];
  /** The share that gave the commonest response to the first problem, less that for the second. */
  difference: number;
}

/** The statements that have exactly two answered problems. */
export function statementsOf(items: AnsweredItem[]): Statement[] {
  const labelled = items.filter(({ statement, n }) => statement && n > 0);
  return groups(labelled, ({ statement }) => statement ?? "").flatMap(([name, problems]) => {
    const [first, second, third] = problems;
    if (!first || !second || third) return [];
    const difference = (commonestShare(first) ?? 0) - (commonestShare(second) ?? 0);
    return { name, problems: [first, second], difference };
  });
}

/** 1 if a predicted difference has the observed one's sign, 0 if the other, and ½ if it is none. */
export const signAgreement = (predicted: number, observed: number): number =>
  (1 + Math.sign(predicted) * Math.sign(observed)) / 2;

/** The answered items as they are drawn: a statement's problems together, any other item alone. */
export function figureSets(items: AnsweredItem[]): AnsweredItem[][] {
  const answered = items.filter(({ n, responses }) => n > 0 && responses[0]?.text !== unrecorded);
  return groups(answered, (item) => item.statement ?? item).map(([, set]) => set);
}

/** One sentence on the expected answers, if any item has one. */
export function expectedSummary(items: AnsweredItem[]): string | undefined {
  const agreements = items.flatMap((item) => expectedAgreement(item) ?? []);
  if (agreements.length === 0) return undefined;
  const matches = agreements.filter(({ isCommonest }) => isCommonest).length;
  const average = percent(sum(agreements, ({ share }) => share) / agreements.length);
  return `The commonest response is the expected answer for ${matches} of ${agreements.length} items. On average ${average} of people gave the expected answer.`;
}
