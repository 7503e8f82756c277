import { groups, range } from "d3-array";
import fc from "fast-check";
import { expect, test } from "vitest";
import { exportItems } from "../../../web/study/import-items.ts";
import { columnsOfTrial, parsePluginRow } from "../../../web/study/jspsych-data.ts";
import { publish } from "../../../web/study/publish.ts";
import { parseRun, writeRuns } from "../../../web/study/run.ts";
import { orderQuestions } from "../../../web/study/session.ts";
import { simulatedSession } from "../../../web/study/simulate.ts";
import { writeStudy } from "../../../web/study/study.ts";
import { kindNames, kindOf, type Question, trialOf } from "../../../web/study/trials/index.ts";
import { readTable } from "../../../web/tables/read.ts";
import { analysisOf, exported } from "../analysis/support.ts";
import { everyKind, studyOf } from "./helpers.ts";

const study = await studyOf(everyKind);
const plan = await publish(study);
const answer = (raw: string, submitMs: number) => ({
  raw,
  submitMs,
  firstKeyMs: null,
  pastes: 0,
  focusLosses: 0,
});
const first = (kind: string) => plan.questions.find((each) => each.kind === kind) as Question;

test("the table gives every kind, and is written back unchanged", async () => {
  expect(plan.questions.map(({ kind, text }) => `${kind}: ${text}`)).toEqual([
    "typed: sedan is to car as oak is to ___",
    "choice: hot is to cold as up is to ___",
    "rating: dam : river :: censor : speech",
    "rating: A penguin is a type of bird",
    "timed: bee : hive :: bear : ___",
    "verify: cub : bear :: foal : horse",
    "verify: key : lock :: pen : ink",
  ]);
  expect(new Set(study.items.map(({ kind }) => kind))).toEqual(new Set(kindNames));
  expect(plan.questions.filter(({ answers }) => answers)).toEqual([]);
  expect((await studyOf(exportItems(study.items))).items).toEqual(study.items);
});

test.each([
  ["rating,a,b,c,,,", "needs all its words"],
  ["rating,a,b,c,d,x|y,", "takes no options"],
  ["verify,a,b,c,d,,", "valid or invalid"],
  ["timed,a,b,c,d,,", "two or more options"],
  ["likert,a,b,c,d,,", "none of typed, choice"],
])("the row %s is refused", async (row, cause) => {
  await expect(studyOf(`trial_kind,a,b,c,answer,options,expected\n${row}`)).rejects.toThrow(cause);
});

test("a person keeps one arrangement of the keys, and half of the lists have each", () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const onFirstKey = plan.lists.map((_, list) =>
        orderQuestions(plan, list + 1, seed).flatMap((each) =>
          each.kind === "verify" ? each.options[0] : [],
        ),
      );
      expect(onFirstKey).toEqual([
        ["valid", "valid"],
        ["invalid", "invalid"],
      ]);
    }),
  );
});

test("a timed choice's answer has each place equally often, for each item and for each person", async () => {
  const shapes = fc.record({
    size: fc.integer({ min: 2, max: 4 }),
    rounds: fc.integer({ min: 1, max: 3 }),
    parts: fc.integer({ min: 1, max: 2 }),
    seed: fc.nat(),
  });
  const check = fc.asyncProperty(shapes, async ({ size, rounds, parts, seed }) => {
    const foils = ["w", "x", "y"].slice(0, size - 1).join("|");
    const rows = range(2 * size * rounds * parts).map(
      (at) => `timed,a,b,c${at},d${seed},d${seed}|${foils},${at % 2 ? "near" : "far"}`,
    );
    const own = {
      ...(await studyOf(`trial_kind,a,b,c,answer,options,category\n${rows.join("\n")}`)),
      parts,
    };
    const timed = await publish(own);
    const shown = timed.lists.flatMap((_, list) =>
      orderQuestions(timed, list + 1, seed).map(({ prompt, options }) => ({
        list,
        item: prompt.c,
        place: options.indexOf(`d${seed}`),
      })),
    );
    const places = (key) =>
      groups(shown, key).map(([, each]) =>
        range(size).map((at) => each.filter(({ place }) => place === at).length),
      );
    expect(places(({ item }) => item)).toEqual(rows.map(() => Array(size).fill(1)));
    expect(places(({ list, item }) => `${list} ${item.slice(1) % 2}`)).toEqual(
      Array(2 * size * parts).fill(Array(size).fill(rounds)),
    );
    expect(timed.questions.filter(({ answers }) => answers)).toEqual([]);
  });
  await fc.assert(check, { seed: 1, numRuns: 20 });
});

test("the analysis's table says where the answer stood", async () => {
  const runs = [1, 2].map((list) => ({ ...simulatedSession(plan, list).run, test: false }));
  const files = await exported(
    await analysisOf({ "s.json": writeStudy(study), "r.json": writeRuns(runs) }),
  );
  const { rows } = await readTable(files["trials.csv"], {
    what: "trials",
    columns: { kind: [] },
    required: [["kind"]],
  });
  const places = rows.flatMap(({ cells }) =>
    cells.get("kind") === "timed" ? Number(cells.get("answer_place")) : [],
  );
  expect(places.toSorted()).toEqual([1, 2]);
  const [right] = study.items.find(({ kind }) => kind === "timed").answers;
  expect(places).toEqual(
    runs.map(
      ({ trials }) => trials.find(({ kind }) => kind === "timed").options.indexOf(right) + 1,
    ),
  );
});

test("simulated people do every kind, and their trials survive a file and jsPsych's columns", () => {
  for (let person = 0; person < 20; person++) {
    const { run } = simulatedSession(plan);
    expect(parseRun(JSON.parse(writeRuns([run]))[0])).toEqual(run);
    for (const trial of run.trials) {
      expect(kindOf(trial).measure(trial, []).rt).toBeGreaterThan(0);
      const row = {
        relata_version: 2,
        relata_run: "r",
        relata_study: "",
        relata_started: "",
        list: 1,
        trial_index: 0,
      };
      expect(parsePluginRow({ ...row, ...columnsOfTrial(trial) }).trial).toEqual(trial);
    }
  }
});

test("summaries leave out skips, and the times of errors and missed deadlines", () => {
  const summary = (kind: string, key: string[], ...given: [string, number][]) => {
    const question = first(kind);
    const trials = given.map((each) => trialOf(question, answer(...each)));
    return kindOf(question).summarise(trials.map((trial) => kindOf(trial).measure(trial, key)));
  };
  expect(summary("rating", [], ["7", 1], ["2", 1], ["", 1])).toEqual({ n: 2, mean: 4.5 });
  expect(
    summary("verify", ["valid"], ["valid", 600], ["valid", 800], ["invalid", 100], ["", 6000]),
  ).toEqual({ n: 4, accuracy: 0.5, medianRt: 700 });
});
