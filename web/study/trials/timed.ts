// A choice against the clock: a fixation cross, A:B alone, then the rest, and one key or tap.

import * as v from "valibot";
import { count } from "../../formats/versioned.ts";
import { shuffled } from "../../statistics/random.ts";
import { optionList } from "../settings.ts";
import { choice, optionsProblem } from "./choice.ts";
import { defineKind, measureResponse, summariseResponses } from "./kind.ts";

export const longestMs = 120_000;
/** One for each of the keys 1 to 9. */
const mostOptions = 9;

const duration = (ms: number) => v.optional(v.pipe(count, v.maxValue(longestMs)), ms);
const key = v.pipe(v.string(), v.regex(/^[a-z0-9]$/, "use one lower-case letter or digit"));

const timingSchema = v.object({
  fixationMs: duration(500),
  /** How long A:B shows alone. With 0, everything appears at once. */
  firstPairMs: duration(1500),
  /** From the frame that shows the whole question. 0 means none. */
  deadlineMs: duration(6000),
  /** For two options: the first's key and the second's. More options take 1, 2, 3… */
  keys: v.optional(
    v.pipe(
      v.tuple([key, key]),
      v.check(([first, second]) => first !== second, "use two different keys"),
    ),
    ["f", "j"],
  ),
});
export type Timing = v.InferOutput<typeof timingSchema>;

export const keysOf = ({ options, timing }: { options: string[]; timing: Timing }): string[] =>
  options.length === 2 ? timing.keys : options.map((_, place) => String(place + 1));

export const timedFields = {
  settings: { timing: v.optional(timingSchema, {}) },
  asked: { options: optionList, timing: timingSchema },
  recorded: {
    timedOut: v.boolean(),
    /** The key that was pressed, or "tap". */
    input: v.optional(v.string()),
    /** Present if the page was reloaded or hidden midway, so that the question was seen twice. */
    interrupted: v.optional(v.boolean()),
  },
};

export const timed = defineKind("timed", timedFields, {
  label: "Timed choice",
  terse: true,
  ownBlock: true,
  takesOptions: true,
  movesOptions: true,
  problem: (item) =>
    item.options.length > mostOptions
      ? `a timed choice has up to ${mostOptions} options`
      : optionsProblem(item),
  ask: (item, { timing }) => ({ ...choice.ask(item, {}), timing }),
  record: (raw) => ({ timedOut: !raw }),
  simulate: ({ options }, answer, random) => answer ?? shuffled(options, random)[0] ?? "",
  measure(trial, answers) {
    const { rt, ...measures } = measureResponse(trial, answers);
    return trial.interrupted || rt === undefined ? measures : { ...measures, rt };
  },
  summarise: summariseResponses,
});
