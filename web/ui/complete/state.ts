// The screen's state, all of which is in the address.

import { settingRanges } from "../../engine/asking/ranges.ts";
import {
  defaultSettings,
  lookupChoices,
  type Model,
  models,
  type Settings,
} from "../../engine/types.ts";
import { setParams } from "../shared/url.ts";
import { openings } from "./opening.ts";

export type Mode = keyof typeof openings;
export type Field = { [M in Mode]: keyof (typeof openings)[M] }[Mode];
export type Fields = Partial<Record<Field, string>>;

export const modes = Object.keys(openings) as Mode[];
const fieldsOf = (mode: Mode) => Object.keys(openings[mode]) as Field[];

export interface State {
  mode: Mode;
  fields: Fields;
  /** Undefined for the best that the pack has. */
  model?: Model;
  settings: Settings;
  /** The word whose rank is asked for. */
  rank: string;
  /** Values in the address that could not be used. */
  ignored: string[];
}

/** `opening` is the question for an address that has none. */
export function readState(params: URLSearchParams, opening: [Mode, Fields]): State {
  const ignored: string[] = [];
  function checked<Value>(name: string, parse: (text: string) => Value | undefined) {
    const text = params.get(name);
    const value = text === null ? undefined : parse(text);
    if (text !== null && value === undefined) ignored.push(`${name}=${text}`);
    return value;
  }
  function number(name: keyof typeof settingRanges): number {
    const { min, max } = settingRanges[name];
    const inRange = (text: string) => (+text >= min && +text <= max ? +text : undefined);
    return checked(name, inRange) ?? defaultSettings[name];
  }

  const given = modes.find((each) => fieldsOf(each).some((name) => params.has(name)));
  const fields: Fields = given
    ? Object.fromEntries(fieldsOf(given).map((name) => [name, params.get(name) ?? ""]))
    : opening[1];
  return {
    mode: given ?? opening[0],
    fields,
    model: checked("model", (text) => models.find((each) => each === text)),
    settings: {
      sigma2: number("sigma2"),
      power: number("power"),
      unfiltered: params.get("unfiltered") === "1",
      includeQuery: params.get("includeQuery") === "1",
      excludeForms: params.get("excludeForms") === "1",
      lookups:
        checked("lookups", (text) => lookupChoices.find((each) => each === text)) ??
        defaultSettings.lookups,
    },
    rank: params.get("rank") ?? "",
    ignored,
  };
}

/** Replaces the question. `step` makes it a new one, which the Back button undoes. */
export function setQuestion(fields: Fields, step = false): void {
  const changes = modes.flatMap(fieldsOf).map((name) => {
    // An empty word stays, because the words' names tell the kind of question.
    const optional = name === "converse" || name === "reverse" || name === "relation";
    return [name, optional ? fields[name] || undefined : fields[name]];
  });
  setParams({ ...Object.fromEntries(changes), ...(step && { rank: undefined }) }, step);
}

export function setSettings(changes: Partial<Settings>): void {
  const entries = Object.entries(changes).map(([name, value]) => [
    name,
    value === defaultSettings[name as keyof Settings]
      ? undefined
      : String(value === true ? 1 : value),
  ]);
  setParams(Object.fromEntries(entries));
}
