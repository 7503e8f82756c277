// Valid or not, against the clock: a timed choice about a complete analogy or statement.

import { defineKind } from "./kind.ts";
import { timed, timedFields } from "./timed.ts";

/** What is recorded, in whatever language the buttons are. */
const verdicts = ["valid", "invalid"];

export const verify = defineKind("verify", timedFields, {
  label: "Valid or not, timed",
  complete: true,
  terse: true,
  ownBlock: true,
  verdicts,
  movesOptions: true,
  problem({ options, answers }) {
    if (options.length > 0) return "a verification takes no options";
    return answers.length === 1 && verdicts.includes(answers.join())
      ? undefined
      : 'a verification needs "expected" to be valid or invalid';
  },
  ask: (_item, { timing }) => ({ options: verdicts, timing }),
  record: timed.record,
  simulate: timed.simulate,
  measure: timed.measure,
  summarise: timed.summarise,
});
