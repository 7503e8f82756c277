// Orders two systems' concepts and facts in rows, so that those that correspond face each other.

import { mean } from "d3-array";
import {
  allFacts,
  argumentsOf,
  factText,
  innerFacts,
  namesIn,
} from "../../engine/mapping/fact-text.ts";
import { standIn } from "../../engine/mapping/findings.ts";
import type { Fact, Mapping, Match, Side } from "../../engine/mapping/types.ts";

export interface ConceptRow extends Partial<Record<Side, string>> {
  match?: Match;
  /** The target's concept is only inferred. */
  missing?: boolean;
}

export interface FactRow extends Partial<Record<Side, Fact>> {
  kind: "shared" | "inferred" | "own";
}

/** An inference with less is listed, but not drawn. */
const leastDrawn = 0.22;

/** A fact that joins two facts is drawn as an arrow between them, and takes no row. */
export const isArrow = (fact: Fact): boolean => fact.length === 3 && innerFacts(fact).length === 2;

export function graphRows({ matches, unmatched, facts, schema, inferences }: Mapping) {
  const stated = (side: Side) => {
    const all = facts[side].flatMap((reading) => reading.facts.flatMap(allFacts));
    return new Map(all.map((fact) => [factText(fact), fact]));
  };
  const shared = new Map(schema.map(({ source, target }) => [factText(source), target]));
  const inferred = new Map<string, Fact>();
  for (const [rank, { from, fact, support }] of inferences.entries()) {
    if (support < leastDrawn && rank > 0) break;
    const images = allFacts(fact);
    for (const [at, part] of allFacts(from).entries())
      inferred.set(factText(part), images[at] as Fact);
  }
  const targets = stated("target");
  const rows = [...stated("source")].map(([key, source]): FactRow => {
    const target = shared.get(key) ?? inferred.get(key);
    if (!target) return { source, kind: "own" };
    targets.delete(factText(target));
    return { source, target, kind: shared.has(key) ? "shared" : "inferred" };
  });
  for (const target of targets.values()) rows.push({ target, kind: "own" });

  const wanted = new Set([...inferred.values()].flatMap(namesIn));
  const concepts: ConceptRow[] = [
    ...matches.map((match) => {
      const missing = match.target === null && wanted.has(standIn(match.source));
      const target = missing ? standIn(match.source) : (match.target ?? undefined);
      return { source: match.source, target, match, missing };
    }),
    ...unmatched.map((target) => ({ target })),
  ];

  // Each row moves to the mean place of what it is joined to, which undoes most crossings.
  const joins = (row: FactRow, concept: ConceptRow) =>
    (["source", "target"] as const).some(
      (side) => row[side] && argumentsOf(row[side]).includes(concept[side] as string),
    );
  const boxes = rows.filter((row) => !isArrow((row.source ?? row.target) as Fact));
  function settle<Row, Other>(some: Row[], others: Other[], joined: (a: Row, b: Other) => boolean) {
    const placeOf = (row: Row) =>
      mean(others, (other, at) => (joined(row, other) ? at : undefined));
    const places = new Map(some.map((row) => [row, placeOf(row) ?? others.length]));
    some.sort((a, b) => (places.get(a) as number) - (places.get(b) as number));
  }
  settle(concepts, boxes, (concept, row) => joins(row, concept));
  settle(boxes, concepts, joins);
  return { concepts, boxes, arrows: rows.filter((row) => !boxes.includes(row)) };
}
