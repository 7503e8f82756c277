// An analysis is saved and reopened with all its decisions.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import type { Choices } from "../../../web/analysis/choices.ts";
import { publish } from "../../../web/study/publish.ts";
import { type Run, type Trial, writeRuns } from "../../../web/study/run.ts";
import { simulatedSession } from "../../../web/study/simulate.ts";
import { writeStudy } from "../../../web/study/study.ts";
import { withVersion } from "../../../web/study/versions.ts";
import { exampleFiles, simulatedRuns } from "../../../web/ui/analyse/example.ts";
import { everyKind, studyOf } from "../study/helpers.ts";
import { analysisOf, exported, summarise, summaryOf, zip } from "./support.ts";

const [model] = simulatedRuns(1) as [Run];
const prompt = model.trials[0]?.text ?? "";
const runsOf = (answers: string[]) =>
  writeRuns(
    answers.map((raw, at) => ({
      ...{ ...model, id: `r${at}`, participant: `p${at}` },
      trials: [{ ...model.trials[0], raw, normalised: raw } as Trial],
    })),
  );

test("no exclusion turns a merge round, or makes it vanish", async () => {
  const runs = runsOf(["acorn", "acorn", "accorn"]);
  const merges = [{ prompt, from: "accorn", to: "acorn", accepted: true }];
  for (const decided of [{ merges }, { acceptMerges: true }]) {
    const { items } = await summaryOf({ runs }, { ...decided, drop: ["r0"] });
    expect(items[0]?.responses).toEqual([{ text: "acorn", count: 2 }]);
  }
  const later = await summaryOf(
    { runs: runsOf(["acorn", "accorn", "accorn"]) },
    { merges, acceptMerges: true },
  );
  expect(later.items[0]?.responses).toEqual([{ text: "acorn", count: 3 }]);
});

test("the zip reopens as it was, alone or with its sources, and a decision can be taken back", async () => {
  const files = {
    ...Object.fromEntries(exampleFiles(12)),
    t: "participant,a,b,c,response\nx,a,b,c,kat\ny,a,b,c,cat\nz,a,b,c,dog",
  };
  const decided: Partial<Choices> = {
    ...{ rules: ["test", "unfinished"], drop: ["S1", "z"], keep: ["S8"], acceptMerges: true },
    merges: [{ prompt: "a : b :: c : ?", from: "kat", to: "cat", accepted: true }],
  };
  const analysis = await analysisOf(files);
  const { items, runs } = summarise(analysis, decided);
  expect(items.at(-1)?.responses).toEqual([{ text: "cat", count: 2 }]);
  const saved = zip(await exported(analysis, decided));
  for (const again of [{ saved }, { saved, ...files }]) {
    expect(await summaryOf(again)).toMatchObject({ items, runs, resends: 0, problems: [] });
  }
  expect((await summaryOf({ saved }, { keep: ["z"] })).items.at(-1)?.n).toBe(3);
});

test.each(["analysis-decisions-1.json", "analysis-method-1.txt"])(
  "the saved sample %s opens",
  async (name) => {
    const sample = readFileSync(`tests/fixtures/formats/${name}`);
    const { runs } = await summaryOf({ runs: runsOf(["a", "b", "c"]), sample });
    expect(runs.map(({ included }) => included)).toEqual([false, true, true]);
  },
);

test("every kind of trial comes back from responses.csv alone", async () => {
  const study = await studyOf(everyKind);
  const plan = await publish(study);
  const runs = [1, 2, 1].map((list) => ({ ...simulatedSession(plan, list).run, test: false }));
  const analysis = await analysisOf({ runs: writeRuns(runs), study: writeStudy(study) });
  const brief = ({ items }: ReturnType<typeof summarise>) =>
    items
      .map(({ text, kind, candidate, n, mean, accuracy, medianRt }) =>
        JSON.stringify([text, kind, candidate, n, mean, accuracy, medianRt]),
      )
      .sort();
  const summary = summarise(analysis, { rules: [] });
  expect(new Set(summary.items.map(({ kind }) => kind)).size).toBe(5);
  const table = (await exported(analysis, { rules: [] }))["responses.csv"] ?? "";
  expect(brief(await summaryOf({ table }))).toEqual(brief(summary));
});

test("each run meets the key of the version that it saw, and the change is named", async () => {
  const first = withVersion(await studyOf("a,b,c,answer,category\nhand,glove,foot,sock,near"));
  const second = { ...first, items: (await studyOf("a,b,c,answer\nhand,glove,head,hat")).items };
  const runs = await Promise.all(
    [first, second].map(async (study) => ({
      ...simulatedSession(await publish(study), 1).run,
      test: false,
    })),
  );
  const { items, notes } = await summaryOf({ runs: writeRuns(runs), study: writeStudy(second) });
  expect(items).toMatchObject([{ answers: ["hat"] }, { answers: ["sock"], category: "near" }]);
  expect(notes).toEqual([expect.stringMatching(/foot.* was changed to .*head.*1 run/)]);
});

test("runs of two studies are pointed out", async () => {
  const { notes } = await summaryOf({
    runs: writeRuns([model, { ...model, id: "2", study: "other" }]),
  });
  expect(notes[0]).toMatch(/different studies.*example, other/);
});
