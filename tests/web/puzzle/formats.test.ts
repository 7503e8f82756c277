import fc from "fast-check";
import { strFromU8, strToU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { fromUrlPayload } from "../../../web/formats/url-payload.ts";
import { readAnswers, writeAnswers } from "../../../web/puzzle/answer-text.ts";
import { readJson, readResult } from "../../../web/puzzle/files.ts";
import { mergePuzzles } from "../../../web/puzzle/merge.ts";
import { scormPackage, setPage } from "../../../web/puzzle/package.ts";
import { playable } from "../../../web/puzzle/problems.ts";
import { longestProgress, outcomesOf, resume } from "../../../web/puzzle/progress.ts";
import { makeResult, parseResult } from "../../../web/puzzle/result.ts";
import { makeSet, parseSet, setId, writeSet } from "../../../web/puzzle/set.ts";
import { setUrl } from "../../../web/puzzle/snippets.ts";
import { readPuzzleTable } from "../../../web/puzzle/table.ts";
import { worksheet } from "../../../web/puzzle/worksheet.ts";
import { anySet, fixture, play, sample, typed } from "./sample.ts";

const emptyPage = strToU8('<script type="application/json" id="set"></script>');
const anyAnswers = fc.array(fc.string({ unit: "binary", maxLength: 60, size: "max" }), {
  minLength: 5,
  maxLength: 5,
});

test("the saved samples open", async () => {
  expect(sample.puzzles).toHaveLength(3);
  expect(playable(await fromUrlPayload(String(fixture("puzzle-link-1.txt"))))).toEqual(sample);
  const progress = resume(sample, String(fixture("puzzle-progress-1.json")));
  expect(outcomesOf(sample, progress).map(({ given }) => given)).toEqual(["nest", "Flowers"]);
  expect(readResult(fixture("puzzle-result-1.json"))).toMatchObject({
    name: "Simulated",
    set: sample,
  });
});

test("the samples with settled forms open, and share their progress with the first", () => {
  const set = playable(readJson(fixture("puzzle-set-2.json")));
  expect(set).toMatchObject({ passMark: 60, puzzles: [{}, { forms: ["flowers"] }, {}] });
  expect(setId(set)).toBe(setId(sample));
  expect(readResult(fixture("puzzle-result-2.json")).set).toEqual(set);
});

test("a cell's commas part its answers, unless they are meant", async () => {
  const cells = ["sock, shoe", "sock;shoe", "1,000", "Paris, France |", "a, b | c"];
  const { rows } = await readPuzzleTable(
    `a,b,c,answer,options,forms\n${cells.map((cell) => `a,b,c,"${cell}",,\n`).join("")}a,b,c,"x, y","x, y|z",\na,b,c,d,,none`,
  );
  expect(rows.map(({ puzzle }) => puzzle.answers)).toEqual([
    ...[["sock", "shoe"], ["sock", "shoe"], ["1,000"], ["Paris, France"], ["a, b", "c"]],
    ...[["x, y"], ["d"]],
  ]);
  expect(rows.at(-1)?.puzzle.forms).toEqual([]);
  const answer = fc.stringMatching(/^[a1][a1,; ]{0,4}[a1]$/);
  fc.assert(
    fc.property(fc.array(answer), (all) => {
      expect(readAnswers(writeAnswers(all))).toEqual(all);
    }),
  );
});

test("a corrected row takes the place of the one that it corrects", () => {
  const [robin, foot, sparow] = [
    typed("robin", "brid"),
    typed("foot", "sock"),
    typed("sparow", "bird"),
  ];
  const mended = [typed("sparrow", "bird"), typed("robin", "bird"), foot, typed("wren", "bird")];
  expect(mergePuzzles([robin, foot, sparow], mended)).toEqual({
    puzzles: [mended[1], foot, mended[0], mended[3]],
    ...{ added: 1, known: 1, corrected: 2 },
  });
  const twins = [foot, typed("foot", "shoe")];
  expect(mergePuzzles(twins, twins.toReversed())).toMatchObject({ puzzles: twins, known: 2 });
});

test("newer versions are refused", () => {
  const newer = (name: string) => ({ ...JSON.parse(String(fixture(name))), version: 3 });
  expect(() => parseSet(newer("puzzle-set-1.json"))).toThrow("newer Relata");
  expect(() => parseResult(newer("puzzle-result-1.json"))).toThrow("newer Relata");
  expect(() => resume(sample, JSON.stringify(newer("puzzle-progress-1.json")))).toThrow(
    "newer Relata",
  );
});

test("any set returns from its file, its link and its page, and adds no markup", () =>
  fc.assert(
    fc.asyncProperty(anySet, async (set) => {
      expect(parseSet(readJson(strToU8(writeSet(set))))).toEqual(set);
      expect(await fromUrlPayload((await setUrl(set, "")).slice(1))).toEqual(set);
      const [, json = ""] = setPage(set, emptyPage).match(/^<[^>]+>([^<]+)<\/script>$/) ?? [];
      expect(JSON.parse(json)).toEqual(set);
      const manifest = unzipSync(scormPackage(set, emptyPage))["imsmanifest.xml"] as Uint8Array;
      expect(worksheet(set) + strFromU8(manifest)).not.toMatch(/<img|<\/script|<!--|]]>/);
    }),
  ));

