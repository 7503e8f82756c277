import type { Command } from "commander";
import { withComparisonOptions, wordList } from "../compare-options.ts";

export function addReproduce(program: Command): void {
  const command = program
    .command("reproduce")
    .description("rerun the published evaluations")
    .requiredOption("--data <dir>", "the data sets; docs/evaluation.md says where to get them")
    .option(
      "--out <dir>",
      "for the report and CSV; sections already there are kept",
      "relata-report",
    )
    .option("--only <sections>", "with commas; an unknown name lists them", wordList)
    .option("--all", "also run the sections that refit the models, which take many minutes")
    .option("--full-precision <dir>", "a float pack of the same words, to measure quantisation");
  withComparisonOptions(command).action(async (flags) =>
    (await import("../reproduce.ts")).reproduce(flags),
  );
}
