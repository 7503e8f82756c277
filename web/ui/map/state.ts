// The screen's state, all of which is in the address.

import * as v from "valibot";
import {
  defaultStructure,
  type MappingModel,
  type MappingProblem,
  mappingModels,
  type Side,
} from "../../engine/mapping/types.ts";
import { refuseNewer } from "../../formats/versioned.ts";

const link = { format: "relata-mapping-link", version: 2 };

export type Pin = [source: string, target: string | null];

export interface Systems extends Record<Side, string[]> {
  /** A sentence a line, as typed. */
  facts: Record<Side, string>;
}

export interface State extends Systems {
  pins: Pin[];
  structure: number;
  /** Undefined for the best that the pack has. */
  model?: MappingModel;
}

/** Typed or pasted concepts: one a line, or between tabs or any keyboard's commas and semicolons. */
export const splitConcepts = (text: string): string[] =>
  text.split(/[\r\n\t,;，、；،]/).flatMap((part) => part.trim() || []);

const pinsSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.tuple([v.string(), v.nullable(v.string())])),
);

export const hasSystems = (params: URLSearchParams): boolean =>
  ["source", "target", "sourceFacts", "targetFacts"].some((name) => params.has(name));

/** Throws if the address cannot be used. One that gives no systems gets `opening`. */
export function readState(params: URLSearchParams, opening: Systems): State {
  refuseNewer(Number(params.get("v")), link, "link");
  const named = params.get("model");
  const model = mappingModels.find((each) => each === named);
  if (named && !model) throw new Error(`This link asks for "${named}", which is no mapping model.`);
  const pins = v.safeParse(pinsSchema, params.get("pins") ?? "[]");
  if (!pins.success) throw new Error("This link's pins are damaged. It may have been cut short.");
  const structure = Number(params.get("structure") || defaultStructure);
  if (!(structure >= 0 && structure <= 1))
    throw new Error("This link's structure is not from 0 to 1.");
  const text = (name: string) => params.get(name) ?? "";
  const { source, target, facts } = hasSystems(params)
    ? {
        source: splitConcepts(text("source")),
        target: splitConcepts(text("target")),
        facts: { source: text("sourceFacts"), target: text("targetFacts") },
      }
    : opening;
  return { source, target, facts, pins: pins.output, structure, model };
}

/** A pin goes with either of its concepts. */
export function paramsOf(state: State) {
  const { source, target, facts, pins, structure, model } = state;
  const has = (side: Side, name: string) =>
    state[side].includes(name) || ` ${wordsOf(facts[side])} `.includes(` ${wordsOf(name)} `);
  const kept = pins.filter(
    ([from, to]) => has("source", from) && (to === null || has("target", to)),
  );
  return {
    // Lists alone need nothing that the first version lacks.
    v: String(facts.source || facts.target ? link.version : 1),
    source: source.join(","),
    target: target.join(","),
    sourceFacts: facts.source || undefined,
    targetFacts: facts.target || undefined,
    pins: kept.length > 0 ? JSON.stringify(kept) : undefined,
    structure: structure === defaultStructure ? undefined : String(structure),
    model,
  };
}

const wordsOf = (text: string) =>
  text
    .split(/[\s|()"“”.,;:!]+/)
    .filter(Boolean)
    .join(" ");

export const problemOf = ({ source, target, facts, pins }: State): MappingProblem => ({
  source,
  target,
  facts: { source: facts.source.split("\n"), target: facts.target.split("\n") },
  pins: Object.fromEntries(pins),
});

/** The pin replaces any other on either of its concepts. Undefined only releases the source. */
export function withPin(pins: Pin[], source: string, target: string | null | undefined): Pin[] {
  const others = pins.filter(([from, to]) => from !== source && (to === null || to !== target));
  return target === undefined ? others : [...others, [source, target]];
}
