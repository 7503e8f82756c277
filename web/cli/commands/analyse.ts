import type { Command } from "commander";
import { withComparisonOptions, wordList } from "../compare-options.ts";
import { withColumns } from "../tables.ts";

export function addAnalyse(program: Command): void {
  const command = program
    .command("analyse")
    .alias("analyze")
    .description("summarise people's responses, and compare models with them")
    .argument(
      "<files...>",
      "response files or folders of them, tables of responses or counts, the saved study, an earlier analysis, merges, predictions",
    )
    .option("--out <dir>", "also write tidy tables, their codebook and SVG figures")
    .option(
      "--exclude <rules>",
      "of test, unfinished, check, inattentive, repeat (the default), fast, pasted, away; or none",
      wordList,
    )
    .option("--drop <ids>", "leave out these runs or participants", wordList)
    .option("--keep <ids>", "keep these runs or participants, whatever the rules say", wordList)
    .option("--accept-merges", "apply every suggested spelling and plural merge")
    .option("--fit", "fit each model to the whole distributions of responses");
  withComparisonOptions(withColumns(command)).action(async (files, flags) =>
    (await import("../analyse.ts")).analyse(files, flags),
  );
}
