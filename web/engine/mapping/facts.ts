// Reads and checks what is stated about one system: sentences, rows of a table, or facts as lists.

import { wordTraits } from "../../../build/wasm/lists.ts";
import { otherNumber } from "../../text/inflect.ts";
import { caseless } from "../../text/normalise.ts";
import { RelataError } from "../errors.ts";
import type { Store } from "../pack/store.ts";
import { textLimits, type Vocabulary } from "../pack/vocabulary.ts";
import { Unreadable, type WordClass } from "./clause.ts";
import { allFacts, argumentsOf, namesIn, renamed } from "./fact-text.ts";
import { readSentence } from "./sentence.ts";
import { type Fact, type FactReading, type FactRow, mappingLimits, type Side } from "./types.ts";

const mostLines = 5 * mappingLimits.facts;
const mostLetters = 1000;
/** By the two bits of a word's traits that number its usual part of speech. */
const usualClasses: WordClass[] = ["other", "verb", "adjective", "adverb"];

export interface StatedSystem {
  readings: FactReading[];
  /** Those of the list, then the others of the facts, each as it was first spelt. */
  concepts: string[];
}

/** "The sun" and "sun" are one concept. */
const conceptKey = (name: string): string => caseless(name).replace(/(?<=^| )the /g, "");

const isRow = (value: unknown): value is FactRow =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Throws unless the value is a fact within the limits. `inside` holds the facts around it. */
function checkShape(value: unknown, inside: unknown[] = [], parts = { count: 0 }): void {
  if (inside.includes(value)) throw new Unreadable("is part of itself.");
  if (!Array.isArray(value) || value.length < 2 || typeof value[1] !== "string") {
    throw new Unreadable('needs a subject and a relation, as in ["bee", "guards", "hive"].');
  }
  for (const part of value) {
    if (++parts.count > mappingLimits.factParts) {
      throw new Unreadable(`has more than the limit of ${mappingLimits.factParts} parts.`);
    }
    if (Array.isArray(part)) checkShape(part, [...inside, value], parts);
    else if (typeof part !== "string") throw new Unreadable("has a part that is not text.");
    else if (!caseless(part)) throw new Unreadable("has an empty part.");
    else if (part.length > textLimits.letters) {
      throw new Unreadable(`has a name of more than ${textLimits.letters} letters.`);
    }
  }
  const inner = argumentsOf(value as Fact).filter(Array.isArray);
  if (new Set(inner.map((each) => caseless(JSON.stringify(each)))).size < inner.length) {
    throw new Unreadable("relates a fact to itself, which is a cycle.");
  }
}

