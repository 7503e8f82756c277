// The engine's requests and results: plain values that cross the worker boundary.

import { featureGroups, models, modelTraits, settledAnswers } from "../../build/wasm/lists.ts";

export { featureGroups, models, modelTraits, settledAnswers };
export type Model = (typeof models)[number];

export type Pair = [first: string, second: string];

export type Question =
  | { kind: "analogy"; a: string; b: string; c: string }
  /**
   * `relation` is a code, a name or a converse's name. `missing` refers to the relation's own
   * order (1a is bird:robin), whichever name is used.
   */
  | { kind: "relation"; relation: string; cue: string; missing: "first" | "second" }
  /** Which of the options, each written "x:y", is related as a:b is? */
  | { kind: "pair"; a: string; b: string };

export const lookupChoices = ["all", "wordnet", "none"] as const;
export type Lookups = (typeof lookupChoices)[number];

export interface Settings {
  /** The variance of BART-Gen's prior. */
  sigma2: number;
  /** The power that relation vectors are raised to. */
  power: number;
  /** Lets slurs and obscenities be answers, and anything be said of a group of people. */
  unfiltered: boolean;
  /** Lets the question's own words be answers. */
  includeQuery: boolean;
  /** Leaves the cue's own inflections and capitalisations out of the answers. */
  excludeForms: boolean;
  /** The stored links that a model may look up: "wordnet" leaves out the model-labelled lists. */
  lookups: Lookups;
}

export const defaultSettings: Settings = {
  sigma2: 50,
  power: 5,
  unfiltered: false,
  includeQuery: false,
  excludeForms: false,
  lookups: "all",
};

export interface AskOptions extends Partial<Settings> {
  /** By default the best that the pack supports. */
  model?: Model;
  /** How many answers; 10 by default. With `options`, all known ones are returned. */
  top?: number;
  /** Ranks these words or "x:y" pairs instead of the vocabulary. */
  options?: string[];
  /** Reports the exact rank of each of these, in the whole vocabulary or among the options. */
  rankOf?: string[];
  /** Adds `evidence` to `relata`'s answers. */
  explain?: boolean;
  /** Answers from the part of the vocabulary that is loaded, instead of waiting for all of it. */
  provisional?: boolean;
}

/** How a typed word was understood. */
export interface Reading {
  text: string;
  /**
   * "folded": found without regard to case or accents. "inflected": a regular form of an entry.
   * "composed": the mean of its words.
   */
  how: "exact" | "folded" | "inflected" | "composed";
  entries: string[];
}

export interface Answer {
  text: string;
  /** A probability for `relata`; a cosine or the model's own score for the others. */
  score: number;
  /** For a model that uses links: whether a stored one leads from the cue to this word. */
  basis?: "recalled" | "inferred";
  /** The answer is the question's own word, by the rule for groups of people. Its score is 1. */
  unchanged?: true;
  evidence?: Evidence;
}

export interface Evidence {
  /** What each group of features adds to the answer's log odds, against an average candidate. */
  groups: { group: FeatureGroup; weight: number }[];
  /** Known links, as phrases that fit between the two words of `between`. */
  links: string[];
  /** The cue's entry and the answer. A composed phrase has the links of its last word. */
  between: Pair;
}

/** The groups of `relata`'s features. */
export type FeatureGroup = (typeof featureGroups)[number];

export interface Result {
  model: Model;
  answers: Answer[];
  /** One for each of `rankOf`; null for a word that is unknown or left out of the answers. */
  ranks: { text: string; rank: number | null; score: number | null }[];
  /** Options that the vocabulary lacks. */
  unknown: string[];
  readings: Reading[];
  /** A sentence that says why answers about a group of people were left out, or set by rule. */
  notice?: string;
  /** True if part of the vocabulary was not searched. */
  provisional: boolean;
  settings: Settings;
  /** The pack's hash, and the seed that it was built with. */
  pack: string;
  seed: number;
}

export interface RelationInfo {
  code: string;
  category: string;
  /** Fits "first … second". */
  name: string;
  /** Fits "second … first". */
  converse: string;
  /** Both hold {first} and {second}; the converse's starts from the second. */
  sentence: string;
  converseSentence: string;
  example: Pair;
  source: "semeval" | "relata" | "user";
}

