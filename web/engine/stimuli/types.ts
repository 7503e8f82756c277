// The requests and results of finding, designing and scoring stimuli.

import type { Model, Pair, Reading } from "../types.ts";

/** Bands of 1 − cos(a + b, c + d). Words of one field lie below 0.6, and unrelated ones near 1. */
export const distanceBands = { near: [0, 0.6], middle: [0.6, 0.82], far: [0.82, 2] } as const;
export type Distance = keyof typeof distanceBands;
export const distances = Object.keys(distanceBands) as Distance[];

export const stimulusLimits = { analogues: 500, items: 300, foils: 5, matrixPairs: 400 };

export interface AnalogueOptions {
  /** By default any. */
  distance?: Distance;
  /** 10 by default. */
  top?: number;
  unfiltered?: boolean;
}

export interface Analogue {
  first: string;
  second: string;
  /** How well the encoder's descriptions of the two pairs agree: 1 at most. */
  fit: number;
  distance: number;
}

export interface Analogues {
  /** Best first, with no word twice. */
  pairs: Analogue[];
  readings: Reading[];
  /** Why pairs were left out, if the given one names a group of people. */
  notice?: string;
  pack: string;
  seed: number;
}

/** An analogy or a relation with all its words. A relation's pair is in its own order. */
export type CompleteItem = { source: Pair; pair: Pair } | { relation: string; pair: Pair };

export interface Predictors {
  model: Model;
  /** The model's relational similarity of the two pairs, or the pair's typicality. */
  fit: number;
  /** 1 − cos(a + b, c + d). Null for a relation. */
  distance: number | null;
  /** The cosine of the last two words. */
  association: number;
  /** Zipf frequencies, in the order of the words. */
  frequencies: number[];
  /** Whether a stored link joins the last two words. */
  linked: boolean;
  /** Whether they were a training pair. Null if the pack keeps no record. */
  trained: boolean | null;
}

export interface DesignRequest {
  /** Names or codes. With neither these nor `pairs`, the pack's everyday relations serve. */
  relations?: string[];
  /** Each stands for the relation that it has. */
  pairs?: Pair[];
  /** The items are divided among these; near and far by default. */
  distances?: Distance[];
  count: number;
  /** 3 by default. */
  foils?: number;
  /** C and D are drawn from this field. */
  topic?: string;
  seed?: number;
}

/** What foils are matched on. */
export interface Matched {
  word: string;
  frequency: number;
  length: number;
  /** The cosine with C. */
  association: number;
}

export interface DesignedItem {
  a: string;
  b: string;
  c: string;
  answer: Matched;
  foils: Matched[];
  /** The answer and the foils, shuffled. */
  options: string[];
  /** The relation's name, or the seed pair. */
  relation: string;
  condition: Distance;
  distance: number;
  fit: number;
}

export interface Design {
  /** Fewer than were asked for, if no more good ones were found. */
  items: DesignedItem[];
  seed: number;
  pack: string;
}
