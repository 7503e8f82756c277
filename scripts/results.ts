// Refreshes models/results.json and the figures in docs/evaluation.md from a report of
// `relata reproduce`: `npm run results -- [REPORT_FOLDER]`. Only aggregates are kept.

import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { openEngine } from "../web/cli/engine.ts";
import { root } from "../web/cli/files.ts";
import { defaultSettings } from "../web/engine/types.ts";
import { withFigures } from "../web/reproduce/markdown.ts";
import { headlines, readReport } from "../web/reproduce/report.ts";
import { run } from "./build/run.ts";

const folder = resolve(process.env.INIT_CWD ?? ".", process.argv[2] ?? "relata-report");
const report = readReport(readFileSync(join(folder, "results.json"), "utf8"));
const { hash } = (await openEngine()).info();
if (report.pack.hash !== hash || !isDeepStrictEqual(report.settings, defaultSettings)) {
  throw new Error(`${folder} was not made with the shipped pack and the default settings.`);
}
for (const { name, reason } of report.absent) console.error(`No figures for ${name}: ${reason}`);

const rounded = (_: string, value: unknown) =>
  typeof value === "number" ? Number(value.toFixed(5)) : value;
const brief = JSON.stringify({ ...report, sections: report.sections.map(headlines) }, rounded);
// A line for each row keeps the file's diffs readable.
writeFileSync(
  join(root, "models", "results.json"),
  `${brief.replaceAll(/\{"(model|claim|id)":/g, "\n$&")}\n`,
);

const page = join(root, "docs", "evaluation.md");
writeFileSync(page, withFigures(readFileSync(page, "utf8"), readReport(brief)));
run(process.execPath, [
  join(root, "node_modules/@biomejs/biome/bin/biome"),
  "format",
  "--write",
  page,
]);
console.error("Wrote models/results.json and docs/evaluation.md");
