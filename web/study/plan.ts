// The plan: all that a participant page knows of its study. It may come from a link, so it is
// untrusted, and it holds no answers to test items.

import * as v from "valibot";
import { count, formatFields, parseFormat, text } from "../formats/versioned.ts";
import { sinceVersion1 } from "./migrate.ts";
import { lockSchema } from "./seal.ts";
import { openRoutes, settingsFields, studyLimits } from "./settings.ts";
import { questionSchema } from "./trials/index.ts";
import { defaultWording, type Wording, wordingKeys } from "./wording.ts";

export const planFormat = { format: "relata-plan", version: 2 } as const;

const planSchema = v.object({
  ...formatFields(planFormat),
  ...settingsFields,
  studyVersion: v.optional(text(40)),
  questions: v.pipe(v.array(questionSchema), v.nonEmpty(), v.maxLength(studyLimits.items)),
  /** Indices into `questions`. Where options change places, all the lists come once for each move. */
  lists: v.pipe(
    v.array(v.pipe(v.array(count), v.nonEmpty(), v.maxLength(studyLimits.items))),
    v.nonEmpty(),
    v.maxLength(studyLimits.lists),
  ),
  delivery: v.variant("route", [
    ...openRoutes,
    v.object({ route: v.literal("device"), lock: lockSchema }),
  ]),
  /** Set by the builder's preview: the list to show, with nothing stored or sent. */
  preview: v.optional(count),
});

export type Plan = v.InferOutput<typeof planSchema>;

export const dataPipe = "https://pipe.jspsych.org/";

/** Answers and IDs may go only to an https address, or to this computer. */
export function isSafeAddress(address: string): boolean {
  try {
    const { protocol, hostname, username, password } = new URL(address);
    const loopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
    return !username && !password && (protocol === "https:" || (protocol === "http:" && loopback));
  } catch {
    return false;
  }
}

export function addressProblems({
  delivery,
  recruiter,
}: {
  delivery: { route: string; url?: string };
  recruiter: Plan["recruiter"];
}): string[] {
  const addresses = {
    "The receiver's address": delivery.url,
    "The completion link": "url" in recruiter ? recruiter.url : undefined,
  };
  return Object.entries(addresses).flatMap(([what, address]) =>
    address && !isSafeAddress(address)
      ? `${what} must start with https:// (or be on this computer) and hold no password.`
      : [],
  );
}

export function parsePlan(value: unknown): Plan {
  const plan = parseFormat(
    sinceVersion1(planSchema, planFormat, "questions"),
    planFormat,
    value,
    "study",
  );
  if (plan.lists.some((list) => list.some((index) => index >= plan.questions.length))) {
    throw new Error("This study cannot be read: a list names a question that does not exist.");
  }
  const [problem] = addressProblems(plan);
  if (problem) throw new Error(`This study is not safe to run. ${problem}`);
  return plan;
}

/** The receiver's base address, ending in "/". Undefined when answers stay with the participant. */
export function destination(
  { delivery }: Pick<Plan, "delivery">,
  page: string,
): string | undefined {
  if (delivery.route === "datapipe") return dataPipe;
  if (delivery.route === "jatos") return new URL("/", page).href;
  if (delivery.route !== "collect") return undefined;
  if (!delivery.url) return new URL(".", page).href;
  const { origin, pathname } = new URL(delivery.url);
  return `${origin}${pathname.replace(/(\/api\/data)?\/?$/, "/")}`;
}

export const isShared = (plan: Plan): boolean =>
  plan.delivery.route === "device" || (plan.sharedComputer && plan.delivery.route !== "jatos");

/** Whether the researcher may get the answers of someone who never finishes. */
export const keepsUnfinished = (plan: Plan): boolean =>
  plan.delivery.route === "datapipe"
    ? plan.sharedComputer || plan.resumeMinutes > 0
    : plan.delivery.route !== "download";

/** An emptied label would leave a button without a name, so only passages can be left out. */
export function wordingOf({ wording }: Pick<Plan, "wording">): Wording {
  const words = { ...defaultWording };
  for (const key of wordingKeys) {
    const own = wording[key];
    if (own?.trim() || (own !== undefined && ["instructions", "debrief"].includes(key))) {
      words[key] = own.trim();
    }
  }
  return words;
}
