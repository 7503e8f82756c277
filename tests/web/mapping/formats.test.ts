import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  mappingFileLimit,
  readMappingInput,
  readMappingProblems,
  readSystem,
} from "../../../web/tables/mapping-problems.ts";
import { plumbing } from "../../../web/ui/map/examples.ts";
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
    fc.property(
      concepts,
      concepts,
      fc.record({ source: fc.string(), target: fc.string() }),
      (source, target, facts) => {
        const pins = withPin([], source[0] as string, target[0]);
        const state: State = {
          source,
          target,
          facts: { ...facts },
          pins,
          structure: 0.3,
          model: "nearest",
        };
        const query = new URLSearchParams(JSON.parse(JSON.stringify(paramsOf(state)))).toString();
        expect(readState(new URLSearchParams(query), plumbing)).toEqual(state);
      },
    ),
  );
});

test("concepts may be parted by the commas of other keyboards", () => {
  expect(splitConcepts("太阳，行星、引力；轨道")).toEqual(["太阳", "行星", "引力", "轨道"]);
  expect(splitConcepts("شمس، كوكب")).toEqual(["شمس", "كوكب"]);
});

test("a saved link opens; a newer or damaged one is refused", () => {
  const saved = readFileSync("tests/fixtures/formats/mapping-link-1.txt", "utf8").trim();
  const open = (query: string) => readState(new URLSearchParams(query), plumbing);
  expect(open(saved)).toEqual({
    source: ["bee", "hive", "swarm"],
    target: ["bird", "nest"],
    pins: [
      ["bee", "bird"],
      ["swarm", null],
    ],
    model: "bart-gen",
    facts: { source: "", target: "" },
    structure: 0.85,
  });
  expect(open(readFileSync("tests/fixtures/formats/mapping-link-2.txt", "utf8").trim())).toEqual({
    source: [],
    target: ["hole"],
    facts: { source: "dog chases cat\ncat hides because #1", target: "cat hunts mouse" },
    pins: [["dog", "cat"]],
    structure: 0.5,
  });
  expect(() => open("structure=2")).toThrow("from 0 to 1");
  expect(() => open(saved.replace("v=1", "v=3"))).toThrow("newer Relata");
  expect(() => open(saved.slice(0, -25))).toThrow("cut short");
  expect(() => open("model=bert")).toThrow("no mapping model");
});

const bytes = (text: string) => new TextEncoder().encode(text);

test("one table holds two systems: by a column, or as groups that share no name", async () => {
  const subjects = async (text: string) => {
    const [{ fields }] = await readMappingInput(bytes(text));
    return Object.values(fields.facts).map((rows) => rows.map(({ subject }) => subject).join());
  };
  expect(await subjects("subject;relation;object;system\na;r;b;Target\nb;r;a;source")).toEqual([
    "b",
    "a",
  ]);
  const table = "subject,relation,object\na,r,b\nx,r,y\nb,is warm,\n#2,causes,#4";
  expect(await subjects(table)).toEqual(["a,b,#2", "x"]);
  await expect(subjects("subject,relation,object\na,r,b\nb,r,a")).rejects.toThrow("one system");
  await expect(subjects("subject,relation,object\na,,b")).rejects.toThrow("Row 2 has no relation");
});

test("a system's file is a table, or else sentences", async () => {
  expect(await readSystem(bytes('"polar bear" eats seal\r\n\r\nseal flees\n'))).toEqual([
    '"polar bear" eats seal',
    "",
    "seal flees",
  ]);
  expect(await readSystem(bytes("Subject,Relation,Object,use\na,r,b,\nb,r,a,withheld"))).toEqual([
    { subject: "a", relation: "r", object: "b", line: 2 },
  ]);
});

test.each([
  "sun,pulls,planet",
  "sun\tpulls\tplanet",
  "head,relation,tail\nsun,pulls,planet",
  "Subject;Predicate;Object\nsun;pulls;planet",
])("%j is a table of facts", async (text) => {
  expect(await readSystem(bytes(text))).toMatchObject([
    { subject: "sun", relation: "pulls", object: "planet" },
  ]);
});

test("sentences are no table, and a table that lacks a column is no sentence", async () => {
  const sentence = "Wolves hunt deer, elk, and moose";
  expect(await readSystem(bytes(sentence))).toEqual([sentence]);
  await expect(readSystem(bytes("subject,relation,thing\na,r,b"))).rejects.toThrow("needs the");
  await expect(readMappingInput(bytes("sun pulls planet"))).rejects.toThrow("give two files");
});
