import type { Command } from "commander";
import { defaultSettings } from "../../engine/types.ts";
import { foldCount } from "../../reproduce/report.ts";
import { lookupsOption, numberIn } from "../ask-options.ts";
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
    .option("--all", "also run cross-validation, which takes many minutes")
    .option(
      "--folds <n>",
      "run only this many of cross-validation's folds",
      numberIn({ min: 1, max: foldCount }, true),
      foldCount,
    )
    .option("--exclude-forms", "leave the cue's own forms out of the answers")
    .addOption(lookupsOption().default(defaultSettings.lookups))
    .option("--full-precision <dir>", "a float pack of the same words, to measure quantisation");
  withComparisonOptions(command).action(async (flags) =>
    (await import("../reproduce.ts")).reproduce(flags),
  );
}
