// The screen's state, all of which is in the address.

import * as v from "valibot";
import {
  type MappingModel,
  type MappingProblem,
  mappingModels,
} from "../../engine/mapping/types.ts";
import { refuseNewer } from "../../formats/versioned.ts";
import { examples } from "./examples.ts";

const link = { format: "relata-mapping-link", version: 1 };

export type Pin = [source: string, target: string | null];

export interface State {
  source: string[];
  target: string[];
  pins: Pin[];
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

/** Throws if the address cannot be used. */
export function readState(params: URLSearchParams): State {
  refuseNewer(Number(params.get("v")), link, "link");
  const named = params.get("model");
  const model = mappingModels.find((each) => each === named);
  if (named && !model) throw new Error(`This link asks for "${named}", which is no mapping model.`);
  const pins = v.safeParse(pinsSchema, params.get("pins") ?? "[]");
  if (!pins.success) throw new Error("This link's pins are damaged. It may have been cut short.");
  const given = params.has("source") || params.has("target");
  const list = (side: "source" | "target") =>
    given ? splitConcepts(params.get(side) ?? "") : examples[0][side];
  return { source: list("source"), target: list("target"), pins: pins.output, model };
}

/** A pin goes with either of its concepts. */
export function paramsOf({ source, target, pins, model }: State) {
  const kept = pins.filter(
    ([from, to]) => source.includes(from) && (to === null || target.includes(to)),
  );
  return {
    v: String(link.version),
    source: source.join(","),
    target: target.join(","),
    pins: kept.length > 0 ? JSON.stringify(kept) : undefined,
    model,
  };
}

export const problemOf = ({ source, target, pins }: State): MappingProblem => ({
  source,
  target,
  pins: Object.fromEntries(pins),
});

/** The pin replaces any other on either of its concepts. Undefined only releases the source. */
export function withPin(pins: Pin[], source: string, target: string | null | undefined): Pin[] {
  const others = pins.filter(([from, to]) => from !== source && (to === null || to !== target));
  return target === undefined ? others : [...others, [source, target]];
}
