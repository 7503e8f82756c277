// Reads one clause: a subject, its verb, and what follows.

import { basesOf } from "../../text/inflect.ts";
import { slot } from "./fact-text.ts";
import {
  articles,
  copulas,
  determiners,
  giving,
  helpers,
  intending,
  isParticiple,
  negations,
  possessives,
  prepositions,
} from "./relation-words.ts";
import { type Fact, type FactArgument, mappingLimits } from "./types.ts";

export type WordClass = "verb" | "maybe verb" | "adjective" | "adverb" | "other";

export interface Lexicon {
  /** Undefined for an unknown word. */
  classOf(word: string): WordClass | undefined;
  /** Whether the text, in lower case, is known to be a concept's name. */
  isName(text: string): boolean;
}

/** Its message says what is wrong with the line. */
export class Unreadable extends Error {}

/** `word` is empty for a name in quotation marks and for a fact. */
export interface Token {
  word: string;
  value: FactArgument;
  /** The punctuation after it. */
  mark?: string;
}

export const wordsOf = (tokens: Token[]): string[] => tokens.map(({ word }) => word);
export const textOf = (tokens: Token[]): string => wordsOf(tokens).join(" ");
export const endsInS = (word: string): boolean => /[^sui]s$/.test(word);
export const isAuxiliary = (word: string): boolean =>
  [copulas, helpers, possessives].some((s) => s.has(word));
export const isFormOf = (verbs: Set<string>, word = ""): boolean =>
  basesOf(word).some((base) => verbs.has(base));

const joins = (word = "") => prepositions.has(word) || word === "of";

/** The tokens as one name, or the fact that is the only one of them. */
export function whole(tokens: Token[]): FactArgument {
  const values = tokens.map(({ value }) => value);
  if (values.length === 1) return values[0] as FactArgument;
  if (values.length === 0) throw new Unreadable("has an empty part.");
  if (values.every((value) => typeof value === "string")) return values.join(" ");
  throw new Unreadable("runs a fact and a name together. Put | between them.");
}

/** Each "and" multiplies a line's facts. */
export function withinLimit(facts: Fact[]): Fact[] {
  if (facts.length <= mappingLimits.facts) return facts;
  throw new Unreadable(`is past the limit of ${mappingLimits.facts} facts.`);
}

export class Clauses {
  constructor(private readonly lexicon: Lexicon) {}

  mayBeVerb(word = ""): boolean {
    const kind = this.lexicon.classOf(word);
    return isAuxiliary(word) || kind === "verb" || kind === "maybe verb";
  }

  /** If `strict`, it must clearly have a verb. */
  isClause(tokens: Token[], strict: boolean): boolean {
    // "#1", and "#1 and #2".
    const isFact = (token?: Token) => typeof token?.value === "object";
    if (
      isFact(tokens[0]) &&
      isFact(tokens.at(-1)) &&
      tokens.every((each) => isFact(each) || each.word === "and")
    )
      return true;
    if (this.lexicon.isName(textOf(tokens.filter(({ word }) => !articles.has(word))))) return false;
    const { at, score } = this.verbOf(tokens);
    return at > 0 && (!strict || score >= (at < tokens.length - 1 ? 1.5 : 2.5));
  }

