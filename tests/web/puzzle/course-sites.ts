// Two stand-ins for a course site. Each keeps a student's record between visits, and can go down.

import { Scorm12API } from "scorm-again/scorm12";
import type { ScormApi } from "../../../web/puzzle/scorm/sender.ts";

export interface Server {
  record: Record<string, string>;
  /** Asked at each commit. */
  accepts(): boolean;
}

export interface Launch {
  preview?: boolean;
  masteryScore?: number;
  student?: string;
}

export type CourseSite = (server: Server, launch: Launch) => ScormApi;

const [status, score] = ["cmi.core.lesson_status", "cmi.core.score.raw"];
const readable = ({ record }: Server) =>
  Object.entries(record).filter(([name]) => !/interactions|exit|session_time/.test(name));

function store(server: Server, values: Record<string, unknown>): string {
  if (!server.accepts()) return "false";
  for (const [name, value] of Object.entries(values)) server.record[name] = String(value);
  return "true";
}

/**
 * Sends only what changed, and counts it as sent before the request. Holds scores as numbers. Marks
 * by the mastery score at LMSFinish, even midway, and reopens a marked attempt for review only.
 */
export const moodle: CourseSite = (server, { preview, masteryScore, student = "7" }) => {
  const closed = /completed|passed|failed/.test(server.record[status] ?? "");
  const mode = preview ? "browse" : closed ? "review" : "normal";
  const values: Record<string, string | number> = {
    [status]: "not attempted",
    ...Object.fromEntries(readable(server)),
    "cmi.core.student_id": student,
    "cmi.core.lesson_mode": mode,
    "cmi.core.credit": mode === "normal" ? "credit" : "no-credit",
    "cmi.student_data.mastery_score": masteryScore ?? "",
  };
  const sent = { ...values };
  function commit(): string {
    const changed = Object.entries(values).filter(([name, value]) => sent[name] !== value);
    Object.assign(sent, values);
    return store(server, Object.fromEntries(changed));
  }
  return {
    LMSInitialize: () => "true",
    LMSGetLastError: () => "101",
    LMSGetValue: (name) => String(values[name] ?? ""),
    LMSSetValue(name, value) {
      if (value.length > (name === "cmi.suspend_data" ? 4096 : 255)) return "false";
      values[name] = name.includes(".score.") ? Number(value) : value;
      return "true";
    },
    LMSCommit: commit,
    LMSFinish() {
      if (mode === "normal" && masteryScore !== undefined && score in values) {
        values[status] = Number(values[score]) >= masteryScore ? "passed" : "failed";
      }
      return commit();
    },
  };
};

/** scorm-again checks every name and value, and any that it refuses fails the test. */
export const refusals: string[] = [];

export const scormAgain: CourseSite = (server, { preview, masteryScore, student = "7" }) => {
  const api = new Scorm12API({ logLevel: 5, mastery_override: true });
  api.loadFromFlattenedJSON({
    ...Object.fromEntries(readable(server)),
    "cmi.core.student_id": student,
    "cmi.core.lesson_mode": preview ? "browse" : "normal",
    "cmi.core.credit": preview ? "no-credit" : "credit",
    "cmi.student_data.mastery_score": String(masteryScore ?? ""),
  });
  const written: Record<string, string> = {};
  return {
    LMSInitialize: () => api.LMSInitialize(""),
    LMSGetLastError: () => api.LMSGetLastError(),
    LMSGetValue: (name) => api.LMSGetValue(name),
    LMSSetValue(name, value) {
      const reply = api.LMSSetValue(name, value);
      if (reply === "true") written[name] = value;
      else refusals.push(`${name}=${value}`);
      return reply;
    },
    LMSCommit: () => store(server, written),
    LMSFinish() {
      api.LMSFinish("");
      return store(server, {
        ...written,
        ...(!preview && { [status]: api.cmi.core.lesson_status }),
      });
    },
  };
};
