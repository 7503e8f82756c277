import fc from "fast-check";
import { expect, test } from "vitest";
import { problemsOf, publish } from "../../../web/study/publish.ts";
import { fillSentence, withSlots } from "../../../web/study/sentence.ts";
import { simulatedSession } from "../../../web/study/simulate.ts";
import { readStudy, type Study, writeStudy } from "../../../web/study/study.ts";
import { simulation1b } from "../../../web/study/template.ts";
import { changedItems, itemFinder, versionOf, withVersion } from "../../../web/study/versions.ts";
import { bytes, studyOf } from "./helpers.ts";

const header = "a,b,c,answer,category\n";
const runOf = async (study: Study) => simulatedSession(await publish(study)).run;

test("each run is read against the version that it saw, and the change is named", async () => {
  const before = withVersion(
    await studyOf(`${header}sedan,car,oak,tree,plants\nhot,cold,up,dwon,`),
  );
  const { history } = readStudy(bytes(writeStudy(before)));
  const after = await studyOf(`${header}sedan,car,cod,fish,animals\nhot,cold,up,down,`, {
    history,
  });
  const runs = [await runOf(before), await runOf(after)];
  expect(runs.map((run) => run.studyVersion)).toEqual([before, after].map(versionOf));
  const find = itemFinder([after]);
  const labels = runs.map((run) =>
    run.trials.map((trial) => `${find(run, trial)?.answers} ${find(run, trial)?.category}`).sort(),
  );
  expect(labels).toEqual([
    ["down undefined", "tree plants"],
    ["down undefined", "fish animals"],
  ]);
  expect(changedItems([before, withVersion(after)], runs)).toEqual([
    {
      study: "small",
      was: "sedan is to car as oak is to ___",
      now: "sedan is to car as cod is to ___",
      runs: 1,
    },
  ]);
});

test("keeping a version twice, or saving it, changes nothing", () => {
  const kept = withVersion(simulation1b());
  expect(withVersion(readStudy(bytes(writeStudy(kept))))).toEqual(kept);
  expect(versionOf({ ...kept, wording: { consent: "Other" } })).not.toBe(versionOf(kept));
});

test("a sentence follows its words, whatever they are", () => {
  for (const item of simulation1b().items) {
    expect(fillSentence(withSlots(item.sentence ?? "", item), item)).toBe(item.sentence);
  }
  const about = (cue: string) => ({
    prompt: { kind: "relation", relation: "1a", cue, missing: "second" } as const,
  });
  const edit = (sentence: string, from: string, to: string) =>
    fillSentence(withSlots(sentence, about(from)), about(to));
  expect(edit("Caffeine causes ___.", "caffeine", "stress")).toBe("Stress causes ___.");
  expect(edit("___は鳥の一種です", "鳥", "魚")).toBe("___は魚の一種です");
  expect(edit("Cats are in the category ___", "cat", "dog")).toBe("Dogs are in the category ___");
  const word = fc.stringMatching(/^[a-zé$(]{2,6}( [a-z]{2,5})?$/);
  fc.assert(
    fc.property(word, word, (from, to) => {
      expect(edit(`1. ${from} → ___`, from, to)).toBe(`1. ${to} → ___`);
    }),
  );
});

test("a sentence that lacks one of its words is refused", async () => {
  const table = (row: string) => studyOf(`a,b,c,sentence\n${row}`);
  await expect(table("hot,cold,left,Hot is to cold as up is to ___")).rejects.toThrow("“left”");
  const study = await table("car,wheel,mouse,Cars have wheels as mice have ___");
  expect(problemsOf(study)).toEqual([]);
  const items = study.items.map((item) => ({
    ...item,
    sentence: "Cars have wheels as cats have ___",
  }));
  expect(problemsOf({ ...study, items }).join()).toContain("“mouse”");
});
