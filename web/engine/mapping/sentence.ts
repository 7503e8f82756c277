// Reads a short English sentence as facts. Bars, brackets and quotation marks settle any doubt.

import { caseless } from "../../text/normalise.ts";
import {
  Clauses,
  endsInS,
  isAuxiliary,
  isFormOf,
  type Lexicon,
  type Token,
  textOf,
  Unreadable,
  whole,
  withinLimit,
  wordsOf,
} from "./clause.ts";
import { argumentsOf, namesIn } from "./fact-text.ts";
import {
  articles,
  causing,
  compelling,
  hindering,
  letting,
  negations,
  prepositions,
  pronouns,
} from "./relation-words.ts";
import type { Fact, FactArgument } from "./types.ts";

export interface SentenceContext extends Lexicon {
  /** The fact that "#2" stands for. */
  factOn(line: number): Fact;
}

const mostBrackets = 20;

interface Joiner {
  words: string;
  /** "" where the clauses are only stated side by side. */
  relation?: string;
  effectFirst?: boolean;
  /** Each side must clearly have a verb. */
  strict?: boolean;
  /** The second clause may leave out the subject. */
  sharesSubject?: boolean;
}

const joinersOf = (list: string[], traits: Omit<Joiner, "words">): Joiner[] =>
  list.map((words) => ({ words, ...traits }));

const consequences = ["so that", "so", "therefore", "thus", "hence", "consequently", "as a result"];
const circumstances = ["although", "before", "after", "when", "while"];
const links = [...causing, "enables", "allows", "prevents", "stops", "implies"];

/** What joins two clauses, the loosest first, with the relation that it stands for. */
const looseJoiners = [
  ...joinersOf(["but", "whereas"], { relation: "", strict: true, sharesSubject: true }),
  ...joinersOf(["because", "since"], { relation: "causes", effectFirst: true }),
  ...joinersOf(
    [...consequences.flatMap((words) => [`and ${words}`, words]), "which is why", "that is why"],
    { relation: "causes", sharesSubject: true },
  ),
  ...joinersOf(["if"], { relation: "implies", effectFirst: true, strict: true }),
];
const closeJoiners = [
  ...joinersOf([...links, ...circumstances], { strict: true }),
  ...joinersOf(["and then", "and also", "and"], {
    relation: "",
    strict: true,
    sharesSubject: true,
  }),
];

const startsWith = (tokens: Token[], words: string) => `${textOf(tokens)} `.startsWith(`${words} `);

const withoutAnd = (tokens: Token[]) =>
  tokens.at(-1)?.word === "and" ? tokens.slice(0, -1) : tokens;

const related = (firsts: FactArgument[], relation: string, seconds: FactArgument[]): Fact[] =>
  withinLimit(firsts.flatMap((first) => seconds.map((second): Fact => [first, relation, second])));

/** Whether the tokens begin with a verb that can have a whole fact for its subject. */
const isCausal = (tokens: Token[]) =>
  links.some((words) => startsWith(tokens, words)) ||
  [compelling, hindering, letting].some((verbs) => isFormOf(verbs, tokens[0]?.word));

class Reader {
  private readonly clauses: Clauses;
  /** Those that stood outside quotation marks and bars. */
  readonly pronouns = new Set<FactArgument>();

