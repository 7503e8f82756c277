// What the analysis takes and gives.

import type { Count } from "../predictions/counts.ts";
import type { Trial } from "../study/run.ts";
import { type KindName, kindOf } from "../study/trials/index.ts";
import type { Prompt } from "../tables/items.ts";

/** A question, and what a study or a table says about it. */
export interface Labels {
  prompt: Prompt;
  kind: KindName;
  /** The word in the blank, for an item that is shown complete. */
  candidate?: string;
  /** As it was shown, if that is known. */
  text?: string;
  options: string[];
  /** Expected answers. */
  answers: string[];
  role?: string;
  id?: string;
  statement?: string;
  category?: string;
}

/** A question that a file only names. The item table, or the name itself, may say which it is. */
export interface Heading {
  /** A column's name, such as Q1, and the text that people read. */
  names: string[];
}

/** One person's answer, or several people's same answer. */
export interface Response<Item = Labels> {
  item: Item;
  raw: string;
  /** Empty for a skip. */
  normalised: string;
  count: number;
  rating?: number;
  correct?: boolean;
  /** Milliseconds. */
  rt?: number;
  run?: string;
  /** The place in the run. With `run`, it tells a second copy of the answer. */
  step?: number;
  /** The fingerprint of the table that first held it. */
  source?: string;
  /** A table said that it does not count. */
  leftOut?: boolean;
  simulated?: boolean;
  /** Of a Relata study. */
  trial?: Trial;
}

/** An item before any response is counted. No two share a `text`. */
export type Question = Labels & { text: string };

/** What an item's ratings, marks and times come to. */
export interface ItemMeasures {
  /** The mean rating, and the ends of its 95% interval. */
  mean?: number;
  low?: number;
  high?: number;
  accuracy?: number;
  /** Of the answers that were not wrong. */
  medianRt?: number;
  /** Of the same answers, after trimming. */
  meanRt?: number;
  medianFirstKey?: number;
}

/** One question with people's answers to it. */
export interface AnsweredItem extends Question, ItemMeasures {
  /** Answers given; `skipped` are not among them. */
  n: number;
  skipped: number;
  /** After merging, commonest first. */
  responses: Count[];
  /** The merges that were applied, as [from, to]. */
  merged: [string, string][];
}

/** Counts one response to an item as another. `prompt` is the item's `text`. */
export interface Merge {
  prompt: string;
  from: string;
  to: string;
}

export const isTyped = ({ kind }: Labels): boolean => kind === "typed";

export const isTimed = ({ kind }: Labels): boolean => kind === "timed" || kind === "verify";

/** Stands for the response in a row that has only a time or a mark. */
export const unrecorded = "(answered)";

/** Whether people answer with a word, which a model can do too, and not with a judgement. */
export const givesWords = (item: Labels & { responses?: Count[] }): boolean =>
  !kindOf(item).complete && !item.candidate && item.responses?.[0]?.text !== unrecorded;

/** The words that a model must score for an item that people judge. */
export const judgedWords = ({ candidate, options }: Labels): string[] =>
  candidate ? [candidate] : options;
