// The settings that a saved study and its participant page both hold.

import * as v from "valibot";
import { count, line, text } from "../formats/versioned.ts";
import { wordingKeys } from "./wording.ts";

export const studyLimits = {
  bytes: 20 * 2 ** 20,
  items: 5000,
  lists: 120,
  options: 20,
  demographics: 30,
  answerLength: 200,
};

export const address = text(2000);
export const optionList = v.pipe(v.array(line), v.maxLength(studyLimits.options));

const recruiterSchema = v.variant("kind", [
  v.object({ kind: v.literal("none") }),
  v.object({ kind: v.literal("prolific"), code: line }),
  /** `url` is the study's client-side completion URL, as SONA shows it. */
  v.object({ kind: v.literal("sona"), url: address }),
  /** The ID comes from the link parameter `parameter`, or else is asked for. */
  v.object({ kind: v.literal("generic"), parameter: line, code: line, url: address }),
]);
export type Recruiter = v.InferOutput<typeof recruiterSchema>;

/** All routes but "device", whose passphrase the page must not hold. */
export const openRoutes = [
  v.object({ route: v.literal("download") }),
  v.object({ route: v.literal("datapipe"), experiment: line }),
  /** An empty `url` means the server that the page came from. */
  v.object({ route: v.literal("collect"), url: v.optional(address, "") }),
  v.object({ route: v.literal("jatos") }),
] as const;

/** Without options, the answer is typed. */
const demographicSchema = v.object({ question: line, options: v.optional(optionList, []) });
export type Demographic = v.InferOutput<typeof demographicSchema>;

export const settingsFields = {
  id: v.pipe(v.string(), v.regex(/^[a-z0-9][\w-]{0,39}$/i, "use up to 40 letters, digits or -")),
  title: line,
  /** A BCP 47 tag, for screen readers and the direction of text. */
  language: v.optional(text(35), "en"),
  seed: v.optional(count, 1),
  shuffle: v.optional(v.boolean(), true),
  allowSkip: v.optional(v.boolean(), false),
  closingCheck: v.optional(v.boolean(), true),
  /** Whether people take turns at one browser. The device route implies it. */
  sharedComputer: v.optional(v.boolean(), false),
  /** A longer absence ends the run. 0 means no limit. */
  resumeMinutes: v.optional(count, 0),
  demographics: v.optional(
    v.pipe(v.array(demographicSchema), v.maxLength(studyLimits.demographics)),
    [],
  ),
  recruiter: v.optional(recruiterSchema, { kind: "none" }),
  /** Replacements for `defaultWording`. */
  wording: v.optional(v.record(v.picklist(wordingKeys), text(20_000)), {}),
};
