// Mappings as the page and the command line export them.

import { notesOf } from "../asking/records.ts";
import { factText } from "./fact-text.ts";
import { leastQuality, type Mapping, type Match } from "./types.ts";

export const littleInCommon =
  "These two systems have little in common, so the matches are no more than guesses.";

/** Words with spaces between them, and nothing else in the system. */
export function unpartedLists({ matches, unmatched, readings, facts }: Mapping): string[] {
  const targets = [...matches.flatMap(({ target }) => target ?? []), ...unmatched];
  const sides = { source: matches.map(({ source }) => source), target: targets };
  return (["source", "target"] as const).flatMap((side) => {
    const [text, other] = sides[side];
    const composed = readings.some((each) => each.text === text && each.how === "composed");
    return text && !other && composed && facts[side].length === 0 ? text : [];
  });
}

/** A sentence for each composed name is too much to read beyond this many. */
const mostComposedNotes = 2;

function wordNotes({ readings, notice }: Mapping): string[] {
  const composed = new Set(readings.flatMap(({ how, text }) => (how === "composed" ? text : [])));
  if (composed.size <= mostComposedNotes) return notesOf({ readings, notice });
  const names = [...composed].map((text) => `“${text}”`).join(", ");
  return [
    `These have no entry, so each was composed from its words: ${names}.`,
    ...notesOf({ readings: readings.filter(({ how }) => how !== "composed"), notice }),
  ];
}

export function mappingNotes(mapping: Mapping): string[] {
  const { unknown, exhaustive, quality } = mapping;
  return [
    ...(quality < leastQuality ? [littleInCommon] : []),
    ...unpartedLists(mapping).map((text) => `“${text}” is one concept. Commas part concepts.`),
    ...wordNotes(mapping),
    ...(exhaustive ? [] : ["There are too many mappings to try all, so this is the best found."]),
    ...unknown.map(({ text }) => `“${text}” is not in the vocabulary, so it was left out.`),
  ];
}

/** The fields of one line of `--json`. */
export function mappingRecord(mapping: Mapping) {
  const { model, matches, unmatched, relations, unknown, exhaustive, pack, seed } = mapping;
  const bySource = <Value>(some: Match[], pick: (match: Match) => Value) =>
    Object.fromEntries(some.map((match) => [match.source, pick(match)]));
  const orphans = matches.filter(({ generated }) => generated.length > 0);
  const notes = mappingNotes(mapping);
  return {
    mapping: bySource(matches, ({ target }) => target),
    confidence: bySource(matches, ({ confidence }) => confidence),
    generated: bySource(orphans, ({ generated }) => generated),
    unmatched,
    quality: mapping.quality,
    inferences: mapping.inferences,
    schema: mapping.schema,
    relations,
    unknown: unknown.length > 0 ? unknown.map(({ text }) => text) : undefined,
    notes: notes.length > 0 ? notes : undefined,
    exhaustive,
    structure: mapping.structure,
    model,
    unfiltered: mapping.unfiltered,
    pack,
    seed,
  };
}

/** A row for each source concept, then for each target concept with no partner. */
export function matchTable({ matches, unmatched, unknown }: Mapping) {
  const noteOn = (concept: string) =>
    unknown.some(({ text }) => text === concept) ? "not in the vocabulary" : null;
  return {
    columns: ["source", "target", "confidence", "generated", "note"],
    rows: [
      ...matches.map(({ source, target, confidence, pinned, generated }) => [
        source,
        target,
        confidence,
        generated.map(({ text }) => text).join("|"),
        pinned ? "pinned" : noteOn(source),
      ]),
      ...unmatched.map((target) => [null, target, null, null, noteOn(target)]),
    ],
  };
}

export function relationTable({ relations }: Mapping) {
  return {
    columns: [
      "relation",
      "source_first",
      "source_second",
      "target_first",
      "target_second",
      "strength",
    ],
    rows: relations.map(({ relation, source, target, strength }) => [
      relation,
      ...source,
      ...target,
      strength,
    ]),
  };
}

export function inferenceTable({ inferences }: Mapping) {
  return {
    columns: ["inference", "support", "from"],
    rows: inferences.map(({ fact, support, from }) => [factText(fact), support, factText(from)]),
  };
}

export function schemaTable({ schema }: Mapping) {
  return {
    columns: ["schema", "source", "target", "strength"],
    rows: schema.map(({ fact, source, target, strength }) => [
      ...[fact, source, target].map(factText),
      strength,
    ]),
  };
}
