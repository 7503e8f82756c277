// What the library's callers may pass. Anything else is refused, with the argument's name.

import * as v from "valibot";
import { promptKinds } from "../text/prompt-schema.ts";
import { RelataError } from "./errors.ts";
import { defaultSettings } from "./types.ts";

const text = v.string();
const texts = v.array(text);
const flag = v.optional(v.boolean());
const pair = v.strictTuple([text, text]);
const pairs = v.array(pair);
const count = v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)));
const callback = v.optional(v.function());
/** Valibot takes an array for an object. */
const object = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.pipe(
    v.custom((value) => !Array.isArray(value), "expected Object but received Array"),
    v.object(entries),
  );

const settings = Object.fromEntries(
  Object.entries(defaultSettings).map(([name, value]) => [
    name,
    { number: v.optional(v.number()), string: v.optional(text) }[typeof value as string] ?? flag,
  ]),
);
const taught = object({ name: text, converse: text, pairs, counterExamples: pairs });

const schemas = {
  text,
  texts,
  pair,
  pairs,
  callback,
  taught,
  taughtList: v.array(taught),
  object: object({}),
  question: v.variant("kind", promptKinds(text)),
  /** Of every method. Each checks the ranges of those that it uses. */
  options: object({
    ...settings,
    model: v.optional(text),
    top: v.optional(v.number()),
    limit: count,
    options: v.optional(texts),
    rankOf: v.optional(texts),
    explain: flag,
    provisional: flag,
    onProgress: callback,
    inAnalogies: flag,
  }),
  completeItem: v.union([object({ source: pair, pair }), object({ relation: text, pair })]),
  design: object({
    ...{ relations: v.optional(texts), pairs: v.optional(pairs), distances: v.optional(texts) },
    ...{ count: v.number(), foils: count, topic: v.optional(text), seed: count },
  }),
  trainingData: object({ relations: v.array(object({ pairs })), negatives: pairs }),
  bytes: v.union([v.instance(Uint8Array), v.instance(ArrayBuffer)]),
  reader: v.function(),
};

/** Arguments by name, each with what it should be. */
export type Arguments = Record<string, [schema: keyof typeof schemas, value: unknown]>;

export function checkArguments(given: Arguments): void {
  for (const [name, [schema, value]] of Object.entries(given)) {
    const [issue] = v.safeParse(schemas[schema], value, { abortEarly: true }).issues ?? [];
    if (!issue) continue;
    const path = [name, v.getDotPath(issue)].filter(Boolean).join(".");
    const absent = issue.received === "undefined";
    const why = issue.message.replace(/^Invalid \w+: E/, "e");
    throw new RelataError("input", absent ? `${path} is missing.` : `${path} is wrong: ${why}.`);
  }
}

/** The pack that `open` was given, if any. A slip must not open the shipped pack instead. */
export function packOf(options: unknown): string | undefined {
  const keys =
    typeof options === "object" && options?.constructor === Object && Object.keys(options);
  if (!keys || keys.some((key) => key !== "pack")) {
    throw new RelataError("input", 'open takes nothing, or an object such as { pack: "my/pack" }.');
  }
  const { pack } = options as { pack?: string };
  if (pack !== undefined) checkArguments({ pack: ["text", pack] });
  if (pack === "")
    throw new RelataError("input", "pack is empty. Leave it out for the shipped one.");
  return pack;
}
