import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { mappingFileLimit, readMappingProblems } from "../../../web/tables/mapping-problems.ts";
import {
  paramsOf,
  readState,
  type State,
  splitConcepts,
  withPin,
} from "../../../web/ui/map/state.ts";

const read = (text: string) => readMappingProblems(new TextEncoder().encode(text));
const list = fc.array(fc.string({ unit: "grapheme" }), { maxLength: 4 });

test("problems are read alike from lines and from a JSON list, however they were saved", () => {
  const problems = fc.array(fc.record({ source: list, target: list }), { minLength: 1 });
  const ending = fc.constantFrom("\n", "\r\n", "\r", "\n \n");
  fc.assert(
    fc.property(problems, ending, fc.constantFrom("", "\ufeff"), (all, end, mark) => {
      const lines = all.map((each) => JSON.stringify(each) + end).join("");
      for (const text of [lines, JSON.stringify(all, null, 2)]) {
        expect(read(mark + text).map(({ fields }) => fields)).toEqual(all);
      }
    }),
  );
});

test("a faulty line is named, and the others are kept", () => {
  const [good, cut, wrong] = read('{"source": [], "target": []}\n\n{"source": [\n{"source": "a"}');
  expect(good?.fields).toEqual({ source: [], target: [] });
  expect(cut).toEqual({ place: "Line 3", error: expect.stringContaining("not JSON") });
  expect(wrong).toEqual({ place: "Line 4", error: expect.stringContaining("two lists") });
  expect(() => read(" \n")).toThrow("no problems");
  expect(() => readMappingProblems(new Uint8Array(mappingFileLimit + 1))).toThrow("20 MB");
});

test("a link keeps the state", () => {
  const concept = fc
    .string({ unit: "grapheme", minLength: 1 })
    .filter((text) => text === text.trim() && !/[,;，、；،\t\r\n]/.test(text));
  const concepts = fc.array(concept, { minLength: 1 });
  fc.assert(
    fc.property(concepts, concepts, (source, target) => {
      const pins = withPin([], source[0] as string, target[0]);
      const state: State = { source, target, pins, model: "nearest" };
      const query = new URLSearchParams(paramsOf(state) as Record<string, string>).toString();
      expect(readState(new URLSearchParams(query))).toEqual(state);
    }),
  );
});

test("concepts may be parted by the commas of other keyboards", () => {
  expect(splitConcepts("太阳，行星、引力；轨道")).toEqual(["太阳", "行星", "引力", "轨道"]);
  expect(splitConcepts("شمس، كوكب")).toEqual(["شمس", "كوكب"]);
});

test("a saved link opens; a newer or damaged one is refused", () => {
  const saved = readFileSync("tests/fixtures/formats/mapping-link-1.txt", "utf8").trim();
  const open = (query: string) => readState(new URLSearchParams(query));
  expect(open(saved)).toEqual({
    source: ["bee", "hive", "swarm"],
    target: ["bird", "nest"],
    pins: [
      ["bee", "bird"],
      ["swarm", null],
    ],
    model: "bart-gen",
  });
  expect(() => open(saved.replace("v=1", "v=2"))).toThrow("newer Relata");
  expect(() => open(saved.slice(0, -25))).toThrow("cut short");
  expect(() => open("model=bert")).toThrow("no mapping model");
});