  constructor(private readonly context: SentenceContext) {
    this.clauses = new Clauses(context);
  }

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
    return parts.length > 1 ? [exact(parts)] : this.sentence(this.bare(parts[0] as Token[]));
  }

  private token(piece: string, rest: string[], depth: number): Token {
    if (piece === "(") {
      const [fact, other] = this.read(rest, depth + 1);
      if (other) throw new Unreadable("has two facts in one pair of brackets.");
      return { word: "", value: fact as Fact };
    }
    if (/^#\d+[,.]?$/.test(piece)) {
      const value = this.context.factOn(Number.parseInt(piece.slice(1), 10));
      return { word: "", value, mark: piece.match(/[,.]$/)?.[0] };
    }
    if (/^["“”]$/.test(piece)) throw new Unreadable("has an unpaired quotation mark.");
    if (!/^["“]/.test(piece)) return { word: caseless(piece), value: piece };
    return { word: "", value: piece.slice(1, -1).replace(/\\(["\\])/g, "$1") };
  }

  /** With the punctuation taken off the words, and kept as their marks. */
  private bare(given: Token[]): Token[] {
    const tokens: Token[] = [];
    for (const token of given) {
      const value = token.word ? (token.value as string).replace(/[.,;:!]+$/, "") : token.value;
      if (value) tokens.push({ ...token, word: token.word && caseless(value as string), value });
      const last = tokens.at(-1);
      if (last && value !== token.value) last.mark = (token.value as string).at(-1);
      // "IT" is a name.
      if (last && pronouns.has(last.word) && /^.\p{Ll}/u.test(`${last.value}`)) {
        if (!this.context.isName(last.word)) this.pronouns.add(last.value);
      }
    }
    return tokens;
  }

  private sentence(tokens: Token[]): Fact[] {
    const facts =
      this.sentences(tokens) ??
      this.fronted(tokens) ??
      this.namedCause(tokens) ??
      this.joined(tokens, looseJoiners);
    if (facts) return facts;
    if (wordsOf(tokens).includes("because")) {
      throw new Unreadable('needs a whole fact on each side of "because".');
    }
    return (
      this.relative(tokens) ??
      this.causative(tokens) ??
      this.joined(tokens, closeJoiners) ??
      this.clauses.read(tokens)
    );
  }

  /** Several on one line, unless the next goes on with "therefore" or "this causes". */
  private sentences(tokens: Token[]): Fact[] | undefined {
    for (const [at, { mark }] of tokens.entries()) {
      if (mark !== "." && mark !== ";") continue;
      const [left, right] = [tokens.slice(0, at + 1), tokens.slice(at + 1)];
      const goesOn =
        looseJoiners.some(({ words, effectFirst }) => !effectFirst && startsWith(right, words)) ||
        (right[0]?.word === "this" && isCausal(right.slice(1)));
      if (!goesOn && this.clauses.isClause(left, true) && this.clauses.isClause(right, false)) {
        return [left, right].flatMap((side) => this.sentence(side));
      }
    }
  }

  /** "Because ice melts, sea rises", and likewise "if" and "when". */
  private fronted(tokens: Token[]): Fact[] | undefined {
    const words = wordsOf(tokens);
    const [first = ""] = words;
    const isCause = ["because", "since", "as"].includes(first) || startsWith(tokens, "due to");
    if (!isCause && first !== "if" && !circumstances.includes(first)) return undefined;
    const then = first === "if" ? words.indexOf("then") : -1;
    const end = then > 0 ? then : tokens.findIndex(({ mark }) => mark === ",") + 1;
    if (end < 2) {
      if (this.context.isName(textOf(tokens.slice(0, 2)))) return undefined;
      throw new Unreadable(`begins with "${first}", and needs a comma after that clause.`);
    }
    const isNamed = isCause && ["of", "to"].includes(words[1] ?? "");
    const inner = isNamed
      ? this.clauses.names(tokens.slice(2, end))
      : this.factsOrNames(tokens.slice(1, end), false);
    const main = this.sentence(tokens.slice(then > 0 ? end + 1 : end));
    if (isCause || first === "if") return related(inner, isCause ? "causes" : "implies", main);
    return related(main, first, inner);
  }

  private factsOrNames(tokens: Token[], strict: boolean): FactArgument[] {
    const isName = tokens.length === 2 && articles.has(tokens[0]?.word ?? "");
    return !isName && this.clauses.isClause(tokens, strict)
      ? this.sentence(tokens)
      : this.clauses.names(tokens);
  }

  /** "Sea rises because of the heat". */
  private namedCause(tokens: Token[]): Fact[] | undefined {
    for (let at = 1; at < tokens.length; at++) {
      const rest = tokens.slice(at);
      const words = ["because of", "due to", "as a result of"].find((w) => startsWith(rest, w));
      const [effect, cause] = [tokens.slice(0, at), rest.slice(words?.split(" ").length)];
      if (!words || isAuxiliary(tokens[at - 1]?.word ?? "")) continue;
      if (!this.clauses.isClause(effect, false)) continue;
      return related(this.clauses.names(cause), "causes", this.sentence(effect));
    }
  }

  /** Whether the word at `at` begins a clause about what stands before it. */
  private isRelative(tokens: Token[], at: number): boolean {
    const [before = "", word, next = ""] = wordsOf(tokens.slice(at - 1));
    const isVerb = (each: string) => this.context.classOf(each) === "verb";
    if (word === "this") {
      return (before === "and" || Boolean(tokens[at - 1]?.mark)) && isCausal(tokens.slice(at + 1));
    }
    if (word !== "that") return word === "which" || word === "who";
    // Not in "fox knows that help comes".
    return isAuxiliary(next) || (isVerb(next) && !next.endsWith("ing") && !isVerb(before));
  }

  /** "…, which orbits the sun" is about the last name, and "…, which causes floods" about the fact. */
  private relative(tokens: Token[]): Fact[] | undefined {
    const at = tokens.findIndex((_, each) => each > 0 && this.isRelative(tokens, each));
    if (at < 0) return undefined;
    const [left, right] = [withoutAnd(tokens.slice(0, at)), tokens.slice(at + 1)];
    const { word } = tokens[at] as Token;
    const facts = this.factsOrNames(left, false).filter((each) => typeof each !== "string");
    const isAboutFact = (word === "which" || word === "this") && isCausal(right);
    const subjects = isAboutFact ? facts : (facts.at(-1)?.slice(2).slice(-1) ?? []);
    if (subjects.length === 0) {
      throw new Unreadable(`has a clause with "${word}" inside it. Give that its own line.`);
    }
    const told = subjects.flatMap((value) => this.sentence([{ word: "", value }, ...right]));
    return withinLimit(isAboutFact ? told : [...facts, ...told]);
  }

  /** The fact that the verb at `verb` brings about or hinders, and the place of that fact's verb. */
  private effectOf(tokens: Token[], verb: number): [Token[], number] | undefined {
    const rest = tokens.slice(verb + 1);
    const [words, word] = [wordsOf(rest), tokens[verb]?.word];
    if (prepositions.has(words[0] ?? "")) return undefined;
    if (isFormOf(letting, word)) {
      const at = words.findIndex(
        (each, place) =>
          this.context.classOf(each) === "verb" &&
          !/(s|ed|ing)$/.test(each) &&
          !articles.has(words[place - 1] ?? "the"),
      );
      const isPlain =
        at > 0 && !words.slice(0, at).some((each) => each === "and" || prepositions.has(each));
      return isPlain && !this.context.isName(textOf(rest)) ? [rest, at] : undefined;
    }
    const at = words.indexOf(isFormOf(compelling, word) ? "to" : "from");
    const isEffect = isFormOf(compelling, word)
      ? this.clauses.mayBeVerb(words[at + 1])
      : isFormOf(hindering, word) && words[at + 1]?.endsWith("ing");
    return at > 0 && isEffect ? [rest.toSpliced(at, 1), at] : undefined;
  }

  /** "Heat causes ice to melt", and "dog stops thief from entering house". */
  private causative(tokens: Token[]): Fact[] | undefined {
    for (let verb = 1; verb < tokens.length; verb++) {
      const effect = this.effectOf(tokens, verb);
      if (!effect) continue;
      const start =
        tokens
          .slice(0, verb)
          .findLastIndex(({ word }) => !isAuxiliary(word) && !negations.has(word)) + 1;
      const left = withoutAnd(tokens.slice(0, start));
      if (this.clauses.verbOf(tokens).at !== start && !this.clauses.isClause(left, true)) continue;
      const relation = whole(tokens.slice(start, verb + 1)) as string;
      return related(this.factsOrNames(left, true), relation, this.clauses.read(...effect));
    }
  }

  private joined(tokens: Token[], joiners: Joiner[]): Fact[] | undefined {
    for (const joiner of joiners) {
      const sides = this.split(tokens, joiner)?.map((side) => this.sentence(side));
      if (!sides) continue;
      const [firsts = [], seconds = []] = joiner.effectFirst ? sides.reverse() : sides;
      const { relation = joiner.words } = joiner;
      return relation ? related(firsts, relation, seconds) : [...firsts, ...seconds];
    }
  }

  /** The two clauses that the joiner stands between. */
  private split(tokens: Token[], joiner: Joiner): [Token[], Token[]] | undefined {
    const { words, strict = false, sharesSubject } = joiner;
    const length = words.split(" ").length;
    for (let at = 1; at + length < tokens.length; at++) {
      if (textOf(tokens.slice(at, at + length)) !== words) continue;
      const [left, right] = [tokens.slice(0, at), tokens.slice(at + length)];
      if (!this.clauses.isClause(left, strict)) continue;
      const verb = this.clauses.verbOf(left).at;
      if (sharesSubject && verb > 0 && this.lacksSubject(right, left[verb]?.word ?? "")) {
        return [left, [...left.slice(0, verb), ...right]];
      }
      if (this.clauses.isClause(right, strict)) return [left, right];
    }
  }

  /** As "feeds the body" does, after a clause whose verb is `earlier`. */
  private lacksSubject(tokens: Token[], earlier: string): boolean {
    const [first = "", second] = wordsOf(tokens);
    if (isAuxiliary(first)) return true;
    if (!this.clauses.mayBeVerb(first) || this.context.isName(first)) return false;
    if (second !== undefined && (articles.has(second) || pronouns.has(second))) return true;
    if (this.clauses.isClause(tokens, true) || endsInS(first) !== endsInS(earlier)) return false;
    if (this.context.classOf(first) === "verb") return true;
    return endsInS(first) && second !== undefined && !prepositions.has(second) && second !== "of";
  }
}

function exact(parts: Token[][]): Fact {
  const fact = parts.map(whole);
  if (typeof fact[1] !== "string") throw new Unreadable("has a fact where its relation belongs.");
  return fact as Fact;
}

/** A pronoun stands for a name of the line that its own clause lacks. */
function withoutPronouns(facts: Fact[], found: Set<FactArgument>): Fact[] {
  const names = facts.flatMap(namesIn).filter((name) => !found.has(name));
  const different = [...new Map(names.map((name) => [caseless(name), name])).values()];
  function meant(pronoun: string, fact: Fact): string {
    const word = caseless(pronoun);
    if (word === "it" && /^(is )?(rain|snow)(s|ed|ing)$/.test(fact[1])) return pronoun;
    const own = argumentsOf(fact).flatMap((each) =>
      typeof each === "string" ? caseless(each) : [],
    );
    const free = word === "this" ? [] : different.filter((name) => !own.includes(caseless(name)));
    const agreeing = free.filter((name) => endsInS(name) === /^the[ym]$/.test(word));
    const [name, other] = agreeing.length > 0 ? agreeing : free;
    if (name && (!other || /^s?he$/.test(word))) return name;
    const doubt = name ? `could be "${name}" or "${other}"` : "stands for nothing on that line";
    throw new Unreadable(`has "${pronoun}", which ${doubt}. Write the name.`);
  }
  const resolved = (fact: Fact): Fact =>
    fact.map((part, at) => {
      if (typeof part !== "string") return resolved(part);
      return at !== 1 && found.has(part) ? meant(part, fact) : part;
    }) as Fact;
  return facts.map(resolved);
}

/** "attracts(sun, planet)" in the form with bars, from the innermost brackets outwards. */
function withBars(predicate: string): string {
  const innermost = /([^(),]+)\(([^()]+)\)/;
  let text = predicate;
  while (innermost.test(text)) {
    text = text.replace(innermost, (_, relation: string, list: string) => {
      return `[${list.split(",").toSpliced(1, 0, relation).join("|")}]`;
    });
  }
  return text.replaceAll("[", "(").replaceAll("]", ")");
}

/** Throws `Unreadable`. A line may hold several facts, and one that begins with "# " holds none. */
export function readSentence(line: string, context: SentenceContext): Fact[] {
  let text = line.trim();
  if (!text.includes("|")) {
    if (/^#+ /.test(text)) return [];
    text = text.replace(/^(\d+[.)]|[-*•–])\s+/, "");
    if (/^[\p{L}\d_-]+\([^"“[\]]+\)\.?$/u.test(text)) text = withBars(text);
  }
  const pieces = text.match(/"(?:\\.|[^"\\])*"|“[^”]*”|[()|"“”]|[^\s()|"“”]+/g) ?? [];
  const reader = new Reader(context);
  return withoutPronouns(reader.read(pieces, 0), reader.pronouns);
}
