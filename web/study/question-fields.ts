import * as v from "valibot";
import { line } from "../items/format.ts";

export const roleSchema = v.picklist(["test", "practice", "check"]);

export const promptSchema = v.variant("kind", [
  v.object({ kind: v.literal("analogy"), a: line, b: line, c: line }),
  v.object({
    kind: v.literal("relation"),
    relation: line,
    cue: line,
    missing: v.picklist(["first", "second"]),
  }),
  v.object({ kind: v.literal("pair"), a: line, b: line }),
]);
