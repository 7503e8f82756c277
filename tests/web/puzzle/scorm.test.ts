import fc from "fast-check";
import { strFromU8, strToU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { scormPackage } from "../../../web/puzzle/package.ts";
import { start } from "../../../web/puzzle/progress.ts";
import { readRecord } from "../../../web/puzzle/scorm/record.ts";
import { sessionTime } from "../../../web/puzzle/scorm/report.ts";
import { openScorm, type ScormSession } from "../../../web/puzzle/scorm/session.ts";
import { makeSet, type PuzzleSet } from "../../../web/puzzle/set.ts";
import {
  type CourseSite,
  type Launch,
  moodle,
  refusals,
  type Server,
  scormAgain,
} from "./course-sites.ts";
import { fixture, play, sample, typed } from "./sample.ts";

const setOf = (length: number) =>
  makeSet(
    "Week",
    Array.from({ length }, (_, at) => typed(`cue ${at}`, "key")),
  );

/** One student, with one browser. */
function course(site: CourseSite, set: PuzzleSet, masteryScore?: number) {
  const server: Server = { record: {}, accepts: () => true };
  const texts = new Map<string, string>();
  const storage = {
    getItem: (key: string) => texts.get(key) ?? null,
    setItem: (key: string, text: string) => void texts.set(key, text),
    removeItem: (key: string) => void texts.delete(key),
  };
  const reports: (string | undefined)[] = [];
  const open = (launch: Launch = {}) =>
    openScorm(
      site(server, { masteryScore, ...launch }),
      set,
      (failure) => reports.push(failure),
      () => storage,
    );
  const give = ({ work }: ScormSession, ...answers: string[]) => {
    for (const given of answers) work.update((now) => play(set, [given], now));
  };
  const grade = () =>
    `${server.record["cmi.core.lesson_status"]} ${server.record["cmi.core.score.raw"]}`;
  return { server, texts, reports, open, give, grade };
}

test("session time is HH:MM:SS.ss, beyond a day too", () => {
  expect([0, 61_250, 90_000_000].map(sessionTime)).toEqual([
    "00:00:00.00",
    "00:01:01.25",
    "25:00:00.00",
  ]);
});

test("the saved records open, and one of another set gives a fresh start", () => {
  const [bare, record] = ["progress", "scorm"].map((name) =>
    String(fixture(`puzzle-${name}-1.json`)),
  );
  expect(readRecord(sample, bare ?? "").progress.at).toBe(2);
  expect(readRecord(sample, record ?? "")).toMatchObject({ grade: 67, progress: { attempt: 2 } });
  expect(readRecord(setOf(3), record ?? "")).toMatchObject({
    grade: undefined,
    progress: { at: 0 },
  });
});

test("the author's pass mark is the manifest's mastery score", () => {
  const page = strToU8('<script type="application/json" id="set"></script>');
  const files = unzipSync(scormPackage({ ...sample, passMark: 60 }, page));
  expect(strFromU8(files["imsmanifest.xml"] as Uint8Array)).toContain("masteryscore>60<");
});

test("an API that throws gives a message, and the answer stands", () => {
  const throwing: CourseSite = (...given) => ({
    ...moodle(...given),
    LMSCommit() {
      throw new Error("Session expired");
    },
  });
  const { open, give, reports } = course(throwing, sample);
  const session = open();
  give(session, "bird");
  expect([session.work.state.value.at, reports.at(-1)]).toEqual([1, "Session expired"]);
});

test("a student whom the site failed midway through an earlier package can still pass", () => {
  const { server, open, give, grade } = course(scormAgain, sample, 60);
  server.record = {
    "cmi.core.lesson_status": "failed",
    "cmi.core.score.raw": "33",
    "cmi.suspend_data": String(fixture("puzzle-progress-1.json")),
  };
  give(open(), "is made of");
  expect(grade()).toBe("passed 67");
});

describe.each([
  ["Moodle", moodle],
  ["scorm-again", scormAgain],
])("on %s", (_, site) => {
  test("3 of 9, a break and the rest pass with 100", () => {
    const { open, give, grade } = course(site, setOf(9), 60);
    for (const count of [3, 6]) {
      const session = open();
      give(session, ...Array(count).fill("key"));
      session.finish();
    }
    expect(grade()).toBe("passed 100");
  });

  test("a failed last answer arrives on the next visit, and only for that student", () => {
    const { server, texts, reports, open, give, grade } = course(site, setOf(2));
    const session = open();
    give(session, "key");
    server.accepts = () => false;
    give(session, "key");
    session.finish();
    expect([grade(), reports.at(-1)]).toEqual(["incomplete 50", expect.stringContaining("SCORM")]);
    expect(open({ student: "8" }).work.state.value.at).toBe(1);
    server.accepts = () => true;
    open();
    expect(grade()).toBe("completed 100");
    expect([...texts.keys()]).toHaveLength(1);
  });

  test("each question is an interaction, also after a failed commit", () => {
    const { server, open, give } = course(site, sample);
    const session = open();
    server.accepts = () => false;
    give(session, "bird", "stém");
    server.accepts = () => true;
    give(session, "");
    const field = (name: string) =>
      [0, 1, 2].map((at) => server.record[`cmi.interactions.${at}.${name}`]);
    expect(field("id")).toEqual(["1-sedan-car-robin", "2-petal-is-part-of", "3-candle-wax"]);
    expect(field("type")).toEqual(["choice", "fill-in", "choice"]);
    expect(field("result")).toEqual(["correct", "wrong", "wrong"]);
    expect(field("student_response")).toEqual([
      field("correct_responses.0.pattern")[0],
      "stém",
      "",
    ]);
    expect(refusals).toEqual([]);
  });

  test("whatever the student and the network do, the grade is the first attempt's", () => {
    const set = setOf(3);
    const action = fc.constantFrom(
      "key",
      "key",
      "wrong",
      "",
      "leave",
      "crash",
      "again",
      "undo",
      "preview",
      "retry",
    );
    const scenario = fc.record({
      actions: fc.array(action, { maxLength: 25, size: "max" }),
      network: fc.array(fc.boolean(), { maxLength: 40, size: "max" }),
      passMark: fc.option(fc.constantFrom(0, 34, 67, 100), { nil: undefined, freq: 3 }),
      onSite: fc.boolean(),
    });
    fc.assert(
      fc.property(scenario, ({ actions, network, passMark, onSite }) => {
        const marked = onSite ? set : { ...set, passMark };
        const { server, reports, open, give, grade } = course(
          site,
          marked,
          onSite ? passMark : undefined,
        );
        const outages = [...network];
        server.accepts = () => outages.shift() ?? true;
        const first: string[] = [];
        const expected = () => {
          const percent = Math.round((100 * first.filter((given) => given === "key").length) / 3);
          const status =
            passMark === undefined ? "completed" : percent >= passMark ? "passed" : "failed";
          return `${status} ${percent}`;
        };
        let session = open();
        for (const act of [...actions, "key", "key", "key"]) {
          if (act === "leave") session.finish();
          if (act === "preview") {
            const before = { ...server.record };
            const preview = open({ preview: true });
            give(preview, "wrong", "wrong", "wrong");
            preview.finish();
            expect(server.record).toEqual(before);
          } else if (act === "leave" || act === "crash") session = open();
          else if (act === "retry") session.send();
          else if (act === "undo") session.work.undo();
          else if (act === "again") {
            const { at, attempt } = session.work.state.value;
            if (at === 3) session.work.replace(start(set, attempt + 1), "Again");
          } else {
            if (first.length < 3) first.push(act);
            give(session, act);
          }
          if (first.length < 3) expect(grade()).not.toMatch(/passed|failed/);
          else if (session.counts && !reports.at(-1)) expect(grade()).toBe(expected());
        }
        outages.length = 0;
        session.finish();
        open().finish();
        expect(grade()).toBe(expected());
      }),
      { seed: 1, numRuns: 100 },
    );
    expect(refusals).toEqual([]);
  });
});
