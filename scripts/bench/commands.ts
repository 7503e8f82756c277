// The command line, from process start to exit.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeItems } from "../../web/tables/items.ts";
import { root } from "../build/run.ts";
import type { Measurement } from "./measure.ts";
import { timeNode } from "./support/command.ts";
import { everydayQuestions } from "./support/questions.ts";

async function time(what: string, args: string[], runs: number): Promise<Measurement[]> {
  const { ms, mb } = await timeNode(args, runs);
  return [
    { what, value: ms, unit: "ms" },
    { what: "· peak memory", value: mb, unit: "MB" },
  ];
}

export default async function (): Promise<Measurement[]> {
  const relata = join(root, "build", "lib", "relata.js");
  const scratch = mkdtempSync(join(tmpdir(), "relata-bench-"));
  const questions = await everydayQuestions();
  const rows = [
    ...(await time("Node by itself", ["-e", ""], 5)),
    ...(await time("`relata --version`", [relata, "--version"], 5)),
    ...(await time("`relata analogy`", [relata, "analogy", "hand", "glove", "foot"], 5)),
    ...(await time("`relata analogues`", [relata, "analogues", "dam", "river"], 3)),
    ...(await time("`relata design`, 20 items", [relata, "design"], 1)),
    ...(await time("`relata family`, ten runs", [relata, "family", "--simulation", "3"], 2)),
  ];
  const example = (name: string) => join(root, "docs", "examples", name);
  for (const [command, ...args] of [
    ["map", example("systems.jsonl")],
    ["learn", example("pairs.csv"), "--out", join(scratch, "taught")],
    ["analyse", example("responses.csv")],
    [
      "export",
      join(root, "models", "bank", "puzzles.csv"),
      "--as",
      "html",
      "--out",
      join(scratch, "bank.html"),
    ],
  ] as const) {
    const input = command === "export" ? "the whole bank" : "the docs' example";
    rows.push(...(await time(`\`relata ${command}\`, ${input}`, [relata, command, ...args], 1)));
  }
  for (const count of [1000, 10_000]) {
    const file = join(scratch, "items.csv");
    const prompts = Array.from(
      { length: count },
      (_, i) => questions[i % questions.length] ?? [],
    ).flat();
    writeFileSync(
      file,
      writeItems(prompts.map((prompt) => ({ prompt, options: [], answers: [], extra: {} }))),
    );
    rows.push(
      ...(await time(
        `\`relata batch\`, ${count.toLocaleString("en")} items`,
        [relata, "batch", file, "--json"],
        2,
      )),
    );
  }
  rmSync(scratch, { recursive: true });
  return rows;
}
