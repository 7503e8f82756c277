import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readHandIns } from "../../../web/puzzle/hand-ins.ts";
import { makeResult } from "../../../web/puzzle/result.ts";
import { studentGrid, summarise } from "../../../web/puzzle/summary.ts";
import { fixture, play, sample } from "./sample.ts";

const result = (name: string, given: string[], set = sample) =>
  makeResult(set, play(set, given), name);
const a = result("A", ["bird", "Flowers", "is made of"]);
const b = result("B", ["nest", "the Stem", ""]);
const c = result("C", ["nest", "stem", "causes"]);

test("counts scores, passes and common wrong answers", () => {
  expect(summarise([c, a, b])).toMatchObject([
    {
      students: [
        { name: "A", score: 3 },
        { name: "B", score: 0 },
        { name: "C", score: 0 },
      ],
      puzzles: [
        { right: 1, wrong: [{ text: "nest", count: 2 }] },
        { right: 1, wrong: [{ text: "stem", count: 2 }] },
        { right: 1, skipped: 1, wrong: [{ text: "causes", count: 1 }] },
      ],
      meanScore: 1,
      modelScore: 1,
      notes: [],
    },
  ]);
});

test("a repeated file counts once; a repeated name and a shared play are pointed out", () => {
  const [summary] = summarise([a, a, { ...b, name: "a" }, { ...a, name: "D" }]);
  expect(summary?.students).toHaveLength(3);
  expect(summary?.notes).toEqual([
    "Files that repeat another, and are counted once: 1.",
    "2 results carry the name “A”. All are counted.",
    "“A” and “D” handed in the same play-through.",
  ]);
});

test("a result with edited keys does not change anybody else's marks", () => {
  const puzzles = sample.puzzles.map((each, at) => (at ? each : { ...each, answers: ["nest"] }));
  const summaries = summarise([{ ...b, set: { ...sample, puzzles } }, a, c]);
  expect(summaries.map(({ students }) => students.map(({ score }) => score))).toEqual([
    [1],
    [3, 0],
  ]);
});

test("a course site's zip is read, and each file that is skipped is named", () => {
  const bytes = strToU8(JSON.stringify(a));
  const zip = zipSync({
    "a.json": bytes,
    "b.json": bytes.slice(0, 200),
    "c.pdf": bytes,
    "__MACOSX/._a.json": bytes,
  });
  expect(readHandIns("all.zip", zip)).toEqual({
    results: [a],
    problems: [
      expect.stringContaining("b.json: The file is cut short"),
      expect.stringContaining("c.pdf"),
    ],
  });
  expect(readHandIns("other.zip", zipSync({ "x.json": strToU8("{}") }))).toBeUndefined();
  expect(readHandIns("other.csv", strToU8("a,b,c,response"))).toBeUndefined();
});

test("the class table has what each student typed", () => {
  const rows = summarise([a, b]).flatMap((summary) => studentGrid(summary).rows);
  expect(rows.map((row) => row.slice(-3))).toEqual([
    ["bird ✓", "Flowers ✓", "is made of ✓"],
    ["nest ✗", "the Stem ✗", "(skipped)"],
  ]);
});

test("the saved set beside the results is no problem", () => {
  expect(readHandIns("set.json", fixture("puzzle-set-1.json"))).toEqual({
    results: [],
    problems: [],
  });
});
