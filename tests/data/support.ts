import { execFile } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { root } from "../../web/cli/files.ts";
import { findEstimate, type Report, readReport, tablesOf } from "../../web/reproduce/report.ts";

export const dataPath = resolve(root, process.env.RELATA_DATA ?? "../shared/data");

/** Runs the command line, and gives its standard output. */
export async function relata(...words: string[]): Promise<string> {
  const command = ["--import", "tsx", "web/cli/main.ts", ...words];
  const options = { cwd: root, maxBuffer: 2 ** 28 };
  return (await promisify(execFile)(process.execPath, command, options)).stdout;
}

export async function reproduce(...words: string[]): Promise<Report> {
  const out = await mkdtemp(join(tmpdir(), "relata-report-"));
  try {
    return readReport(
      await relata("reproduce", "--data", dataPath, "--out", out, "--json", ...words),
    );
  } finally {
    await rm(out, { recursive: true });
  }
}

export type Where = [table: string, model: string, measure: string, group?: string];

/** Not a number where there is no figure, so that every comparison with it fails. */
export const figure = (report: Report, ...where: Where): number =>
  findEstimate(tablesOf(report.sections), ...where)?.value ?? Number.NaN;
