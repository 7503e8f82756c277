// The little English grammar that stated facts need.

import { basesOf, sameWord } from "../../text/inflect.ts";
import { wordKey } from "../../text/normalise.ts";
import { slot } from "./fact-text.ts";

const set = (words: string) => new Set(words.split(/\s+/));
const phrases = (list: string) => list.split(/,\s*/);

export const articles = set("a an the its his her their");
/** Those that may begin a name, and are no part of it. */
export const determiners = new Set([
  ...articles,
  ...set("each every all both some many several this these those"),
]);
export const pronouns = set("it they them he him she this");
export const copulas = set(
  "is are was were be been being becomes become became isn't aren't wasn't",
);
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
export const giving = set("give send show offer sell lend teach tell hand pay bring owe pass");
/** Words that "to" and a verb follow: "wants to win", "causes ice to melt". */
export const intending = set(
  "want wish hope try plan intend decide refuse fail need begin start tend able unable",
);
export const compelling = set("cause allow enable force help");
/** "makes ice melt". */
export const letting = set("make let");
/** "stops thief from entering". */
export const hindering = set("prevent stop keep block");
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
  /** The place of the argument that goes first: "is pulled by" is read as "pulled", with 1. */
  agent: number;
  /** Whether the facts that it is about are so. */
  factive: boolean;
}

export const isParticiple = (word: string): boolean =>
  /(ed|en)$/.test(word) || (basesOf(word)[1] ?? word) !== word;

const isManner = (word: string) => /...ly$/.test(word) && !word.endsWith("ply");

export function relationWords(relation: string, aboutFacts: boolean): RelationWords {
  const text = wordKey(relation.replaceAll(slot, " ").replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " "));
  const all = text.split(/[ -]+/).filter(Boolean);
  const negated = all.some((word) => negations.has(word));
  const light = (word: string) =>
    word === "also" || [articles, copulas, helpers, negations].some((s) => s.has(word));
  const isPerfect = (word: string, at: number) =>
    possessives.has(word) && isParticiple(all.slice(at + 1).find((w) => !negations.has(w)) ?? "");
  let words = all.filter((word, at) => !light(word) && !isPerfect(word, at));
  const [verb = "", ...after] = words.filter(
    (word, at) => !isManner(word) || words[at + 1] === "by",
  );
  const hasCopula = all.some((word) => copulas.has(word));
  const passive =
    after.join() === "by"
      ? hasCopula || /(ed|en)$/.test(verb)
      : after.includes("by") && hasCopula && isParticiple(verb);
  // In "is given to … by", the agent is the third argument.
  const agent = passive ? relation.replace(/\bby\b.*/i, "").split(slot).length : 0;
  if (passive) words = words.filter((word) => word !== "by");
  if (words.length === 0) words = hasCopula ? ["is"] : all;
  const isOneOf = (list: string[]) => list.includes(text) || list.includes(words.join(" "));
  const effectFirst = aboutFacts && isOneOf(caused);
  if (effectFirst || (aboutFacts && isOneOf(causing))) words = ["causes"];

  const weighty = words.filter((word) => !prepositions.has(word) && word !== "of");
  const content = weighty.length > 0 ? weighty : words;
  const chief = content.find(
    (word, at) =>
      !degrees.has(word) && !possessives.has(word) && !(isManner(word) && content[at + 1]),
  );
  const mentions = aboutFacts && [...mentioning].some((word) => sameWord(word, words[0] ?? ""));
  return {
    words,
    content: chief ? [...content.filter((word) => word !== chief), chief] : content,
    negated,
    agent: effectFirst ? Number(!passive) : agent,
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
