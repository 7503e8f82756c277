import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parsePlan } from "../../../web/study/plan.ts";
import { publish } from "../../../web/study/publish.ts";
import { itemFinder, mergeRuns, readResponses, writeRuns } from "../../../web/study/responses.ts";
import { deviceRoute } from "../../../web/study/routes/device.ts";
import { parseRun } from "../../../web/study/run.ts";
import { Opener } from "../../../web/study/seal.ts";
import { parseSession } from "../../../web/study/session.ts";
import { simulatedSession } from "../../../web/study/simulate.ts";
import { memoryStore } from "../../../web/study/store.ts";
import { parseStudy, writeStudy } from "../../../web/study/study.ts";
import { planFromUrl } from "../../../web/study/study-url.ts";
import { responseKey } from "../../../web/text/normalise.ts";
import { bytes, smallStudy } from "./helpers.ts";

const plan = await publish(smallStudy());
const [one, two] = [simulatedSession(plan, 1).run, simulatedSession(plan, 2).run];
const read = (text: string) => readResponses("f", bytes(text));
const fixture = (name: string) => readFileSync(`tests/fixtures/formats/${name}`, "utf8");

test("any answer survives a response file", async () => {
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: "binary" }), async (raw) => {
      const run = { ...one, trials: one.trials.map((trial) => ({ ...trial, raw })) };
      expect((await read(`\uFEFF${writeRuns([run])}\r\n${writeRuns([two])}`))?.runs).toEqual([
        run,
        two,
      ]);
    }),
  );
});

test("files that were run together are told apart", async () => {
  const run = { ...one, participant: 'a"][}{\\' };
  expect(await read(writeRuns([run]) + writeRuns([two]))).toMatchObject({
    runs: [run, two],
    problems: [],
  });
});

test("a file cut anywhere is named, and no file makes the reader throw", async () => {
  const text = JSON.stringify([one], null, 2);
  await fc.assert(
    fc.asyncProperty(fc.nat(text.length - 1), fc.uint8Array(), async (cut, noise) => {
      expect(await read(text.slice(0, cut))).toMatchObject({
        runs: [],
        problems: [expect.stringMatching(/^f: /)],
      });
      expect((await readResponses("f", noise))?.runs ?? []).toEqual([]);
    }),
  );
});

test("a damaged result is skipped while the rest load", async () => {
  const lines = [
    writeRuns([one]),
    writeRuns([one]).slice(0, 90),
    JSON.stringify([{ ...one, trials: 3 }, two]),
  ];
  const found = await read(lines.join("\n"));
  expect(found?.runs).toEqual([one, two]);
  expect(found?.problems).toEqual([
    expect.stringContaining("result 2"),
    expect.stringContaining('"trials"'),
  ]);
});

test("other files are left to other readers", async () => {
  expect(await read("a,b,c,bird\nsedan,car,robin,21")).toBeUndefined();
  expect(await read('{"format":"relata-puzzles"}')).toBeUndefined();
});

test("resends and earlier states merge in any order; differing copies are flagged", () => {
  const partial = { ...one, status: "unfinished" as const, trials: one.trials.slice(0, 2) };
  const allButClosing = { ...one, status: "unfinished" as const };
  fc.assert(
    fc.property(
      fc.shuffledSubarray([one, one, partial, allButClosing], { minLength: 4 }),
      (copies) => {
        expect(mergeRuns([...copies, two])).toEqual({
          runs: [one, two],
          resends: 3,
          conflicts: [],
        });
      },
    ),
  );
  expect(mergeRuns([one, { ...two, id: one.id }]).conflicts).toEqual([one.id]);
});

test("the saved study gives each trial its item, even after rewording", async () => {
  const study = smallStudy();
  study.items = study.items.map((item) => ({ ...item, sentence: `${item.sentence}!` }));
  const itemOf = itemFinder((await read(writeStudy(study)))?.studies ?? []);
  expect(one.trials.map((trial) => itemOf(one, trial)?.answers[0]).sort()).toEqual([
    "candle",
    "robin",
    "tree",
  ]);
});

test("normalising folds form but not spelling", () => {
  expect(
    [
      "  Bird. ",
      "ＢＩＲＤ",
      "“bird”",
      "Birds",
      "ice\u00a0 Cream",
      "don’t",
      "?",
      "鳥。",
      "cafe\u0301",
    ].map(responseKey),
  ).toEqual(["bird", "bird", "bird", "birds", "ice cream", "don't", "?", "鳥", "café"]);
});

test("saved samples of every format open, and newer versions are refused", async () => {
  const store = memoryStore();
  const turnAfter = async (value: unknown) => {
    await store.update("turns", () => value);
    return deviceRoute(store, "").takeTurn(2);
  };
  const samples: [string, (value: unknown) => unknown, unknown][] = [
    ["study-1.json", (value) => parseStudy(value).items.length, 5],
    ["study-plan-1.json", (value) => parsePlan(value).questions.length, 5],
    ["study-session-1.json", (value) => parseSession(value).steps.length, 3],
    ["study-responses-1.json", (value) => parseRun(value).trials.length, 3],
    [
      "study-sealed-run-1.json",
      async (value) => (await new Opener("open sesame").open(value))?.study,
      "small",
    ],
    ["study-turns-1.json", turnAfter, 5],
    ["study-2.json", (value) => parseStudy(value).history.versions.length, 1],
    ["study-plan-2.json", (value) => parsePlan(value).questions.length, 7],
    ["study-session-2.json", (value) => parseSession(value).run.trials.length, 7],
    ["study-responses-2.json", (value) => parseRun(value).trials.length, 7],
  ];
  for (const [name, reader, expected] of samples) {
    const [sample] = [JSON.parse(fixture(name))].flat();
    expect(await reader(sample), name).toBe(expected);
    await expect(async () => reader({ ...sample, version: 3 }), name).rejects.toThrow(
      "newer Relata",
    );
  }
  expect((await planFromUrl(fixture("study-link-1.txt"))).questions).toHaveLength(5);
  const csv = fixture("study-jspsych-1.csv");
  expect((await read(csv))?.runs[0]?.trials.map(({ kind }) => kind)).toEqual([
    "typed",
    "typed",
    "choice",
  ]);
  expect((await readResponses("a.partial.json", bytes(csv)))?.runs[0]?.status).toBe("unfinished");
});

test("version 1 keeps every field, and gains only its kinds", () => {
  const samples: [string, (value: unknown) => unknown][] = [
    ["study-1.json", parseStudy],
    ["study-plan-1.json", parsePlan],
    ["study-session-1.json", parseSession],
    ["study-responses-1.json", parseRun],
  ];
  for (const [name, parse] of samples) {
    const text = fixture(name);
    const [expected] = [JSON.parse(text.replace(/"version": ?1/g, '"version":2'))].flat();
    const parsed = parse([JSON.parse(text)].flat()[0]);
    expect(parsed, name).toMatchObject(expected);
    expect(JSON.stringify(parsed)).toContain('"kind":"typed"');
  }
});