/** A relation, read in one of its two directions. */
export interface Directed {
  relation: RelationInfo;
  converse: boolean;
}

export type RelatedOptions = Pick<AskOptions, "model" | "provisional" | "lookups" | "unfiltered">;

export interface Related {
  /** BART judges for every model but `relata`. Its probabilities are equation 2's. */
  model: "relata" | "bart";
  /** True if `relata` judged without part of the vocabulary. */
  provisional: boolean;
  /** Every relation and converse, in the pack's order, but those that would judge a group. */
  relations: (Directed & { probability: number })[];
  /**
   * The probability that none of them holds. `relata`'s sum to 1 with it, and are calibrated; BART
   * judges each relation alone, so its figure is 1 less its highest.
   */
  unrelated: number;
  /** As in `Evidence`. */
  links: string[];
  between: Pair;
  /** Says why, if no relation is left. */
  notice?: string;
  readings: Reading[];
}

/** The cue, BART-Gen's predicted point and some words, in one plane. */
export interface PathPoint {
  kind: "cue" | "prediction" | "word";
  text: string;
  /** x runs along the move from the cue to the prediction; y is the words' main axis across it. */
  x: number;
  y: number;
  /** With the prediction. */
  cosine: number;
}

export interface PackInfo {
  name: string;
  hash: string;
  seed: number;
  words: number;
  dimensions: number;
  precision: "4-bit" | "float";
  /** Those that the pack supports, best first. */
  models: Model[];
  relations: RelationInfo[];
}

export type Progress = (done: number, total: number) => void;

/** Reads one file of a pack. `fresh` asks to bypass any cache. */
export type PackReader = (file: string, fresh: boolean) => Promise<Uint8Array>;

/** A relation with what it is learned from. */
export interface RelationExamples {
  info: RelationInfo;
  /** Best first. */
  pairs: Pair[];
  /** Added to the usual negatives. */
  counterExamples?: Pair[];
  /** Pairs with people's ratings of how well they fit, the poor ones too. They train the ranker. */
  rated?: { pair: Pair; rating: number }[];
}

/** Pairs that share a fine-grained relation. Relations of one family share their basic logic. */
export interface PairGroup {
  family: string;
  /** The code of the named relation that these are further examples of, if any. */
  relation?: string;
  pairs: Pair[];
}

export interface TrainingData {
  relations: RelationExamples[];
  /** Negative examples for relations that have too few others to draw them from. */
  negatives: Pair[];
  /** Further sets of pairs that share a relation. They train only `relata`. */
  groups: PairGroup[];
  /** Choices between pairs: a stem, its key, then foils. They train only the ranker. */
  choices: Pair[][];
  /** Analogies with counted responses. They train only the ranker. */
  analogies: { a: string; b: string; c: string; responses: { text: string; count: number }[] }[];
  /** How alike people found two pairs' relations, from 0 to 1. They train only the ranker. */
  similarities?: { left: Pair; right: Pair; likeness: number }[];
  /** Pairs that nothing may be trained on, in either order. They leave every source above. */
  withheld: Pair[];
}

export interface FitOptions {
  /** Also fits `relata`, which takes minutes. */
  ranker: boolean;
  /** Fits `relata` without these groups of features. */
  without?: FeatureGroup[];
  onProgress?: Progress;
}

/** A relation as a user teaches it. `name` fits "first … second"; `converse` may be empty. */
export interface Taught {
  name: string;
  converse: string;
  pairs: Pair[];
  counterExamples: Pair[];
}

/** One pair, as judged by a BART that learned the relation from the other pairs. */
export interface HeldOut {
  pair: Pair;
  counter: boolean;
  /** Equation 2. */
  probability: number;
  /** Of the second word given the first, for `bart-gen` and `nearest`; null if it is no answer. */
  rank: number | null;
  nearestRank: number | null;
}

export interface Checked {
  heldOut: HeldOut[];
  /** Words that the vocabulary lacks. Their pairs were left out. */
  unknown: string[];
  /** As many as the pairs, unless these are too many to hold out one at a time. */
  folds: number;
  /** The examples' share of all that BART trained on: the probability if it learned nothing. */
  chance: number;
}
