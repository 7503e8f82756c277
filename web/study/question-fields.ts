import * as v from "valibot";
import { line } from "../items/format.ts";
import { promptKinds } from "../items/prompt-schema.ts";

export const roleSchema = v.picklist(["test", "practice", "check"]);

export const promptSchema = v.variant("kind", promptKinds(line));
