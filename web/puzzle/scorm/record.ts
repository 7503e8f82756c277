// What a package keeps in `cmi.suspend_data`. It alone says whether the first attempt is finished:
// a course site sets a status of its own.

import * as v from "valibot";
import { count, formatFields, hasFormat, parseFormat } from "../../formats/versioned.ts";
import { readJson } from "../files.ts";
import { longestProgress, type Progress, resume } from "../progress.ts";
import type { PuzzleSet } from "../set.ts";

export const suspendLimit = 4096;

const recordFormat = { format: "relata-scorm", version: 1 } as const;
const recordSchema = v.object({
  ...formatFields(recordFormat),
  grade: v.optional(count),
  progress: v.looseObject({ id: v.string() }),
});

export interface ScormRecord {
  /** The first attempt's percentage, once it is finished. */
  grade?: number;
  progress: Progress;
}

export const writeRecord = (record: ScormRecord): string =>
  JSON.stringify({ ...recordFormat, ...record });

/** A record of another set gives a fresh start. Throws if the text cannot be read. */
export function readRecord(set: PuzzleSet, text: string): ScormRecord {
  const value = text && readJson(text);
  // The first packages kept their progress bare.
  if (!hasFormat(value, recordFormat)) return { progress: resume(set, text) };
  const saved = parseFormat(recordSchema, recordFormat, value, "saved progress");
  const progress = resume(set, JSON.stringify(saved.progress));
  return { grade: progress.id === saved.progress.id ? saved.grade : undefined, progress };
}

export const fitsCourseSite = (set: PuzzleSet): boolean =>
  writeRecord({ grade: 100, progress: longestProgress(set) }).length < suspendLimit;
