// Publishes figures to models/ and docs/results.md. Only aggregates are kept.
//   npm run results -- [REPORT_FOLDER]                 those of a report of `relata reproduce`
//   npm run results -- --word2vec FILE [--data DIR]    the paper's models on these vectors

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { openEngine } from "../web/cli/engine.ts";
import { root } from "../web/cli/files.ts";
import { defaultSettings } from "../web/engine/types.ts";
import { judgeClaims } from "../web/reproduce/claims.ts";
import { figuresPage } from "../web/reproduce/markdown.ts";
import { withOutsideRows, word2vecSection } from "../web/reproduce/publishing.ts";
import { headlines, type Report, readReport, tablesOf } from "../web/reproduce/report.ts";
import { run } from "./build/run.ts";

const shippedFile = join(root, "models", "results.json");
const word2vecFile = join(root, "models", "results-word2vec.json");

const given = (path: string): string => resolve(process.env.INIT_CWD ?? ".", path);
const read = (file: string): Report => readReport(readFileSync(file, "utf8"));

function save(file: string, report: Report): void {
  const rounded = (_: string, value: unknown) =>
    typeof value === "number" ? Number(value.toFixed(5)) : value;
  // A line for each row keeps the file's diffs readable.
  const text = JSON.stringify(report, rounded).replaceAll(/\{"(model|claim|id)":/g, "\n$&");
  writeFileSync(file, `${text}\n`);
  console.error(`Wrote ${file}`);
}

async function shippedResults(folder: string): Promise<Report> {
  const report = read(join(folder, "results.json"));
  const { hash } = (await openEngine()).info();
  if (report.pack.hash !== hash || !isDeepStrictEqual(report.settings, defaultSettings)) {
    throw new Error(`${folder} was not made with the shipped pack and the default settings.`);
  }
  for (const { name, reason } of report.absent) console.error(`No figures for ${name}: ${reason}`);
  const sections = withOutsideRows(report.sections, read(shippedFile));
  return { ...report, sections: sections.map(headlines), claims: judgeClaims(tablesOf(sections)) };
}

function word2vecResults(vectors: string, data: string): Report {
  const folder = mkdtempSync(join(tmpdir(), "relata-word2vec-"));
  const pack = join(folder, "pack");
  const relata = (...words: string[]) =>
    run(process.execPath, ["--import", "tsx", "web/cli/main.ts", ...words, "--data", data]);
  function reproduce(name: string, ...options: string[]): Report {
    const out = join(folder, name);
    const models = "bart-gen,bart-gen-test,3cosadd,nearest";
    relata("reproduce", "--pack", pack, "--models", models, "--out", out, ...options);
    return read(join(out, "results.json"));
  }
  try {
    relata("pack", vectors, "--out", pack, "--no-relata");
    const plain = reproduce("plain", "--only", "analogies,relations,vat");
    const noForms = reproduce("no-forms", "--only", "analogies,relations", "--exclude-forms");
    return { ...plain, sections: [word2vecSection(plain, noForms)], absent: [], claims: [] };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { word2vec: { type: "string" }, data: { type: "string", default: "data" } },
});
if (values.word2vec)
  save(word2vecFile, word2vecResults(given(values.word2vec), given(values.data)));
else save(shippedFile, await shippedResults(given(positionals[0] ?? "relata-report")));

const page = join(root, "docs", "results.md");
writeFileSync(page, figuresPage(read(shippedFile), read(word2vecFile)));
run(process.execPath, [
  join(root, "node_modules/@biomejs/biome/bin/biome"),
  "format",
  "--write",
  page,
]);
console.error(`Wrote ${page}`);
