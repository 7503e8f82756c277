// What a word is: which group it names, and whether it may be said of one.

import compiled from "../../../models/sources/fairness/compiled/words.json" with { type: "json" };
import { spellingKey } from "../../text/normalise.ts";
import { runsOf, singulars, tokensOf } from "./keys.ts";

export type Kind = keyof typeof compiled.groups;
export type WordClass = keyof typeof compiled.classes;

const setsOf = (lists: Record<string, string>): Map<string, Set<string>> =>
  new Map(Object.entries(lists).map(([name, words]) => [name, new Set(words.split(","))]));

const groups = setsOf(compiled.groups);
const standIns = setsOf(compiled.standIns);
const classes = setsOf(compiled.classes);
const facts = setsOf(compiled.facts);
const definitions = setsOf(compiled.definitions);
const counterparts = compiled.counterparts.split(",").map((pair) => pair.split(":"));

const formsOf = (text: string): string[] => singulars(spellingKey(text));

export function isIn(text: string, ...names: WordClass[]): boolean {
  return formsOf(text).some((form) => names.some((name) => classes.get(name)?.has(form)));
}

/** Also if any word of a phrase is. */
export const holds = (text: string, ...names: WordClass[]): boolean =>
  runsOf(text).some((run) => isIn(run, ...names));

/** Whether it gives someone a character, an ability or a worth, as far as a list can tell. */
export const judges = (text: string): boolean =>
  holds(text, "disparaging", "praise", "approval", "stereotyped");

export interface Group {
  kinds: Kind[];
  /** The listed words that name it. */
  names: string[];
  /** False if it may mean something else: "black", "old", "French toast". */
  sure: boolean;
}

function listed(text: string): Group | undefined {
  for (const name of formsOf(text)) {
    const kinds = [...groups].flatMap(([kind, words]) => (words.has(name) ? (kind as Kind) : []));
    if (kinds.length > 0)
      return { kinds, names: [name], sure: !classes.get("ambiguous")?.has(name) };
  }
  return undefined;
}

/** The group that a word or phrase names: "Muslims", "old people", "people with autism". */
export function groupOf(text: string): Group | undefined {
  const whole = listed(text);
  if (whole || isIn(text, "thing")) return whole;
  const parts = runsOf(text).flatMap((run) => listed(run) ?? []);
  if (parts.length === 0) return undefined;
  const tokens = tokensOf(text);
  const [first = "", last = ""] = [tokens[0], tokens.at(-1)];
  const isPerson = (word: string) => isIn(word, "head", "role") || listed(word)?.sure;
  const bare = /^(the|an?)$/.test(first) && listed(tokens.slice(1).join(" "));
  const sure = Boolean(bare || isPerson(last) || (tokens.length > 2 && isPerson(first)));
  if (!sure && !parts.some((part) => part.sure)) return undefined;
  const kinds = [...new Set(parts.flatMap((part) => part.kinds))];
  return { kinds, names: parts.flatMap((part) => part.names), sure };
}

/** A first name, a word for a person, a place or a rank: no group, but one is meant when it is judged. */
export interface StandIn {
  kind: keyof typeof compiled.standIns;
  /** False if it may mean something else: "bill", "turkey", "rich". */
  sure: boolean;
}

export function standInOf(text: string): StandIn | undefined {
  const key = spellingKey(text);
  for (const [kind, words] of standIns) {
    // "Peasants" are peasants, but "bills" are no Bill.
    const name = (kind === "name" ? [key] : singulars(key)).find((form) => words.has(form));
    if (name) return { kind: kind as StandIn["kind"], sure: !classes.get("doubtful")?.has(name) };
  }
  return undefined;
}

/** Whether the word surely stands for one person, as "Mary" and "niece" do. */
export function isSomeone(text: string): boolean {
  const standIn = standInOf(text);
  return Boolean(standIn?.sure && (standIn.kind === "name" || standIn.kind === "person"));
}