test("any play resumes, stays within its stated length and makes a result", () => {
  fc.assert(
    fc.property(anySet, anyAnswers, (set, given) => {
      const progress = play(set, given);
      const saved = JSON.stringify(progress);
      expect(resume(set, saved)).toEqual(progress);
      expect(saved.length).toBeLessThanOrEqual(JSON.stringify(longestProgress(set)).length);
      const result = makeResult(set, progress, "Simulated");
      expect(readResult(strToU8(JSON.stringify(result)))).toEqual(result);
    }),
  );
});

test("progress through one set is not applied to an edited one", () => {
  const edited = makeSet(sample.title, sample.puzzles.toReversed());
  expect(resume(edited, JSON.stringify(play(sample, ["bird"]))).turns).toEqual([]);
});

test("SCORM takes 80 typed puzzles, and refuses more than it could resume", () => {
  const long = (length: number) => makeSet("", Array(length).fill(typed("c", "d")));
  expect(scormPackage(long(80), emptyPage).length).toBeGreaterThan(0);
  expect(() => scormPackage(long(90), emptyPage)).toThrow("too long for SCORM");
});

test("a table gives all four kinds, and names each bad row", async () => {
  const { rows, problems } = await readPuzzleTable(
    `A;B;C;Relation;First;Second;Answer;Options
a;b;c;;;;d|e;
;;;2g;candle;;wax;
a;b;;;;;c:d;c:d|d:c
a;b;;;;;causes;causes|prevents
a;b;c;;;;;
a;b;c;;;;d;e|f
a;b;c;;;;d;d|e|E`,
    async () => "is made of",
  );
  expect(rows.map(({ puzzle }) => puzzle.prompt.kind)).toEqual([
    "analogy",
    "relation",
    "pair",
    "name",
  ]);
  expect(problems).toEqual([
    "Row 6: it has no answer.",
    "Row 7: its answer “d” is not among its options.",
    "Row 8: the option “E” is there twice.",
  ]);
  await expect(readPuzzleTable("a,b,c\nx,y,z")).rejects.toThrow('needs the columns "a,b,c,answer"');
});

test("any row is either a playable puzzle or a named problem", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.stringMatching(/^[xy:| ?]{0,7}$/), { minLength: 4, maxLength: 4 }),
      async (cells) => {
        const { rows, problems } = await readPuzzleTable(`a,b,c,answer,options\nw,${cells}`);
        expect(rows.length + problems.length).toBe(1);
        for (const { puzzle } of rows) playable(makeSet("", [puzzle]));
        for (const problem of problems) expect(problem).toMatch(/^Row 2: /);
      },
    ),
  ));
