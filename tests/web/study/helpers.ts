import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../../../scripts/build/run.ts";
import { importItems } from "../../../web/study/import-items.ts";
import { parseStudy, type Study, studyFormat } from "../../../web/study/study.ts";

export const bytes = (text: string): Uint8Array => new TextEncoder().encode(text);
export const scratch = (): string => mkdtempSync(join(tmpdir(), "relata-study-"));

const half = (
  cue: string,
  missing: string,
  answer: string,
  sentence: string,
  relation: string,
) => ({
  prompt: { kind: "relation", relation, cue, missing },
  sentence,
  answers: [answer],
  category: `category of ${relation}`,
});

/** Two statements and an analogy: two lists of three questions. */
export function smallStudy(changes: Partial<Study> = {}): Study {
  return parseStudy({
    ...studyFormat,
    id: "small",
    title: "Small study",
    closingCheck: false,
    wording: { instructions: "" },
    items: [
      half("robin", "first", "bird", "A robin is a type of ___", "1a"),
      half("bird", "second", "robin", "___ is a type of bird", "1a"),
      half("candle", "second", "wax", "A candle is made of ___", "2g"),
      half("wax", "first", "candle", "___ is made of wax", "2g"),
      { prompt: { kind: "analogy", a: "sedan", b: "car", c: "oak" }, answers: ["tree"] },
    ],
    ...changes,
  });
}

/** A row of every kind of trial. */
export const everyKind = `trial_kind,a,b,c,answer,relation,first,second,sentence,options,expected
,sedan,car,oak,tree,,,,,,
,hot,cold,up,down,,,,,down|sky,
rating,dam,river,censor,speech,,,,,,
rating,,,,,1a,bird,penguin,A {second} is a type of {first},,
timed,bee,hive,bear,den,,,,,den|honey,
verify,cub,bear,foal,horse,,,,,,yes
verify,key,lock,pen,ink,,,,,,invalid`;

export async function studyOf(table: string, changes: Partial<Study> = {}): Promise<Study> {
  const { items, errors } = await importItems(table, (relation) => `{first} ${relation} {second}`);
  if (errors.length > 0) throw new Error(errors.join("\n"));
  return smallStudy({ items, ...changes });
}

/** Node's arguments for running `relata` from source, in one process. */
export const relata = ["--import", "tsx", join(root, "web", "cli", "main.ts")];

export interface Receiver {
  url: string;
  /** Stops reading what it prints. */
  closeLog(): void;
  /** With no chance to clean up. */
  kill(): Promise<void>;
}

export async function startCollect(args: string[], env = {}): Promise<Receiver> {
  const child: ChildProcess = spawn(
    process.execPath,
    [...relata, "collect", "--port", "0", ...args],
    {
      cwd: root,
      env: { ...process.env, ...env },
    },
  );
  let errors = "";
  child.stderr?.on("data", (chunk) => {
    errors += chunk;
  });
  const exited = once(child, "exit");
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout?.once("data", (line) => resolve(String(line).match(/http:\S+/)?.[0] ?? ""));
    exited.then(() => reject(new Error(errors)));
  });
  return {
    url,
    closeLog() {
      child.stdout?.destroy();
      child.stderr?.destroy();
    },
    async kill() {
      child.kill("SIGKILL");
      await exited;
    },
  };
}
