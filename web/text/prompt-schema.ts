import * as v from "valibot";

/** The kinds of an item's prompt, whose words are checked with `word`. */
export const promptKinds = (word: v.GenericSchema<string>) =>
  [
    v.object({ kind: v.literal("analogy"), a: word, b: word, c: word }),
    v.object({
      kind: v.literal("relation"),
      relation: word,
      cue: word,
      missing: v.picklist(["first", "second"]),
    }),
    v.object({ kind: v.literal("pair"), a: word, b: word }),
  ] as const;