async function wordClasses(store: Store, vocabulary: Vocabulary, sentences: string[]) {
  const classes = new Map<string, WordClass>();
  for (const word of new Set(caseless(sentences.join(" ")).match(/[\p{L}'-]+/gu))) {
    const id = await vocabulary.find(word);
    if (id === undefined) continue;
    const traits = store.pack.infos(id, 1)[2] as number;
    // A user's own vectors may come with no parts of speech.
    if ((traits & ~wordTraits.blocked) === 0) continue;
    const usual = usualClasses[(traits >> 4) & 3] as WordClass;
    classes.set(word, usual === "other" && traits & 2 ? "maybe verb" : usual);
  }
  return classes;
}

export async function readFacts(
  store: Store,
  vocabulary: Vocabulary,
  entries: unknown,
  listed: string[],
  side: Side,
): Promise<StatedSystem> {
  if (!Array.isArray(entries))
    throw new RelataError("input", `The ${side}'s facts must be a list.`);
  const stated: unknown[] = entries;
  const numberOf = (at: number): number => (stated[at] as Partial<FactRow> | null)?.line ?? at + 1;
  function refuse(at: number, problem: string): never {
    const kind = typeof stated[at] === "string" ? "Line" : isRow(stated[at]) ? "Row" : "Fact";
    throw new RelataError("input", `${kind} ${numberOf(at)} of the ${side} ${problem}`);
  }
  if (stated.length > mostLines)
    refuse(mostLines, `is past the limit of ${mappingLimits.facts} facts.`);
  const long = stated.findIndex((each) => typeof each === "string" && each.length > mostLetters);
  if (long >= 0) refuse(long, `has more than the limit of ${mostLetters} letters.`);
  const sentences = stated.filter((each) => typeof each === "string");
  const classes = await wordClasses(store, vocabulary, sentences);
  const names = new Set(listed.map(caseless));

  const read = new Map<number, Fact[]>();
  function factsAt(at: number, path: number[]): Fact[] {
    const factOn = (line: number): Fact => {
      const other = stated.findIndex((_, index) => numberOf(index) === line);
      const cycle = [...path, at].indexOf(other);
      if (cycle >= 0) {
        const lines = [...path, at, other].slice(cycle).map((index) => `#${numberOf(index)}`);
        throw new Unreadable(`closes a cycle of facts: ${lines.join(" → ")}.`);
      }
      const [fact, second] = other < 0 ? [] : factsAt(other, [...path, at]);
      if (fact && !second) return fact;
      throw new Unreadable(
        `refers to #${line}, which holds ${fact ? "several facts" : "no fact"}.`,
      );
    };
    function parse(given: unknown): unknown[] {
      if (typeof given === "string") {
        const isName = (text: string) => names.has(text);
        const context = { classOf: (word: string) => classes.get(word), isName, factOn };
        return given.trim() ? readSentence(given, context) : [];
      }
      if (!isRow(given)) return [given];
      const cell = (text: string) => (/^#\d+$/.test(text) ? factOn(Number(text.slice(1))) : text);
      const { subject = "", relation = "", object } = given;
      return [[cell(subject), relation, ...(object ? [cell(object)] : [])]];
    }
    try {
      if (path.length > mappingLimits.factParts)
        throw new Unreadable("lies too deep in other facts.");
      const facts = read.get(at) ?? (parse(stated[at]) as Fact[]);
      for (const fact of facts) checkShape(fact);
      read.set(at, facts);
      return facts;
    } catch (error) {
      if (error instanceof Unreadable) refuse(at, error.message);
      throw error;
    }
  }
  // What follows a verb is surely a name, which helps a second reading to find the other verbs.
  if (sentences.length > 0) {
    const first = [...stated.keys()].flatMap((at) => factsAt(at, []).flatMap(allFacts));
    for (const name of first.flatMap((fact) => fact.slice(2))) {
      if (typeof name === "string") names.add(caseless(name));
    }
    read.clear();
  }

  const spellings = new Map(listed.toReversed().map((text) => [conceptKey(text), text]));
  const concepts = new Set(listed);
  const different = new Set<string>();
  /** In a sentence, "planets" is also the "planet" of an earlier one. */
  const spell = (name: string, inSentence: boolean): string => {
    if (concepts.has(name)) return name;
    const key = conceptKey(name);
    const other = key.replace(/\p{L}{3,}$/u, (noun) => otherNumber(noun)[0] ?? noun);
    const earlier = spellings.get(key) ?? (inSentence ? spellings.get(other) : undefined);
    if (!earlier) spellings.set(key, name.trim());
    return earlier ?? name.trim();
  };
  const readings: FactReading[] = [];
  for (const at of stated.keys()) {
    const given = stated[at];
    const inSentence = typeof given === "string" && !/[|"“]/.test(given);
    const facts = factsAt(at, []).map((fact) => renamed(fact, (name) => spell(name, inSentence)));
    for (const name of facts.flatMap(namesIn)) concepts.add(name);
    for (const fact of facts.flatMap(allFacts)) different.add(JSON.stringify(fact));
    for (const [what, { size }] of [
      ["concepts", concepts],
      ["facts", different],
    ] as const) {
      if (size > mappingLimits[what])
        refuse(at, `is past the limit of ${mappingLimits[what]} ${what}.`);
    }
    if (facts.length > 0) readings.push({ line: numberOf(at), facts });
  }
  return { readings, concepts: [...concepts] };
}
