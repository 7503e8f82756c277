// The SCORM 1.2 run-time: score, completion and resuming, through the course site's `API` object.

import { outcomesOf, type Progress, type ProgressStore, scoreOf } from "./progress.ts";
import type { PuzzleSet } from "./set.ts";

export const suspendLimit = 4096;

export interface ScormApi {
  LMSInitialize(empty: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ""): string;
  LMSFinish(empty: ""): string;
  LMSGetLastError(): string;
}

export interface ScormSession extends ProgressStore {
  student: string;
  finish(): void;
}

/** HH:MM:SS.ss */
export function sessionTime(milliseconds: number): string {
  const hours = String(Math.min(Math.floor(milliseconds / 3_600_000), 9999)).padStart(2, "0");
  return hours + new Date(milliseconds).toISOString().slice(13, 22);
}

/** `onReport` hears after each save whether the course site took it. */
export function openScorm(
  api: ScormApi,
  set: PuzzleSet,
  onReport: (errorCode: string | undefined) => void,
): ScormSession {
  // Some course sites answer with a boolean.
  const succeeded = (reply: string) => String(reply) === "true";
  if (!succeeded(api.LMSInitialize(""))) {
    throw new Error(`The course site refused to start (SCORM error ${api.LMSGetLastError()}).`);
  }
  const opened = Date.now();
  const completed = /^(completed|passed|failed)$/.test(api.LMSGetValue("cmi.core.lesson_status"));
  let finished = false;
  /** Goes with every commit, in case the course site missed one. */
  let standing: Record<string, string> = completed
    ? {}
    : { "cmi.core.lesson_status": "incomplete" };

  function send(values: Record<string, string>): void {
    let error: string | undefined;
    const all = {
      ...values,
      ...standing,
      "cmi.core.session_time": sessionTime(Date.now() - opened),
    };
    for (const [name, value] of Object.entries(all)) {
      if (!succeeded(api.LMSSetValue(name, value))) error ??= api.LMSGetLastError();
    }
    if (!succeeded(api.LMSCommit(""))) error ??= api.LMSGetLastError();
    onReport(error);
  }

  function grade(progress: Progress): Record<string, string> {
    const total = set.puzzles.length;
    const { score } = scoreOf(outcomesOf(set, progress));
    return {
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
      "cmi.core.score.raw": String(Math.round((100 * score) / total)),
      "cmi.core.lesson_status": progress.turns.length === total ? "completed" : "incomplete",
    };
  }

  send({ "cmi.core.exit": "suspend" });
  return {
    student: api.LMSGetValue("cmi.core.student_name"),
    load: () => api.LMSGetValue("cmi.suspend_data"),
    save(text, progress) {
      // The first attempt stands: by the second, the player has seen every key.
      if (!completed && progress.attempt === 1) standing = grade(progress);
      send({ "cmi.suspend_data": text });
    },
    finish() {
      if (finished) return;
      finished = true;
      send({});
      api.LMSFinish("");
    },
  };
}