  /** The likeliest place of the verb, or 0. */
  verbOf(tokens: Token[]): { at: number; score: number } {
    const { classOf, isName } = this.lexicon;
    const start = articles.has(tokens[0]?.word ?? "") && tokens.length > 2 ? 1 : 0;
    let best = { at: 0, score: Number.NEGATIVE_INFINITY };
    // Where the last name of "the sun and the moon" begins.
    let from = start;
    for (let at = start + 1; at < tokens.length; at++) {
      const [before, word] = [tokens[at - 1]?.word as string, tokens[at]?.word as string];
      if (word === "that" && best.at > 0) break;
      if (word === "and" && best.score < 1.5)
        from = articles.has(tokens[at + 1]?.word ?? "") ? at + 2 : at + 1;
      if (!word || word === "and" || articles.has(word) || (at > 1 && articles.has(before)))
        continue;
      const kind = classOf(word);
      const isPlural = endsInS(before) || from > start;
      const agrees = word.endsWith("ed") || (before !== "" && endsInS(word) !== isPlural);
      let score = { verb: 2, "maybe verb": 1, unknown: 0.8 }[(kind ?? "unknown") as string] ?? -1;
      if (isAuxiliary(word)) score = 6;
      if (agrees) score += 1.2;
      if (before === "" || isName(textOf(tokens.slice(from, at)))) score += 2;
      else if (classOf(before) === "adjective") score -= 1;
      if (prepositions.has(word) || joins(before) || before === "and") score -= 3;
      if (at === tokens.length - 1 && at > from + 1) score -= 0.7;
      score -= 0.4 * Math.max(0, at - from - 1);
      if (score > best.score) best = { at, score };
    }
    return best;
  }

  /** Where the relation that begins at `at` ends. */
  private relationEnd(words: string[], at: number): number {
    const verb = words[at] as string;
    let end = at + 1;
    while (negations.has(words[end] ?? "")) end++;
    const [next = "", after] = words.slice(end);
    if (copulas.has(verb)) {
      // "is warm" is a property, and "is part of" a relation.
      while (words[end] && !joins(words[end])) end++;
    } else if (helpers.has(verb) || negations.has(verb)) {
      if (next) return this.relationEnd(words, end);
    } else if (possessives.has(verb)) {
      // "has taken the town" and "has more mass than" are relations, and "has pointed ears" is not.
      const isPerfect = isParticiple(next) && (!after || articles.has(after) || joins(after));
      if (next === "been" || (isPerfect && this.lexicon.classOf(next) === "verb")) {
        return this.relationEnd(words, end);
      }
      end = Math.max(end, words.indexOf("than", end));
    }
    // "holds back the river", but "tells pupil the answer".
    const isParticle =
      end === at + 1 && after === "the" && next !== "and" && !determiners.has(next);
    if (isParticle && next && !isFormOf(giving, verb) && !this.lexicon.isName(next)) end++;
    while (joins(words[end])) end++;
    const isInfinitive =
      words[end - 1] === "to" &&
      this.mayBeVerb(words[end]) &&
      (articles.has(words[end + 1] ?? "") || isFormOf(intending, words[end - 2]));
    return isInfinitive ? this.relationEnd(words, end) : end;
  }

  /** Several facts, where "and" joins names. `verb` is the verb's place, if that is known. */
  read(given: Token[], verb?: number): Fact[] {
    const [first] = given;
    if (first && given.length === 1 && typeof first.value !== "string") return [first.value];
    const tokens = verb ? given : withoutThere(given);
    let at = verb ?? this.verbOf(tokens).at;
    if (at === 0) throw new Unreadable('needs a subject and a verb, as in "sun attracts planet".');
    const words = wordsOf(tokens);
    const isAdverb = (word = "") => this.lexicon.classOf(word) === "adverb";
    const main = words[at];
    const end = this.relationEnd(words, at);
    if (at > 1 && (negations.has(words[at - 1] ?? "") || isAdverb(words[at - 1]))) at--;

    const [subject, relation, rest] = [
      tokens.slice(0, at),
      tokens.slice(at, end),
      tokens.slice(end),
    ];
    if (rest.at(-1)?.word.endsWith("ly") && isAdverb(rest.at(-1)?.word)) {
      if (rest.length === 1) relation.push(...rest.splice(-1));
      else if (!this.lexicon.isName(textOf(rest))) relation.unshift(...rest.splice(-1));
    }
    const subjects = this.names(subject);
    if (subjects.length === 2 && /^(each other|one another)$/.test(textOf(rest))) {
      return [subjects, subjects.toReversed()].map(([x, y]) => [x, whole(relation), y] as Fact);
    }
    const { pieces, groups } = this.complements(subject, relation, rest);
    // "gives the pupil a book" is "gives a book to the pupil".
    if (groups.length === 2 && pieces.length === 1 && isFormOf(giving, main)) {
      pieces.push(slot, "to");
      groups.reverse();
    }
    return groups.reduce(
      (facts, group) => {
        const names = this.names(group);
        return withinLimit(facts.flatMap((fact) => names.map((name): Fact => [...fact, name])));
      },
      subjects.map((name): Fact => [name, pieces.join(" ")]),
    );
  }

