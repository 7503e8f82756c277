import type { Plan } from "./plan.ts";
import { advanced, newSession, type Session, trialOf } from "./session.ts";

/** A finished run that nobody gave, marked as simulated: for test submissions. */
export function simulatedSession(plan: Plan, list = 1): Session {
  const now = Date.now();
  const session = newSession(plan, { test: true }, { list, assignedBy: "link" }, now);
  const trials = session.steps.flatMap((step) => {
    if (step.kind !== "question") return [];
    const { answers, options } = step.question;
    const raw = answers?.[0] ?? options?.[0] ?? "simulated";
    return trialOf(step.question, { raw, firstKeyMs: 0, submitMs: 0, pastes: 0, focusLosses: 0 });
  });
  return advanced({ ...session, at: session.steps.length - 1 }, { trials, simulated: true }, now);
}
