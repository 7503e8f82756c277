// One visit to a SCORM 1.2 package. The first attempt is the grade: by the second, the student has
// seen every key.

import { seedOf } from "../../statistics/random.ts";
import { StoredWork } from "../../storage/stored-work.ts";
import { outcomesOf, type Progress, progressWork, scoreOf } from "../progress.ts";
import { type PuzzleSet, setId } from "../set.ts";
import { readRecord, writeRecord } from "./record.ts";
import { finalStatus, interactionValues, scoreValues, sessionTime } from "./report.ts";
import { type ScormApi, sender, succeeded, type Values } from "./sender.ts";

export interface ScormSession {
  student: string;
  /** False in a preview or a review, where nothing is written. */
  counts: boolean;
  /** Every change to it is sent to the course site. */
  work: StoredWork<Progress>;
  /** Tries again to send what the site lacks. */
  send(): void;
  finish(): void;
}

type BrowserStorage = ConstructorParameters<typeof StoredWork>[1];

/** Lasts as long as the page. */
function memory(): BrowserStorage {
  const texts = new Map<string, string>();
  return () => ({
    getItem: (key) => texts.get(key) ?? null,
    setItem: (key, text) => texts.set(key, text),
    removeItem: (key) => texts.delete(key),
  });
}

/** A first attempt that the site has not taken yet, kept in this browser for that student alone. */
function unsentAttempt(set: PuzzleSet, studentId: string, storage: BrowserStorage) {
  const { key, parse } = progressWork(set, `unsent:${setId(set)}:${seedOf(studentId)}`);
  return new StoredWork<Progress | undefined>(
    { key, parse, empty: () => undefined, write: (kept) => (kept ? JSON.stringify(kept) : null) },
    studentId ? storage : memory(),
  );
}

/** `onReport` hears after each try why the course site did not take the progress, if it did not. */
export function openScorm(
  api: ScormApi,
  set: PuzzleSet,
  onReport: (failure: string | undefined) => void,
  storage?: BrowserStorage,
): ScormSession {
  if (!succeeded(api.LMSInitialize(""))) {
    throw new Error(`The course site refused to start (SCORM error ${api.LMSGetLastError()}).`);
  }
  const get = (name: string) => String(api.LMSGetValue(`cmi.${name}`) ?? "");
  const opened = Date.now();
  const total = set.puzzles.length;
  const counts =
    !/browse|review/.test(get("core.lesson_mode")) && get("core.credit") !== "no-credit";
  const siteMark = Number.parseFloat(get("student_data.mastery_score"));
  const passMark = Number.isNaN(siteMark) ? set.passMark : siteMark;
  const unsent = unsentAttempt(set, counts ? get("core.student_id") : "", storage);
  const sendValues = sender(api);

  let { grade, progress } = readRecord(set, get("suspend_data"));
  const kept = unsent.state.value;
  if (kept && progress.attempt === 1 && kept.turns.length > progress.turns.length) progress = kept;
  const work = new StoredWork({ ...progressWork(set, ""), empty: () => progress }, memory());
  /** Undefined if it was finished on an earlier visit, and a later attempt has begun. */
  let first: Progress | undefined;
  let finished = false;

  function send(): void {
    if (!counts || finished) return;
    const now = work.state.value;
    if (now.attempt === 1 && now.turns.length >= (first?.turns.length ?? 0)) first = now;
    const outcomes = first ? outcomesOf(set, first) : [];
    const percent = Math.round((100 * scoreOf(outcomes).score) / total);
    if (outcomes.length === total) grade ??= percent;
    const values: Values = [
      ["cmi.core.exit", "suspend"],
      ["cmi.core.session_time", sessionTime(Date.now() - opened)],
      ["cmi.suspend_data", writeRecord({ grade, progress: now })],
      ...interactionValues(outcomes),
    ];
    if (grade !== undefined) {
      values.push(...scoreValues(grade), ["cmi.core.lesson_status", finalStatus(grade, passMark)]);
    } else if (first) {
      // Given a pass mark and a score, a site fails a student who leaves midway.
      if (outcomes.length > 0 && passMark === undefined) values.push(...scoreValues(percent));
      values.push(["cmi.core.lesson_status", "incomplete"]);
    }
    const failure = sendValues(values);
    unsent.update((old) => (failure ? (first ?? old) : undefined));
    onReport(failure);
  }

  work.subscribe(send);
  send();
  return {
    student: get("core.student_name"),
    counts,
    work,
    send,
    finish() {
      if (finished) return;
      send();
      finished = true;
      api.LMSFinish("");
    },
  };
}
