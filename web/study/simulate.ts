import { seeded } from "../statistics/random.ts";
import type { Plan } from "./plan.ts";
import { advanced, newSession, type Session } from "./session.ts";
import { kindOf, trialOf } from "./trials/index.ts";

/** A finished run that nobody gave, marked as simulated: for test submissions. */
export function simulatedSession(plan: Plan, list = 1): Session {
  const now = Date.now();
  const session = newSession(plan, { test: true }, { list, assignedBy: "link" }, now);
  const random = seeded(session.run.seed ?? 0);
  const trials = session.steps.flatMap((step) => {
    if (step.kind !== "question") return [];
    const { question } = step;
    const raw = kindOf(question).simulate(question, question.answers?.[0], random);
    const ms = 500 + Math.round(random() * 1000);
    return trialOf(question, { raw, firstKeyMs: ms, submitMs: ms, pastes: 0, focusLosses: 0 });
  });
  return advanced({ ...session, at: session.steps.length - 1 }, { trials, simulated: true }, now);
}
