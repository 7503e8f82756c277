// The puzzle branches of `export` and `analyse`.

import { basename, extname } from "node:path";
import { type Doubt, ordering } from "../predictions/item-order.ts";
import { withForms } from "../puzzle/engine-help/forms.ts";
import { phraseFinder, withModel } from "../puzzle/engine-help/model.ts";
import type { HandIns } from "../puzzle/hand-ins.ts";
import { playerPage, scormPackage, scormSettings, setPage } from "../puzzle/package.ts";
import { listProblems, playable } from "../puzzle/problems.ts";
import { giftQuiz } from "../puzzle/quiz/gift.ts";
import { qtiPackage } from "../puzzle/quiz/qti.ts";
import { makeSet, type PuzzleSet, setLimits } from "../puzzle/set.ts";
import { headline, puzzleGrid, studentGrid, summarise } from "../puzzle/summary.ts";
import { readPuzzleTable } from "../puzzle/table.ts";
import { openEngine } from "./engine.ts";
import { readAsset } from "./files.ts";
import type { Output } from "./output/output.ts";
import { printable, printTable } from "./print.ts";
import { readUserTable, type TableFlags } from "./tables.ts";

/** A command cannot wait for an answer, so it stops with the question. */
async function askOrder(doubts: Doubt[]): Promise<never> {
  const questions = doubts.map(
    ({ row, written, turned }) => `Row ${row.line} says “${written}”. Did you mean “${turned}”?`,
  );
  throw new Error(
    `${listProblems(questions)}\nIf so, it is the wrong way round: swap first and second. To keep a row as it reads, use the columns subject,relation,object.`,
  );
}

/** A table with a bad row gives no set: a missing puzzle could go unnoticed. */
export async function setFromTable(
  file: string,
  bytes: Uint8Array,
  flags: TableFlags & { pack?: string },
): Promise<PuzzleSet> {
  const engine = await openEngine(flags.pack);
  const findPhrase = phraseFinder(async () => engine.info().relations);
  const prepare = ordering(async () => engine, askOrder);
  const { rows, problems } = await readUserTable(file, flags, (options) =>
    readPuzzleTable(bytes, findPhrase, { ...options, prepare }),
  );
  if (problems.length > 0) throw new Error(listProblems(problems));
  const title = basename(file, extname(file)).slice(0, setLimits.word);
  return makeSet(
    title,
    rows.map(({ puzzle }) => puzzle),
  );
}

/** Contents by path below --out. A set keeps its saved model answers, unless a pack is named. */
export async function puzzleFiles(
  value: unknown,
  form: string,
  { pack, passMark }: { pack?: string; passMark?: string },
) {
  if (form === "jatos") {
    throw new Error("JATOS is for studies. Export puzzles as html, site, scorm, gift or qti.");
  }
  if (passMark !== undefined && !/^(\d\d?|100)$/.test(passMark)) {
    throw new Error("--pass-mark must be a whole number from 0 to 100.");
  }
  const saved = playable(value);
  if (passMark !== undefined) saved.passMark = Number(passMark);
  const engine = await openEngine(pack);
  const settled = await withForms(engine, saved);
  if (form === "gift") return { "": giftQuiz(settled) };
  if (form === "qti") return { "": qtiPackage(settled) };
  const set = saved.model && !pack ? settled : await withModel(engine, settled);
  const emptyPage = await readAsset(playerPage);
  const content = form === "scorm" ? scormPackage(set, emptyPage) : setPage(set, emptyPage);
  if (form === "scorm")
    console.error(["In the activity’s settings:", ...scormSettings].join("\n- "));
  return { [form === "site" ? "index.html" : ""]: content };
}

export async function reportClass(
  { results, problems }: HandIns,
  json?: boolean,
  output?: Output,
): Promise<void> {
  for (const problem of problems) console.error(`Skipped ${printable(problem)}`);
  if (results.length === 0) throw new Error("None of the puzzle results could be read.");
  const summaries = summarise(results);
  for (const note of summaries.flatMap(({ notes }) => notes)) console.error(printable(note));
  if (output) {
    const files = new Map<string, string>();
    const { writeTable } = await import("../tables/write.ts");
    for (const [at, summary] of summaries.entries()) {
      const grids = { scores: studentGrid(summary), puzzles: puzzleGrid(summary, Infinity) };
      for (const [name, { columns, rows }] of Object.entries(grids)) {
        files.set(`set-${at + 1}-${name}.csv`, writeTable(columns, rows));
      }
    }
    await output.write(files, (name) => name.startsWith("set-"));
    console.error(`Wrote ${files.size} files to ${output.folder}`);
  }
  if (json) {
    const items = summaries.flatMap(({ puzzles, students }) =>
      puzzles.map(({ prompt, answer, right, wrong, skipped }) => ({
        prompt,
        n: students.length - skipped,
        responses: [...(right > 0 ? [{ text: answer, count: right }] : []), ...wrong].sort(
          (p, q) => q.count - p.count,
        ),
      })),
    );
    return console.log(JSON.stringify({ items, models: {}, sets: summaries }));
  }
  for (const summary of summaries) {
    console.log(`${printable(summary.title)}: ${headline(summary)}\n`);
    for (const { columns, rows } of [studentGrid(summary, "joined"), puzzleGrid(summary)]) {
      printTable(columns, rows);
      console.log();
    }
  }
}
