import * as v from "valibot";
import { promptKinds } from "../formats/prompt-schema.ts";
import { line } from "../formats/versioned.ts";

export const roleSchema = v.picklist(["test", "practice", "check"]);

export const promptSchema = v.variant("kind", promptKinds(line));
