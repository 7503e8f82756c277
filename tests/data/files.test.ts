// Imitations of public files and of what common tools save, through the command line.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { bundle } from "../web/cli/relata.ts";
import { dataPath } from "./support.ts";

const cwd = join(dataPath, "..", "faults", "files");
const scratch = mkdtempSync(join(tmpdir(), "relata-files-"));
afterAll(() => rmSync(scratch, { recursive: true }));

/** OUT stands for a place of the test's own. */
function run(command: string) {
  const out = join(scratch, `${expect.getState().currentTestName}`.replace(/\W+/g, "-"));
  const args = command.split(" ").map((word) => (word === "OUT" ? out : word));
  const ran = spawnSync(process.execPath, [bundle, ...args], { cwd, encoding: "utf8" });
  return { ...ran, out };
}

function lines(command: string) {
  const { status, stdout, stderr } = run(`${command} --json`);
  expect(status, stderr).toBe(0);
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

test.each([
  ["r-responses.csv", ["sock 1"]],
  ["survey-text.csv", ["sock 3, shoe 1"]],
  ["qualtrics-long.csv", ["sock 1"]],
  ["qualtrics-recruited.csv", ["foal 1", "sock 1"]],
  ["qualtrics-wide.csv", ["bird 2, animal 1", "sock 2, shoe 1"]],
  ["jspsych-other-trials.csv", ["sock 2, shoe 1"]],
  ["utf16.tsv", ["sock 1"]],
  ["two-sheets.xlsx", Array(4).fill(expect.any(String))],
])("analyse %s", (file, expected) => {
  const [{ items }] = lines(`analyse ${file} --models none`);
  const counts = items.map(({ responses }: { responses: { text: string; count: number }[] }) =>
    responses.map(({ text, count }) => `${text} ${count}`).join(", "),
  );
  expect(counts.sort()).toEqual(expected);
});

const robin = { a: "sedan", b: "car", c: "robin" };
const ranked = { rank: expect.any(Number) };

test.each([
  ["r-items.csv", [{ ...robin, answers: { length: 10 } }, { answers: { length: 2 } }]],
  ["hidden-sheet.xlsx", [robin]],
  ["column-d.csv", [ranked, ranked]],
  ["word1-4.csv", [{ ...robin, answer: "bird" }]],
  ["stem-choice.jsonl", [{ answer: "robin:bird", rank: 1 }]],
  [
    "sections.txt",
    "kinds kinds kinds clothing clothing".split(" ").map((category) => ({ category })),
  ],
])("batch %s", (file, expected) => expect(lines(`batch ${file}`)).toMatchObject(expected));

test.each([
  ["sections.txt", { kinds: 3, clothing: 4 }],
  ["pairs-no-header.txt", { "pairs-no-header": 5 }],
  ["pairs-slash.csv", { "works with": 5 }],
  ["triples-no-header.tsv", { PartOf: 3 }],
])("learn %s", (file, expected) => {
  const sizes = lines(`learn ${file} --out OUT`).map(({ relation, heldOut }) => [
    relation,
    heldOut.length,
  ]);
  expect(Object.fromEntries(sizes)).toEqual(expected);
});

test.each([
  ["facts-predicates.txt", 4],
  ["facts-item-attribute.csv", 4],
  ["r-world.csv", readFileSync(join(cwd, "r-world.csv"), "utf8").trim().split("\n").length - 1],
])("family %s", (file, facts) => {
  expect(run(`family ${file} --facts`).stdout.trim().split("\n")).toHaveLength(facts + 1);
});

test.each([
  ["foil-columns.csv", /=\S*bird\s+~\S*nest\s+~\S*worm/],
  ["stem-choice.jsonl", /=\S*robin\\:bird/],
  ["sections.txt", /=scarf|=%100%scarf/],
])("export %s", (file, expected) => {
  const { out, status, stderr } = run(`export ${file} --as gift --out OUT`);
  expect(status, stderr).toBe(0);
  expect(readFileSync(out, "utf8")).toMatch(expected);
});

test.each([
  ["projector-vectors.tsv --labels projector-metadata.tsv", "man woman king --answer queen"],
  ["prefixed.txt", "man woman king --answer queen"],
  ["cased.txt", "Spain Madrid Norway --answer oslo"],
  ["dotless-i.txt", "man woman king --options Irmak --answer Irmak"],
])("pack %s", (file, question) => {
  lines(`pack ${file} --out OUT`);
  expect(lines(`analogy ${question} --pack OUT`)).toMatchObject([{ rank: 1 }]);
});

test.each([
  ["analyse stray-quote.csv", "Row 2 has a stray quotation mark"],
  ["analyse windows-1252.csv", 'Save it as "CSV UTF-8"'],
  ["batch date-cell.xlsx", "the spreadsheet made the cell a date"],
  ["export date-cell.xlsx --as gift --out OUT", "the spreadsheet made the cell a date"],
  ["export r-puzzles.csv --as gift --out OUT", "Row 3"],
  ["learn r-pairs.csv --out OUT", 'Row 5 has nothing under "second"'],
  ["pack projector-vectors.tsv --out OUT", "--labels"],
  ["batch qualtrics-wide.csv", "--columns"],
])("%s is refused with its cause", (command, cause) => {
  expect(run(command)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
});
