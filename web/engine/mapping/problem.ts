// Checks a mapping problem, and reads its concepts.

import { RelataError } from "../errors.ts";
import type { Store } from "../pack/store.ts";
import type { Term, Vocabulary } from "../pack/vocabulary.ts";
import { namesIn } from "./fact-text.ts";
import { readFacts } from "./facts.ts";
import {
  type FactReading,
  type Mapping,
  type MappingProblem,
  mappingLimits,
  type Side,
} from "./types.ts";

/** As in wasm/mapping. */
const noPartner = -1;
const unpinned = -2;

export interface Concept {
  /** As it was given. */
  text: string;
  /** Absent for a name in a fact that the vocabulary lacks. */
  term?: Term;
}

export interface ReadSystem {
  /** Every concept, in the given order. */
  given: string[];
  /** Those that take part: the known first, and sorted, so that no tie depends on their order. */
  concepts: Concept[];
  readings: FactReading[];
  unknown: Mapping["unknown"];
}

export interface ReadProblem extends Record<Side, ReadSystem> {
  /** For each source concept, as the module takes them. */
  pins: Int32Array;
}

const refuse = (message: string) => new RelataError("input", message);

function checkList(list: unknown, side: string): void {
  if (!Array.isArray(list) || !list.every((each) => typeof each === "string")) {
    throw refuse(`The ${side} must be a list of words.`);
  }
  if (list.length > mappingLimits.concepts) {
    throw refuse(
      `The ${side} has ${list.length} concepts, but the limit is ${mappingLimits.concepts}.`,
    );
  }
  const texts = list.map((text) => text.trim());
  if (texts.includes("")) throw refuse(`Concept ${texts.indexOf("") + 1} of the ${side} is empty.`);
  const repeated = texts.find((text, index) => texts.indexOf(text) < index);
  if (repeated) throw refuse(`The ${side} has "${repeated}" twice.`);
}

async function readSystem(
  store: Store,
  vocabulary: Vocabulary,
  problem: MappingProblem,
  side: Side,
): Promise<ReadSystem> {
  const stated = await readFacts(
    store,
    vocabulary,
    problem.facts?.[side] ?? [],
    problem[side] ?? [],
    side,
  );
  const { readings, concepts: given } = stated;
  if (given.length === 0) throw refuse(`The ${side} has no concepts.`);
  const named = new Set(readings.flatMap(({ facts }) => facts.flatMap(namesIn)));
  const known: Concept[] = [];
  const madeUp: Concept[] = [];
  const unknown: Mapping["unknown"] = [];
  let cause: RelataError | undefined;
  for (const text of given.toSorted((a, b) => (a.trim() < b.trim() ? -1 : 1))) {
    if (named.has(text)) {
      const term = await vocabulary.tryRead(text);
      if ("ids" in term) known.push({ text, term });
      else madeUp.push({ text });
      continue;
    }
    try {
      known.push({ text, term: await vocabulary.read(text) });
    } catch (error) {
      if (!(error instanceof RelataError) || error.kind !== "unknown-word") throw error;
      cause ??= error;
      // The suggestions are for one word, which may be part of a phrase.
      const { text: word, suggestions = [] } = error.details;
      const respelled = suggestions.map((right) => text.replace(word as string, () => right));
      unknown.push({ text, suggestions: respelled });
    }
  }
  if (cause && unknown.length === given.length) {
    const message = `No concept of the ${side} is known. ${cause.message}`;
    throw new RelataError("unknown-word", message, cause.details);
  }
  return { given, concepts: [...known, ...madeUp], readings, unknown };
}

function readPins(pins: unknown, sources: Concept[], targets: Concept[]): Int32Array {
  if (typeof pins !== "object" || pins === null || Array.isArray(pins)) {
    throw refuse('The pins must be an object such as {"sun": "nucleus"}.');
  }
  const place = (concepts: Concept[], text: unknown, side: string): number => {
    const at = concepts.findIndex((each) => each.text.trim() === String(text).trim());
    if (at >= 0 && typeof text === "string") return at;
    throw refuse(`A pin names ${JSON.stringify(text)}, which is no known concept of the ${side}.`);
  };
  const read = new Int32Array(sources.length).fill(unpinned);
  for (const [source, target] of Object.entries(pins)) {
    const partner = target === null ? noPartner : place(targets, target, "target");
    if (partner !== noPartner && read.includes(partner)) {
      throw refuse(`Two concepts are pinned to "${target}".`);
    }
    read[place(sources, source, "source")] = partner;
  }
  return read;
}

export const isPinned = (pin: number | undefined): boolean => pin !== unpinned;

/** What can be refused before anything is loaded. */
export function checkProblem({ source = [], target = [], facts = {} }: MappingProblem): void {
  checkList(source, "source");
  checkList(target, "target");
  if (typeof facts !== "object" || facts === null || Array.isArray(facts)) {
    throw refuse('The facts must be an object such as {"source": […], "target": […]}.');
  }
}

export async function readProblem(
  store: Store,
  vocabulary: Vocabulary,
  problem: MappingProblem,
): Promise<ReadProblem> {
  const source = await readSystem(store, vocabulary, problem, "source");
  const target = await readSystem(store, vocabulary, problem, "target");
  return { source, target, pins: readPins(problem.pins ?? {}, source.concepts, target.concepts) };
}
