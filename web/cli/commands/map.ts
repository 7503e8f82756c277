import { type Command, Option } from "commander";
import { defaultStructure, mappingLimits, mappingModels } from "../../engine/mapping/types.ts";
import { numberIn, withPack } from "../ask-options.ts";
import { withColumns } from "../tables.ts";

export function addMap(program: Command): void {
  withColumns(withPack(program.command("map")))
    .description("map two systems, and infer what the target lacks")
    .argument("<file>", "JSON problems, or a subject,relation,object table; - reads standard input")
    .argument("[target]", "with two files, each holds one system's facts: a table, or sentences")
    .option(
      "--structure <share>",
      "from 0, where only the words count, to 1, where only stated facts do",
      numberIn({ min: 0, max: 1 }),
      defaultStructure,
    )
    .addOption(
      new Option("--model <name>", "by default the best that the pack has").choices(mappingModels),
    )
    .option(
      "--top <k>",
      "how many words to generate for a concept with no partner",
      numberIn({ min: 0, max: mappingLimits.top }, true),
      5,
    )
    .option("--unfiltered", "let slurs, obscenities and stereotypes be generated")
    .option("--json", "write JSON, one line for each problem")
    .addOption(new Option("--csv", "write the matches as CSV").conflicts("json"))
    .action(async (file, target, flags) => (await import("../map.ts")).map(file, target, flags));
}
