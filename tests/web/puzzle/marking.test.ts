import fc from "fast-check";
import { expect, test } from "vitest";
import { hintsOf } from "../../../web/puzzle/help.ts";
import { isRight, mark } from "../../../web/puzzle/marking.ts";
import { keyOf, shownOptions } from "../../../web/puzzle/set.ts";
import { anySet, typed } from "./sample.ts";

test.each([
  ["bird", " The BIRDS. ", "right"],
  ["mice", "mouse", "right"],
  ["to run", "running", "right"],
  ["earthquakes", "earthquake", "right"],
  ["cherries", "cherry", "right"],
  ["boxes", "box", "right"],
  ["painting", "paintings", "right"],
  ["painting", "paint", "wrong"],
  ["paint", "painting", "wrong"],
  ["glasses", "glass", "wrong"],
  ["glass", "glasses", "wrong"],
  ["building", "built", "wrong"],
  ["saw", "see", "wrong"],
  ["leaves", "left", "wrong"],
  ["knife", "knives", "right"],
  ["bake", "to bake", "right"],
  ["café", "cafe", "right"],
  ["ice cream", "ice-creams", "right"],
  ["flower", "flwoer", "typo"],
  ["flower", "flowr", "typo"],
  ["flower", "flowrs", "typo"],
  ["cat", "car", "wrong"],
  ["car", "caring", "wrong"],
  ["ear", "earring", "wrong"],
  ["hop", "hoping", "wrong"],
  ["teach", "teacher", "wrong"],
  ["5", "-5", "wrong"],
  ["bird", "", "wrong"],
])("for the key %s, %j is %s", (key, given, expected) => {
  expect(mark(typed("cue", key), given)).toBe(expected);
});

test("listed alternatives are accepted, and inflect too", () => {
  expect(mark(typed("petal", "flower", "blossom"), "blossoms")).toBe("right");
});

test("the author's forms replace the safe ones", () => {
  const puzzle = { ...typed("cue", "glass"), forms: ["glasses"] };
  expect(isRight(puzzle, "Glasses")).toBe(true);
  expect(isRight({ ...typed("cue", "bird"), forms: [] }, "birds")).toBe(false);
});

test("a puzzle about inflection takes only its own form", () => {
  const marks = ["jumped", "jump", "jumps", "jumping"].map((given) =>
    mark(typed("jump", "jumped"), given),
  );
  expect(marks).toEqual(["right", "wrong", "wrong", "wrong"]);
  expect(isRight(typed("mouse", "mice"), "mouse")).toBe(false);
});

test("options are told apart exactly", () => {
  expect(mark({ ...typed("cue", "bird"), options: ["bird", "birds"] }, "birds")).toBe("wrong");
});

test("the key is right, and hints always leave it and a wrong option", () => {
  fc.assert(
    fc.property(anySet, ({ puzzles }) => {
      for (const puzzle of puzzles) {
        expect(isRight(puzzle, keyOf(puzzle))).toBe(true);
        const removed = hintsOf(puzzle).map(({ removes }) => removes);
        const left = puzzle.options.filter((option) => !removed.includes(option));
        expect(new Set(left.map((option) => isRight(puzzle, option))).size).toBe(left.length && 2);
      }
    }),
  );
});

test("the key is shown in every place about equally often", () => {
  const options = ["key", "b", "c", "d"];
  const places = Array.from({ length: 2000 }, (_, at) =>
    shownOptions({ ...typed(`cue ${at}`, "key"), options }).indexOf("key"),
  );
  for (const place of options.keys()) {
    expect(Math.abs(places.filter((each) => each === place).length - 500)).toBeLessThan(70);
  }
});

test("a spelling hint counts letters, and not the space between words", () => {
  expect(hintsOf(typed("cone", "ice cream"))[0]?.text).toBe(
    "It starts with “i” and has 8 letters.",
  );
});
