import { expect, test } from "vitest";
import { start } from "../../../web/puzzle/progress.ts";
import { openScorm, type ScormApi, sessionTime } from "../../../web/puzzle/scorm.ts";
import { play, sample } from "./sample.ts";

test("session time is HH:MM:SS.ss, beyond a day too", () => {
  expect([0, 61_250, 90_000_000].map(sessionTime)).toEqual([
    "00:00:00.00",
    "00:01:01.25",
    "25:00:00.00",
  ]);
});

test("a finished attempt that the course site missed is sent again, and then stands", () => {
  let pending: Record<string, string> = {};
  const kept: Record<string, string> = {};
  let online = true;
  const api: ScormApi = {
    LMSInitialize: () => "true",
    LMSFinish: () => "true",
    LMSGetLastError: () => "101",
    LMSGetValue: (name) => kept[name] ?? "",
    LMSSetValue(name, value) {
      pending[name] = value;
      return "true";
    },
    LMSCommit() {
      if (online) Object.assign(kept, pending);
      pending = {};
      return String(online);
    },
  };
  const reports: (string | undefined)[] = [];
  const session = openScorm(api, sample, (error) => reports.push(error));
  online = false;
  session.save("", play(sample, ["bird", "flower", "causes"]));
  online = true;
  session.save("", play(sample, ["bird", "flower", "is made of"], start(sample, 2)));
  expect(reports).toEqual([undefined, "101", undefined]);
  expect(kept).toMatchObject({ "cmi.core.score.raw": "67", "cmi.core.lesson_status": "completed" });
});
