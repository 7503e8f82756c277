import fc from "fast-check";
import { expect, test } from "vitest";
import { exportItems } from "../../../web/study/import-items.ts";
import { columnsOfTrial, parsePluginRow } from "../../../web/study/jspsych-data.ts";
import { publish } from "../../../web/study/publish.ts";
import { parseRun, writeRuns } from "../../../web/study/run.ts";
import { orderQuestions } from "../../../web/study/session.ts";
import { simulatedSession } from "../../../web/study/simulate.ts";
import { kindNames, kindOf, type Question, trialOf } from "../../../web/study/trials/index.ts";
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
