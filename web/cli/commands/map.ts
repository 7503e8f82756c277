import { type Command, Option } from "commander";
import { mappingLimits, mappingModels } from "../../engine/mapping/types.ts";
import { numberIn, withPack } from "../ask-options.ts";

export function addMap(program: Command): void {
  withPack(program.command("map"))
    .description("map two systems of concepts")
    .argument("<file>", 'lines of {"source": […], "target": […]}; - reads standard input')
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
    .action(async (file, flags) => (await import("../map.ts")).map(file, flags));
}