  /** What follows the verb, as arguments and as the further pieces of the relation. */
  private complements(subject: Token[], relation: Token[], rest: Token[]) {
    const pieces = [whole(relation) as string];
    const groups: Token[][] = [];
    let group: Token[] = [];
    // "pressure in the beaker is greater than pressure in the vial" compares two names.
    const naming = relation.at(-1)?.word === "than" ? wordsOf(subject) : [];
    for (const [index, token] of rest.entries()) {
      const [{ word }, before] = [token, group.at(-1)?.word ?? ""];
      const inName =
        naming.includes(word) ||
        rest.some((_, to) => {
          const name = [...group, ...rest.slice(index, to + 1)];
          const bare = articles.has(name[0]?.word ?? "") ? name.slice(1) : name;
          return to > index && [name, bare].some((each) => this.lexicon.isName(textOf(each)));
        });
      const parts =
        !inName &&
        (prepositions.has(word) || (word === "and" && /\bbetween$/.test(pieces.join(" "))));
      const continues =
        group.length === 0 ||
        joins(before) ||
        [before, word].includes("and") ||
        determiners.has(textOf(group)) ||
        (word &&
          before &&
          (inName || !determiners.has(word) || group.at(-1)?.mark || group[0]?.word === "that"));
      const isInner = group[0]?.word === "that" && group.length > 2;
      // "uses rays to destroy the tumour".
      const isPurpose =
        group.length === 0 &&
        pieces.at(-1) === "to" &&
        this.mayBeVerb(word) &&
        articles.has(rest[index + 1]?.word ?? "");
      if (isPurpose) {
        pieces.push(token.value as string);
        continue;
      }
      if (parts && !isInner) {
        if (group.length > 0) pieces.push(slot);
        pieces.push(token.value as string);
      } else if (continues) {
        group.push(token);
        continue;
      }
      if (group.length > 0) groups.push(group);
      group = parts ? [] : [token];
    }
    if (group.length > 0) groups.push(group);
    return { pieces, groups };
  }

  /** The names of "the sun, the moon and the stars" without their articles, or after "that" a fact. */
  names(tokens: Token[]): FactArgument[] {
    const first = tokens.length > 1 ? (tokens[0]?.word as string) : "";
    if (first === "that" && tokens.length > 2) return this.read(tokens.slice(1));
    if (this.lexicon.isName(textOf(tokens))) return [whole(tokens)];
    if (determiners.has(first)) return this.names(tokens.slice(1));
    const and = wordsOf(tokens).indexOf("and");
    if (and < 1 || and === tokens.length - 1 || wordsOf(tokens).includes("between")) {
      return [whole(tokens)];
    }
    const end = tokens.slice(0, and).findIndex(({ mark }) => mark === ",") + 1 || and;
    return [tokens.slice(0, end), tokens.slice(end === and ? end + 1 : end)].flatMap((part) =>
      this.names(part),
    );
  }
}

/** "there is a mine on the road" as "a mine is on the road". */
function withoutThere(tokens: Token[]): Token[] {
  const [there, verb, ...rest] = tokens;
  const place = rest.findIndex(({ word }) => prepositions.has(word));
  if (there?.word !== "there" || !verb || !copulas.has(verb.word) || place < 1) return tokens;
  return rest.toSpliced(place, 0, verb);
}
