// Checks a mapping problem, and reads its concepts.

import { RelataError } from "../errors.ts";
import type { Term, Vocabulary } from "../pack/vocabulary.ts";
import { type Mapping, type MappingProblem, mappingLimits } from "./types.ts";

/** As in wasm/mapping/mapping.h. */
const noPartner = -1;
const unpinned = -2;

export interface Concept extends Term {
  /** As it was given. */
  text: string;
}

export interface ReadProblem {
  /** The known concepts, sorted, so that not even a tie depends on the order they came in. */
  sources: Concept[];
  targets: Concept[];
  /** For each of `sources`, as the module takes them. */
  pins: Int32Array;
  unknown: Mapping["unknown"];
}

const refuse = (message: string) => new RelataError("input", message);

function checkList(list: unknown, side: string): void {
  if (!Array.isArray(list) || !list.every((each) => typeof each === "string")) {
    throw refuse(`The ${side} must be a list of words.`);
  }
  if (list.length === 0) throw refuse(`The ${side} has no concepts.`);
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

async function readList(vocabulary: Vocabulary, list: string[], side: string) {
  const sorted = list.toSorted((a, b) => (a.trim() < b.trim() ? -1 : 1));
  const read = await Promise.allSettled(sorted.map((text) => vocabulary.read(text)));
  const known: Concept[] = [];
  const unknown: Mapping["unknown"] = [];
  for (const [index, each] of read.entries()) {
    const text = sorted[index] as string;
    if (each.status === "fulfilled") known.push({ ...each.value, text });
    else if (each.reason.kind !== "unknown-word") throw each.reason;
    else {
      // The suggestions are for one word, which may be part of a phrase.
      const { text: word, suggestions = [] } = (each.reason as RelataError).details;
      const respelled = suggestions.map((right) => text.replace(word as string, () => right));
      unknown.push({ text, suggestions: respelled });
    }
  }
  if (known.length > 0) return { known, unknown };
  const cause = (read[0] as PromiseRejectedResult).reason as RelataError;
  const message = `No concept of the ${side} is known. ${cause.message}`;
  throw new RelataError("unknown-word", message, cause.details);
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

export function checkProblem({ source, target }: MappingProblem): void {
  checkList(source, "source");
  checkList(target, "target");
}

export async function readProblem(
  vocabulary: Vocabulary,
  { source, target, pins }: MappingProblem,
): Promise<ReadProblem> {
  const sources = await readList(vocabulary, source, "source");
  const targets = await readList(vocabulary, target, "target");
  const unknown = new Map([...sources.unknown, ...targets.unknown].map((u) => [u.text, u]));
  return {
    sources: sources.known,
    targets: targets.known,
    pins: readPins(pins ?? {}, sources.known, targets.known),
    unknown: [...unknown.values()],
  };
}
