// A session: a run, and what the page needs to carry on with it. This is what a browser stores.

import * as v from "valibot";
import { count, formatFields, isRecord, parseFormat } from "../formats/versioned.ts";
import { randomId, seeded, seedOf, shuffled } from "../statistics/random.ts";
import { sinceVersion1 } from "./migrate.ts";
import { copiesFor, moved } from "./option-places.ts";
import { type Plan, wordingOf } from "./plan.ts";
import type { Arrival } from "./recruiter.ts";
import { type Run, runFormat, runSchema } from "./run.ts";
import { lockSchema } from "./seal.ts";
import { kindOf, type Question, questionSchema, withKind } from "./trials/index.ts";

const sessionFormat = { format: "relata-session", version: 2 } as const;

const stepSchema = v.variant("kind", [
  v.object({ kind: v.picklist(["id", "instructions", "begin", "demographics", "closing"]) }),
  v.object({ kind: v.literal("question"), question: questionSchema }),
]);

const sessionSchema = v.object({
  ...formatFields(sessionFormat),
  run: runSchema,
  /** Fixed at consent, so that a run resumes unchanged even if the study is edited meanwhile. */
  steps: v.array(stepSchema),
  /** How many steps are done. */
  at: count,
  /** Rises with every change, so that the fresher of two copies is known. */
  revision: count,
  /** When the last step was done, in milliseconds since 1970. */
  activeAt: v.number(),
  /** "probable": the receiver knew the file's name, but has not said that it holds the file. */
  receipt: v.optional(v.picklist(["stored", "probable"])),
  downloaded: v.optional(v.boolean()),
  /** The `place` of the visit that last worked on it. */
  place: v.optional(v.string()),
  /** On the device route, the lock of the page that began the run. No other may seal it. */
  lock: v.optional(lockSchema),
});

export type Step = v.InferOutput<typeof stepSchema>;
export type Session = v.InferOutput<typeof sessionSchema>;
export type Assignment = Pick<Run, "list" | "assignedBy">;

const stepWithKind = (step: unknown) =>
  isRecord(step) && step.question ? { ...step, question: withKind(step.question) } : step;
const storedSchema = sinceVersion1(sessionSchema, sessionFormat, "steps", stepWithKind);

export const parseSession = (value: unknown): Session =>
  parseFormat(storedSchema, sessionFormat, value, "stored session");

/** Practice first, as written; then test items and checks together, in blocks if kinds need them. */
export function orderQuestions(plan: Plan, list: number, seed: number): Question[] {
  const random = seeded(seed);
  const copy = Math.floor(((list - 1) * copiesFor(plan.questions)) / plan.lists.length);
  const questions = (plan.lists[list - 1] ?? [])
    .flatMap((index) => plan.questions[index] ?? [])
    .map((each) => {
      if (!each.options) return each;
      const isMoved = kindOf(each).movesOptions;
      return {
        ...each,
        options: isMoved ? moved(each.options, copy) : shuffled(each.options, random),
      };
    });
  const rest = questions.filter(({ role }) => role !== "practice");
  const blockOf = (question: Question) => kindOf(question).ownBlock && question.kind;
  const blocks = [...new Set(rest.map(blockOf))];
  const byBlock = (p: Question, q: Question) =>
    blocks.indexOf(blockOf(p)) - blocks.indexOf(blockOf(q));
  return [
    ...questions.filter(({ role }) => role === "practice"),
    ...(plan.shuffle ? shuffled(rest, random).sort(byBlock) : rest),
  ];
}

export function newSession(
  plan: Plan,
  arrival: Arrival,
  assignment: Assignment,
  now: number,
): Session {
  const id = randomId();
  const seed = seedOf(`${plan.seed} ${arrival.participant ?? id}`);
  const steps: Step[] = [];
  if (plan.recruiter.kind !== "none" && !arrival.participant) steps.push({ kind: "id" });
  if (wordingOf(plan).instructions) steps.push({ kind: "instructions" });
  let practising = false;
  for (const question of orderQuestions(plan, assignment.list, seed)) {
    if (practising && question.role !== "practice") steps.push({ kind: "begin" });
    practising = question.role === "practice";
    steps.push({ kind: "question", question });
  }
  if (plan.demographics.length > 0) steps.push({ kind: "demographics" });
  if (plan.closingCheck) steps.push({ kind: "closing" });
  return {
    ...sessionFormat,
    run: {
      ...runFormat,
      id,
      study: plan.id,
      ...(plan.studyVersion && { studyVersion: plan.studyVersion }),
      ...(arrival.participant && { participant: arrival.participant }),
      ...assignment,
      seed,
      status: "unfinished",
      ...(arrival.test && { test: true }),
      startedAt: new Date(now).toISOString(),
      resumes: [],
      trials: [],
      demographics: [],
    },
    steps,
    at: 0,
    revision: 0,
    activeAt: now,
    ...(arrival.place && { place: arrival.place }),
    ...(plan.delivery.route === "device" && { lock: plan.delivery.lock }),
  };
}

/** Completes the current step. The last one finishes the run. */
export function advanced(session: Session, changes: Partial<Run>, now: number): Session {
  const at = session.at + 1;
  const run = { ...session.run, ...changes };
  if (at >= session.steps.length) {
    run.status = "finished";
    run.finishedAt = new Date(now).toISOString();
  }
  return { ...session, run, at, activeAt: now };
}

/** Logs a return, and ends the run if the absence was longer than the study allows. */
export function resumed(session: Session, limitMinutes: number, now: number): Session {
  const { run } = session;
  if (run.status !== "unfinished") return session;
  const gapMs = Math.max(0, now - session.activeAt);
  // Somebody who has not yet answered anything has nothing to forget.
  const expired = limitMinutes > 0 && gapMs > limitMinutes * 60_000 && run.trials.length > 0;
  const resumes = [...run.resumes, { afterTrials: run.trials.length, gapMs }];
  return { ...session, run: { ...run, resumes, status: expired ? "expired" : run.status } };
}
