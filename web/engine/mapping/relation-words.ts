// The little English grammar that stated facts need.

import { sameWord } from "../../text/inflect.ts";
import { wordKey } from "../../text/normalise.ts";
import { slot } from "./fact-text.ts";

const set = (words: string) => new Set(words.split(/\s+/));
const phrases = (list: string) => list.split(/,\s*/);

export const articles = set("a an the its his her their");
export const copulas = set("is are was were be been becomes become became isn't aren't wasn't");
export const helpers = set(`does do did can could will would must may might should cannot can't
  doesn't don't didn't won't`);
export const possessives = set("has have had");
export const negations = set(
  "not never cannot can't doesn't don't didn't won't isn't aren't wasn't",
);
/** "of" is not among them, as it mostly joins the words of one name. */
export const prepositions = set(`about above across after against along among around as at away
  before behind below beside between by down for from in inside into near off on onto out outside
  over past than through to toward towards under up upon with within without`);
const degrees = set("more less most very much");

export const causing = phrases(`causes, cause, caused, leads to, lead to, led to, results in,
  resulted in, brings about, gives rise to, produces, triggers, makes, so, therefore, explains,
  is why, is the reason for, is the cause of`);
export const caused = phrases(`because, because of, since, results from, follows from, is due to,
  stems from, comes from, arises from, is a result of`);
/** What they join is only mentioned, and may not be so. */
const mentioning = set(`prevent stop block hinder inhibit avert forbid want wish hope fear believe
  think expect plan try intend deny doubt pretend claim imply if unless or`);

export interface RelationWords {
  /** Without auxiliaries and articles. */
  words: string[];
  /** Those that carry its meaning, the chief one last. */
  content: string[];
  negated: boolean;
  /** Its first two arguments are to be exchanged: "is pulled by" is read as "pulled". */
  reversed: boolean;
  /** Whether the facts that it is about are so. */
  factive: boolean;
}

export function relationWords(relation: string, aboutFacts: boolean): RelationWords {
  const text = wordKey(relation.replaceAll(slot, " ").replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " "));
  const all = text.split(/[ -]+/).filter(Boolean);
  const negated = all.some((word) => negations.has(word));
  const light = (word: string) => [articles, copulas, helpers, negations].some((s) => s.has(word));
  let words = all.filter((word) => !light(word));
  const participle = /(ed|en)$/.test(words[0] ?? "") || all.some((word) => copulas.has(word));
  const passive = words.length === 2 && words[1] === "by" && participle;
  if (passive) words.pop();
  if (words.length === 0) words = all.some((word) => copulas.has(word)) ? ["is"] : all;
  const isOneOf = (list: string[]) => list.includes(text) || list.includes(words.join(" "));
  const effectFirst = aboutFacts && isOneOf(caused);
  if (effectFirst || (aboutFacts && isOneOf(causing))) words = ["causes"];

  const weighty = words.filter((word) => !prepositions.has(word) && word !== "of");
  const content = weighty.length > 0 ? weighty : words;
  const chief = content.find((word) => !degrees.has(word) && !possessives.has(word));
  const mentions = aboutFacts && [...mentioning].some((word) => sameWord(word, words[0] ?? ""));
  return {
    words,
    content: chief ? [...content.filter((word) => word !== chief), chief] : content,
    negated,
    reversed: passive !== effectFirst,
    factive: !negated && !mentions,
  };
}

/** Whether two relations are the same but for inflection and negation. */
export const sameRelation = ({ words }: RelationWords, other: RelationWords): boolean =>
  words.length === other.words.length &&
  words.every((word, at) => {
    const there = other.words[at] as string;
    return word === there || (word[0] === there[0] && sameWord(word, there));
  });
