// `relata learn`.

import { existsSync, realpathSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Engine } from "../engine/engine.ts";
import { Draft } from "../engine/pack/draft.ts";
import {
  fileNames,
  type Manifest,
  manifestFile,
  parseManifest,
  parts,
} from "../engine/pack/manifest.ts";
import { checkNamesFree } from "../engine/teaching/names.ts";
import { verdictOf } from "../engine/teaching/verdict.ts";
import type { Checked, RelationInfo, Taught } from "../engine/types.ts";
import { counted } from "../engine/vector-import/vector-file.ts";
import { readTaught } from "../tables/taught.ts";
import { spellingKey } from "../text/normalise.ts";
import { openEngine, savePack } from "./engine.ts";
import { withLock } from "./output/folder.ts";
import { Output } from "./output/output.ts";
import { printable, printTable } from "./print.ts";
import { progressLine } from "./progress.ts";
import { readUserTable, type TableFlags } from "./tables.ts";

interface Flags extends TableFlags {
  out: string;
  pack?: string;
  replace?: boolean;
  check: boolean;
  force?: boolean;
  json?: boolean;
}

export async function readTaughtFile(file: string, flags: TableFlags): Promise<Taught[]> {
  const bytes = await readFile(file);
  return readUserTable(file, flags, (options) => readTaught(bytes, options));
}

/** Adds the relations for good. One that has the code of an earlier relation takes its place. */
export async function addRelations(engine: Engine, all: Taught[], replace = false): Promise<void> {
  const { store } = engine;
  await store.need(...parts);
  const codes = new Set(all.map(({ name }) => spellingKey(name)));
  const taken = ({ code }: RelationInfo) => codes.has(spellingKey(code));
  for (const [index, info] of [...store.relations.entries()].reverse()) {
    if (!taken(info) && !(replace && info.source === "relata")) continue;
    if (taken(info)) console.error(printable(`“${info.code}” replaces the pack's own.`));
    store.pack.forget(index);
    store.relations.splice(index, 1);
  }
  checkNamesFree(
    all,
    store.relations.filter(({ source }) => source === "user"),
  );
  const problems = (await engine.teach(all)).filter((problem) => problem !== null);
  if (problems.length > 0) throw new Error(problems.map(printable).join("\n"));
  for (const taught of all) {
    const unknown = await engine.teacher.unknownWords(taught);
    if (unknown.length === 0) continue;
    const words = `words that are not in the vocabulary: ${unknown.join(", ")}`;
    console.error(printable(`“${taught.name}” leaves out the pairs with ${words}.`));
  }
}

function printChecks(all: Taught[], checks: Checked[]): void {
  const rows = checks.map((checked, index) => {
    const { learned, probability, rank, nearestRank, misfits } = verdictOf(checked);
    const ranks = [rank, nearestRank].map((value) => value && Math.round(value));
    const odd = misfits.map(({ pair }) => pair.join(":")).join(", ");
    const size = checked.heldOut.length;
    return [all[index]?.name, size, learned ? "yes" : "no", probability, ...ranks, odd];
  });
  printTable(
    ["relation", "pairs", "learned", "probability", "rank", "nearest", "does not fit"],
    rows,
  );
  console.log("\nMedians over held-out examples. Ranks are of the second word, given the first.");
}

/** The pack that writing to `out` replaces. Forgetting --pack must not cost users their vectors. */
async function packToReplace(out: string, source: Manifest): Promise<Manifest | undefined> {
  const file = join(out, manifestFile);
  if (!existsSync(file)) return undefined;
  const earlier = await parseManifest(await readFile(file)).catch((error: Error) => {
    throw new Error(`${out} cannot be replaced. ${error.message}`);
  });
  const wordsOf = ({ wordShards }: Manifest) => wordShards.map(({ hash }) => hash).join();
  if (wordsOf(earlier) === wordsOf(source)) return earlier;
  throw new Error(
    `${out} holds a pack of other vectors, which would be lost. ` +
      `Give --pack ${out} to add to it, or choose another folder.`,
  );
}

export function learn(file: string, flags: Flags): Promise<void> {
  const { pack, out } = flags;
  const realOf = (path = "") => path && existsSync(path) && realpathSync(path);
  // To add to a pack where it lies is to ask for its files to be replaced.
  const inPlace = existsSync(join(out, manifestFile)) && realOf(pack) === realOf(out);
  const inputs = inPlace ? [file] : [file, pack];
  const output = new Output(out, { command: "learn", inputs, force: flags.force || inPlace });
  return withLock(out, () => learnInto(output, file, flags));
}

async function learnInto(output: Output, file: string, flags: Flags): Promise<void> {
  const all = await readTaughtFile(file, flags);
  const engine = await openEngine(flags.pack);
  const { store } = engine;
  const earlier = flags.force ? undefined : await packToReplace(flags.out, store.manifest);
  output.check([manifestFile]);
  const carried = new Set(
    [...store.relations.map(({ code }) => code), ...all.map(({ name }) => name)].map(spellingKey),
  );
  const dropped =
    earlier?.relations.filter(
      ({ code, source }) => source === "user" && !carried.has(spellingKey(code)),
    ) ?? [];
  await addRelations(engine, all, flags.replace);

  const progress = progressLine();
  const checks: Checked[] = [];
  for (const taught of flags.check ? all : []) {
    checks.push(await engine.check(taught));
    progress("Holding out each pair", checks.length / all.length);
  }
  progress();

  // The files are copied through the loader first, so that a damaged one is not passed on.
  await store.needWordsAndLinks();
  const draft = new Draft({ ...store.manifest });
  for (const name of fileNames(draft.manifest))
    draft.files.set(name, await store.read(name, false));
  await draft.setLearned(store);
  await savePack(draft, output);

  if (flags.json) {
    for (const [index, { name }] of all.entries()) {
      const checked = checks[index];
      const results = checked && { ...verdictOf(checked), ...checked };
      console.log(JSON.stringify({ relation: name, ...results, pack: draft.manifest.hash }));
    }
  } else if (flags.check) printChecks(all, checks);
  if (dropped.length > 0) {
    const names = printable(dropped.map(({ name }) => `“${name}”`).join(", "));
    console.error(
      `${flags.out} no longer has ${names}. Give --pack ${flags.out} to add to a pack instead of replacing it.`,
    );
  }
  const count = counted(store.relations.length, "relation");
  console.error(`The pack has ${count}. Use it with --pack ${flags.out}`);
}
