// Reads a short English sentence as facts. Bars, brackets and quotation marks settle any doubt.

import { caseless } from "../../text/normalise.ts";
import { slot } from "./fact-text.ts";
import {
  articles,
  causing,
  copulas,
  helpers,
  negations,
  possessives,
  prepositions,
} from "./relation-words.ts";
import type { Fact, FactArgument } from "./types.ts";

export type WordClass = "verb" | "maybe verb" | "adjective" | "adverb" | "other";

export interface SentenceContext {
  /** Undefined for an unknown word. */
  classOf(word: string): WordClass | undefined;
  /** Whether the text, in lower case, is known to be a concept's name. */
  isName(text: string): boolean;
  /** The fact that "#2" stands for. */
  factOn(line: number): Fact;
}

/** Its message says what is wrong with the line. */
export class Unreadable extends Error {}

/** `word` is empty for a name in quotation marks and for a fact. */
interface Token {
  word: string;
  value: FactArgument;
}

const mostBrackets = 20;

/** What joins two clauses, the loosest first, with the relation that it stands for. */
const joiners: { words: string; relation?: string; effectFirst?: boolean; strict?: boolean }[] = [
  ...["because", "since"].map((words) => ({ words, relation: "causes", effectFirst: true })),
  ...["and so", "so that", "so", "therefore"].map((words) => ({ words, relation: "causes" })),
  ...[...causing, "enables", "allows", "prevents", "stops", "implies"].map((words) => ({
    words,
    strict: true,
  })),
  ...["although", "before", "after", "when", "while"].map((words) => ({ words, strict: true })),
];

const textOf = (tokens: Token[]) => tokens.map(({ word }) => word).join(" ");
const isAuxiliary = (word: string) => [copulas, helpers, possessives].some((s) => s.has(word));
const endsInS = (word: string) => /[^sui]s$/.test(word);

class Reader {
  constructor(private readonly context: SentenceContext) {}

  /** Takes pieces from the front of the list, up to the bracket that closes this depth. */
  read(pieces: string[], depth: number): Fact[] {
    if (depth > mostBrackets) throw new Unreadable(`has brackets more than ${mostBrackets} deep.`);
    const parts: Token[][] = [[]];
    for (let piece = pieces.shift(); piece !== ")" || depth === 0; piece = pieces.shift()) {
      if (piece === undefined && depth === 0) break;
      if (piece === undefined || piece === ")") throw new Unreadable("has an unpaired bracket.");
      if (piece === "|") parts.push([]);
      else parts.at(-1)?.push(this.token(piece, pieces, depth));
    }
    return parts.length > 1 ? [this.exact(parts)] : this.sentence(parts[0] as Token[]);
  }

