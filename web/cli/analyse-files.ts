// Reads the files and folders that `relata analyse` is given.

import { existsSync } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Analysis } from "../analysis/analysis.ts";
import { isHidden, withoutExports } from "../analysis/reading/bundles.ts";
import { type HandIns, readHandIns } from "../puzzle/hand-ins.ts";
import type { ColumnMap } from "../tables/spec.ts";
import { keptVersionFiles } from "./collect/versions.ts";
import { printable } from "./print.ts";
import { progressLine } from "./progress.ts";

/** What cannot be looked into counts as a file, and is named when reading it fails. */
async function filesAt(path: string): Promise<string[]> {
  const entry = await stat(path).catch(() => undefined);
  if (!entry?.isDirectory()) return [path];
  const names = (await readdir(path)).filter((name) => !isHidden(name)).sort();
  return (await Promise.all(names.map((name) => filesAt(join(path, name))))).flat();
}

/** Gives the files that were read, and any puzzle results, which the analysis does not take. */
export async function addPaths(
  analysis: Analysis,
  paths: string[],
  columns?: ColumnMap,
): Promise<{ inputs: string[]; handIns: HandIns[] }> {
  const missing = paths.find((path) => !existsSync(path));
  if (missing !== undefined) throw new Error(`There is no file or folder ${missing}.`);
  const found = (await Promise.all(paths.map(filesAt))).map(withoutExports);
  const wanted = found.flatMap(({ kept }) => kept);
  const named = new Set(wanted.map((path) => resolve(path)));
  for (const path of found.flatMap(({ leftOut }) => leftOut)) {
    if (!named.has(resolve(path))) analysis.leaveOut(path);
  }

  const show = progressLine();
  const inputs: string[] = [];
  const handIns: HandIns[] = [];
  for (const path of wanted) {
    const bytes = await readFile(path).catch(({ code }) =>
      analysis.skip(path, `It could not be read (${code}).`),
    );
    if (!bytes) continue;
    inputs.push(path);
    const handedIn = readHandIns(path, bytes);
    if (handedIn) handIns.push(handedIn);
    else
      await analysis.add(path, bytes, {
        columns,
        onProgress: (share) => show(`Reading ${printable(path)}`, share),
      });
    for (const kept of await keptVersionFiles(path)) {
      if (!named.has(resolve(kept))) wanted.push(kept);
      named.add(resolve(kept));
    }
  }
  show();
  return { inputs, handIns };
}
