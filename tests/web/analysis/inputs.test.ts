// Files as researchers bring them: zipped, beside earlier exports, or with other column names.

import { spawnSync } from "node:child_process";
import { appendFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { defaultChoices } from "../../../web/analysis/choices.ts";
import { statementsOf } from "../../../web/analysis/shares.ts";
import { publish } from "../../../web/study/publish.ts";
import { type Run, writeRuns } from "../../../web/study/run.ts";
import { simulatedSession } from "../../../web/study/simulate.ts";
import { writeStudy } from "../../../web/study/study.ts";
import { readTable } from "../../../web/tables/read.ts";
import { relata, scratch, smallStudy } from "../study/helpers.ts";
import { analysisOf, bytes, exported, summaryOf, zip } from "./support.ts";

const study = smallStudy();
const plan = await publish(study);
const [one, two] = [1, 2].map((list) => ({
  ...simulatedSession(plan, list).run,
  test: false,
})) as [Run, Run];
const table = "a,b,c,response\nhand,glove,foot,sock";

const total = ({ items }: { items: { n: number }[] }) => items.reduce((sum, { n }) => sum + n, 0);

async function summaryOfZip(archive: Uint8Array) {
  const analysis = await analysisOf({});
  await analysis.add("r.zip", archive);
  return analysis.summarise(defaultChoices);
}

test("archives from JATOS, and a zipped folder, are read without their bookkeeping", async () => {
  const archive = zip({
    "metadata.json": '{"data":[]}',
    "study_result_1/comp-result_1/data.txt": writeRuns([one]),
    "study_result_2/comp-result_2/data.txt": "",
    "out/small/run.json": writeRuns([two]),
    "out/.relata/incoming/x.json": "[{",
    "__MACOSX/._run.json": "\0",
  });
  expect(await summaryOfZip(archive)).toMatchObject({
    runs: [{ id: one.id }, { id: two.id }],
    problems: [],
  });
  expect((await summaryOfZip(archive.slice(0, 99))).problems[0]).toContain("cut short");
});

test("every file in a zip is either used or named", async () => {
  const files = { "a.json": writeRuns([one]), "b.csv": table, "c.zip": "", "d.txt": "Notes" };
  const summary = await summaryOfZip(zip(files));
  expect(total(summary)).toBe(4);
  expect(summary.problems).toEqual([
    expect.stringMatching(/^r.zip.c.zip: The file is empty/),
    expect.stringMatching(/^r.zip.d.txt: It is no response file/),
  ]);
});

test("the analysis's own zip opens again, and beside its sources counts nothing twice", async () => {
  const sources = { "runs.json": writeRuns([one, two]), "t.csv": table };
  const analysis = await analysisOf(sources);
  const alone = await summaryOfZip(zip(await exported(analysis)));
  expect([total(alone), alone.problems]).toEqual([7, []]);
  const beside = await summaryOfZip(zip({ ...sources, ...(await exported(analysis, {}, "out/")) }));
  expect(total(beside)).toBe(7);
  expect(beside.problems.join()).toContain("out/responses.csv: It is an earlier analysis's");
});

test("a run that two exports hold counts once, but a table's own run numbers join nothing", async () => {
  const week = async (runs: Run[]) =>
    (await exported(await analysisOf({ r: writeRuns(runs) })))["responses.csv"] as string;
  expect(total(await summaryOf({ a: await week([one]), b: await week([one, two]) }))).toBe(6);
  const own = "run,trial,a,b,c,response\n1,1,a,b,c,x\n1,1,a,b,c,y";
  expect(total(await summaryOf({ own }))).toBe(2);
});

test("a column of counts is never ignored", async () => {
  const counts = (name: string) => summaryOf({ t: `a,b,c,response,${name}\na,b,c,x,12` });
  expect(total(await counts("Frequency"))).toBe(12);
  expect((await counts("N")).problems).toEqual([expect.stringContaining('name it "count"')]);
});

test("responses under another name are not taken for expected answers", async () => {
  const { problems } = await summaryOf({ t: "participant,a,b,c,answer\np1,a,b,c,x" });
  expect(problems).toEqual([expect.stringContaining('Name their column "response"')]);
});

test("the table that a study was built from, or its unlabelled halves, give statements", async () => {
  const runs = writeRuns([one, two]);
  const items = "relation,first,second\n1a,bird,robin\n2g,candle,wax\n1a,,";
  const fromTable = await summaryOf({ runs, items });
  expect(fromTable.problems).toEqual(["items: Row 4: first and second are both empty."]);
  expect(statementsOf(fromTable.items)).toHaveLength(2);
  expect(statementsOf((await summaryOf({ runs, study: writeStudy(study) })).items)).toHaveLength(2);
});

test("a statement's label may differ in case, as in the builder", async () => {
  const t = "relation,first,second,statement,response\n1a,bird,,S1,robin\n1a,,robin,s1,bird";
  expect(statementsOf((await summaryOf({ t })).items)).toHaveLength(1);
});

test("a list without runs and two versions of a study are pointed out", async () => {
  const { notes } = await summaryOf({
    runs: writeRuns([{ ...one, participant: "ab12" }]),
    first: writeStudy(study),
    second: writeStudy({ ...study, items: study.items.slice(1) }),
    roster: "participant\nAB12",
  });
  expect(notes).toEqual([
    expect.stringMatching(/^No run holds these items.*robin/),
    expect.stringMatching(/^These saved studies differ.*: small\.$/),
  ]);
});

test("what a run gave to a failed check, and how long it was away, are reported", async () => {
  const trials = one.trials.map((trial, at) => ({ ...trial, raw: "rigth", passed: at > 0 }));
  const resumes = [7, 90_000].map((gapMs) => ({ afterTrials: 1, gapMs }));
  const analysis = await analysisOf({ r: writeRuns([{ ...one, trials, resumes }]) });
  expect(analysis.summarise(defaultChoices).runs[0]?.failed).toEqual(["rigth"]);
  expect((await exported(analysis))["participants.csv"]).toMatch(/,link,.*,2,90000,/);
});

test("relata analyse can be run again on a folder that holds its output and an unreadable file", () => {
  const folder = scratch();
  writeFileSync(join(folder, "t.csv"), table);
  symlinkSync(join(folder, "gone"), join(folder, "link.json"));
  const args = [...relata, "analyse", folder, "--out", join(folder, "out"), "--models", "none"];
  const run = () => spawnSync(process.execPath, [...args, "--json"], { encoding: "utf8" });
  const first = run();
  appendFileSync(join(folder, "out", "merges.csv"), "a,b,c\n");
  const second = run();
  expect(first.status).toBe(1);
  expect(first.stderr).toContain("link.json: It could not be read");
  expect(second.stderr).toContain("It was not applied");
  expect([first, second].map(({ stdout }) => total(JSON.parse(stdout)))).toEqual([1, 1]);
});

test("a spreadsheet's units, total, grouped digits and padding are read as they are meant", async () => {
  const header = "participant;a;b;c;response;rt";
  const t = `${header}\n;;;;;ms\np1;a;b;c;sock\0;1,250.5\np2;a;b;c;sock;1.250,500\nTotal;;;;;2501`;
  const { items, files, runs } = await summaryOf({ t });
  expect(items).toMatchObject([{ responses: [{ text: "sock", count: 2 }], medianRt: 1250.5 }]);
  expect([runs.length, files[0]?.read]).toEqual([2, expect.stringContaining("Left out 2 rows")]);
  for (const [row, cause] of [
    [";;;;sock;900", "Row 2: it has neither"],
    ["p;a;b;c;sock;1,250,500", "not a plain number"],
  ])
    expect((await summaryOf({ t: `${header}\n${row}` })).problems[0]).toContain(cause);
});

test("a long file reads the same from its bytes as from its text, and reports its progress", async () => {
  const rows = Array.from(
    { length: 4000 },
    (_, at) => `é${at},"two\r\nlines, ${"😀".repeat(at % 9)}"`,
  );
  const text = `\uFEFFx,y\r\n${rows.join("\r\n")}`;
  const spec = { what: "rows", columns: { x: [], y: [] }, required: [["x", "y"]] };
  const shares: number[] = [];
  const table = await readTable(bytes(text), spec, { onProgress: (share) => shares.push(share) });
  expect(table.rows.map(({ cells }) => cells.get("x"))).toEqual(rows.map((_, at) => `é${at}`));
  expect(table.rows).toEqual((await readTable(text, spec)).rows);
  expect(shares.at(-1)).toBeGreaterThan(0.8);
  const damaged = Uint8Array.from([...bytes(text), 0xe9]);
  await expect(readTable(damaged, spec)).rejects.toThrow("not UTF-8");
});