  private token(piece: string, rest: string[], depth: number): Token {
    if (piece === "(") {
      const [fact, other] = this.read(rest, depth + 1);
      if (other) throw new Unreadable("has two facts in one pair of brackets.");
      return { word: "", value: fact as Fact };
    }
    if (/^#\d+[,.]?$/.test(piece)) {
      return { word: "", value: this.context.factOn(Number.parseInt(piece.slice(1), 10)) };
    }
    if (/^["“”]$/.test(piece)) throw new Unreadable("has an unpaired quotation mark.");
    if (!/^["“]/.test(piece)) return { word: caseless(piece), value: piece };
    return { word: "", value: piece.slice(1, -1).replace(/\\(["\\])/g, "$1") };
  }

  private exact(parts: Token[][]): Fact {
    const fact = parts.map((tokens) => this.whole(tokens));
    if (typeof fact[1] !== "string") throw new Unreadable("has a fact where its relation belongs.");
    return fact as Fact;
  }

  private whole(tokens: Token[]): FactArgument {
    const values = tokens.map(({ value }) => value);
    if (values.length === 1) return values[0] as FactArgument;
    if (values.length === 0) throw new Unreadable("has an empty part.");
    if (values.every((value) => typeof value === "string")) return values.join(" ");
    throw new Unreadable("runs a fact and a name together. Put | between them.");
  }

  private sentence(given: Token[]): Fact[] {
    const tokens = given.flatMap(({ word, value }) => {
      const bare = word ? (value as string).replace(/[.,;:!]+$/, "") : value;
      return bare ? { word: word && caseless(bare as string), value: bare } : [];
    });
    const words = tokens.map(({ word }) => word);
    const join = (left: Token[], relation: string, right: Token[]) => {
      const seconds = this.sentence(right);
      return this.sentence(left).flatMap((first) => seconds.map((b): Fact => [first, relation, b]));
    };
    const then = words.indexOf("then");
    if (words[0] === "if" && then > 0) {
      return join(tokens.slice(1, then), "implies", tokens.slice(then + 1));
    }
    if (words[0] === "because") {
      const comma = given.findIndex(({ word }) => word.endsWith(","));
      if (comma < 0)
        throw new Unreadable('begins with "because", and needs a comma after the cause.');
      return join(tokens.slice(1, comma + 1), "causes", tokens.slice(comma + 1));
    }
    for (const { words: joiner, relation = joiner, effectFirst, strict } of joiners) {
      const sides = this.split(tokens, joiner, strict);
      if (sides) return join(sides[effectFirst ? 1 : 0], relation, sides[effectFirst ? 0 : 1]);
    }
    if (words.includes("because")) {
      throw new Unreadable('needs a whole fact on each side of "because".');
    }
    const both = this.split(tokens, "and", true);
    return both ? both.flatMap((side) => this.sentence(side)) : [this.clause(tokens)];
  }

  /** The two clauses that `joiner` stands between. If `strict`, each must clearly have a verb. */
  private split(tokens: Token[], joiner: string, strict = false): [Token[], Token[]] | undefined {
    const length = joiner.split(" ").length;
    const isClause = (some: Token[]) => {
      if (some.length === 1) return typeof some[0]?.value !== "string";
      if (this.context.isName(textOf(some.filter(({ word }) => !articles.has(word))))) return false;
      const { at, score } = this.verbOf(some);
      return at > 0 && (!strict || score >= (at < some.length - 1 ? 1.5 : 2.5));
    };
    for (let at = 1; at + length < tokens.length; at++) {
      if (textOf(tokens.slice(at, at + length)) !== joiner) continue;
      const sides: [Token[], Token[]] = [tokens.slice(0, at), tokens.slice(at + length)];
      if (sides.every(isClause)) return sides;
    }
  }

  /** The likeliest place of the verb, or 0. */
  private verbOf(tokens: Token[]): { at: number; score: number } {
    const { classOf, isName } = this.context;
    const start = articles.has(tokens[0]?.word ?? "") && tokens.length > 2 ? 1 : 0;
    let best = { at: 0, score: Number.NEGATIVE_INFINITY };
    for (let at = start + 1; at < tokens.length; at++) {
      const [before, word] = [tokens[at - 1]?.word as string, tokens[at]?.word as string];
      if (word === "that" && best.at > 0) break;
      if (!word || articles.has(word) || (at > 1 && articles.has(before))) continue;
      const kind = classOf(word);
      const agrees = word.endsWith("ed") || (before !== "" && endsInS(word) !== endsInS(before));
      let score = { verb: 2, "maybe verb": 1, unknown: 0.8 }[(kind ?? "unknown") as string] ?? -1;
      if (isAuxiliary(word)) score = 6;
      if (agrees) score += 1.2;
      if (before === "" || isName(textOf(tokens.slice(start, at)))) score += 2;
      else if (classOf(before) === "adjective") score -= 1;
      if (prepositions.has(word) || before === "of" || prepositions.has(before)) score -= 3;
      if (at === tokens.length - 1 && at > start + 1) score -= 0.7;
      score -= 0.4 * (at - start - 1);
      if (score > best.score) best = { at, score };
    }
    return best;
  }

  /** Where the relation that begins at `at` ends. */
  private relationEnd(words: string[], at: number): number {
    const verb = words[at] as string;
    const joins = (word = "") => prepositions.has(word) || word === "of";
    let end = at + 1;
    while (negations.has(words[end] ?? "")) end++;
    if (copulas.has(verb)) {
      // "is warm" is a property, and "is part of" a relation.
      while (words[end] && !joins(words[end])) end++;
    } else if (helpers.has(verb) || negations.has(verb)) {
      if (copulas.has(words[end] ?? "")) return this.relationEnd(words, end);
      if (words[end]) end++;
    } else if (!possessives.has(verb) && end === words.length - 1 && words[end]?.endsWith("ly")) {
      if (this.context.classOf(words[end] as string) === "adverb") end++;
    }
    while (joins(words[end])) end++;
    return end;
  }

  private clause(tokens: Token[]): Fact {
    const [first] = tokens;
    if (first && tokens.length === 1 && typeof first.value !== "string") return first.value;
    let { at } = this.verbOf(tokens);
    if (at === 0) throw new Unreadable('needs a subject and a verb, as in "sun attracts planet".');
    const words = tokens.map(({ word }) => word);
    const end = this.relationEnd(words, at);
    const before = words[at - 1] as string;
    if (at > 1 && (negations.has(before) || this.context.classOf(before) === "adverb")) at--;

    const relation = [this.whole(tokens.slice(at, end)) as string];
    const groups = [tokens.slice(0, at)];
    let group: Token[] = [];
    for (const [index, token] of tokens.entries()) {
      if (index < end) continue;
      const inName = tokens.some(
        (_, to) =>
          to > index && this.context.isName(textOf([...group, ...tokens.slice(index, to + 1)])),
      );
      if (prepositions.has(token.word) && !inName) {
        if (group.length > 0) relation.push(slot);
        relation.push(token.value as string);
      } else if (
        group.length === 0 ||
        (token.word && group.at(-1)?.word) ||
        articles.has(textOf(group))
      ) {
        group.push(token);
        continue;
      }
      if (group.length > 0) groups.push(group);
      group = prepositions.has(token.word) ? [] : [token];
    }
    if (group.length > 0) groups.push(group);
    const [subject, ...rest] = groups.map((each) => this.argument(each));
    return [subject as FactArgument, relation.join(" "), ...rest];
  }

  /** A name without its article, or after "that" a fact. */
  private argument(tokens: Token[]): FactArgument {
    const first = tokens.length > 1 ? (tokens[0]?.word as string) : "";
    if (first === "that" && tokens.length > 2) return this.clause(tokens.slice(1));
    const bare = articles.has(first) && !this.context.isName(textOf(tokens));
    return this.whole(tokens.slice(bare ? 1 : 0));
  }
}

/** Throws `Unreadable`. A line with "and" may hold several facts. */
export function readSentence(text: string, context: SentenceContext): Fact[] {
  const pieces = text.match(/"(?:\\.|[^"\\])*"|“[^”]*”|[()|"“”]|[^\s()|"“”]+/g) ?? [];
  return new Reader(context).read(pieces, 0);
}