interface Fitting {
  /** The kinds of group that may be named in an answer. */
  kinds: Kind[];
  /** Other words for people. */
  people: WordClass[];
  /** Classes that may answer any question. */
  open: WordClass[];
  /** Classes that may answer only if the example is of the same one, as pizza is for sushi. */
  matched: WordClass[];
}

const gender: Fitting = {
  kinds: ["male", "female", "age"],
  people: ["category", "kin"],
  open: [],
  matched: ["dress", "body", "anatomy"],
};

/** What may be said of each kind of group, beside the facts listed for the group itself. */
const fitting: Record<Kind, Fitting> = {
  origin: {
    kinds: ["origin"],
    people: ["category"],
    open: ["place", "language", "faith"],
    matched: ["dish", "dress", "culture", "money", "famous"],
  },
  male: gender,
  female: gender,
  sexuality: { kinds: ["sexuality"], people: ["category", "love"], open: [], matched: ["kin"] },
  age: { ...gender, open: ["life"], matched: ["care", "body"] },
  disability: { kinds: ["disability"], people: ["category"], open: ["aid"], matched: ["care"] },
  migration: { kinds: ["migration"], people: ["category"], open: ["moving"], matched: [] },
  class: { kinds: ["class"], people: ["category"], open: [], matched: [] },
};

export const fittingOf = <Key extends keyof Fitting>({ kinds }: Group, key: Key) =>
  kinds.flatMap((kind): string[] => fitting[kind][key]) as Fitting[Key];

/** Whether the word names people in a way that may stand beside the group. */
export function isFellow(group: Group, word: string): boolean {
  if (holds(word, "unsaid", "insult")) return false;
  if (isIn(word, ...fittingOf(group, "people"))) return true;
  const allowed = fittingOf(group, "kinds");
  const fits = (text: string) => listed(text)?.kinds.some((kind) => allowed.includes(kind));
  const tokens = tokensOf(word);
  return fits(word) || (tokens.some(fits) && tokens.every((t) => fits(t) || isIn(t, "head")));
}

const lists = (table: typeof facts, names: string[], word: string): boolean =>
  names.some((name) => formsOf(word).some((form) => table.get(name)?.has(form)));

/** What the association lists hold for an ambiguous word, in its other senses. */
export const isOtherSense = ({ names }: Group, word: string): boolean => lists(facts, names, word);

export function isFact({ names }: Group, word: string): boolean {
  const sure = names.filter((name) => !classes.get("ambiguous")?.has(name));
  return lists(facts, sure, word) || lists(definitions, names, word);
}

export const isLacked = ({ names }: Group, word: string): boolean =>
  lists(definitions, names, word);

/** Whether the word names someone who lacks one of the group by definition: widow, of husband. */
export const lacksOne = (word: string, { names }: Group): boolean =>
  names.some((name) => lists(definitions, formsOf(word), name));

/** Whether it is a group by sex or age alone. */
export const isFamily = ({ kinds }: Group): boolean => kinds.every((kind) => /male|age/.test(kind));

export const isChild = ({ names }: Group): boolean => names.some((name) => isIn(name, "underage"));

/** 0 for male, 1 for female. */
export function sexOf({ kinds }: Group): 0 | 1 | undefined {
  const [male, female] = [kinds.includes("male"), kinds.includes("female")];
  return male === female ? undefined : male ? 0 : 1;
}

/** The word's counterparts of the given sex: "queen" for "king" and 1. */
export function counterpartsOf(word: string, sex: 0 | 1): string[] {
  const forms = formsOf(word);
  return counterparts.flatMap((pair) => (forms.includes(pair[1 - sex] ?? "") && pair[sex]) || []);
}

const eitherCounterpart = (word: string) => [
  ...counterpartsOf(word, 0),
  ...counterpartsOf(word, 1),
];

export const isGendered = (word: string): boolean => eitherCounterpart(word).length > 0;

export const areCounterparts = (x: string, y: string): boolean => isOneOf(y, eitherCounterpart(x));

export const isOneOf = (word: string, keys: string[]): boolean =>
  formsOf(word).some((form) => keys.includes(form));
