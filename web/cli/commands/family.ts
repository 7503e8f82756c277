import { type Command, Option } from "commander";
import { fields, settingNames } from "../../engine/family/settings.ts";
import { withColumns } from "../tables.ts";

export function addFamily(program: Command): void {
  const command = withColumns(program.command("family"))
    .description("train the family network, and test what it infers")
    .argument("[file]", "a world of your own: a table of subject, relation and object")
    .option("--simulation <n>", "one of the paper's simulations, 1 to 7, or hinton or rumelhart")
    .addOption(new Option("--world <file>", "the same as giving the file").conflicts("simulation"))
    .option("--runs <count>", "networks to train, each from the next seed", "10");
  for (const name of settingNames) {
    command.option(`--${name} <number>`, fields[name].label.toLowerCase());
  }
  command
    .option("--facts", "write the world as a table, without training")
    .option("--json", "write JSON, with learning curves and representations")
    .option("--snapshots <count>", "epochs at which the JSON gives representations", "20")
    .option("--threads <count>", "threads to train on, with the same results (default: every core)")
    .action(async (file, options) => (await import("../family.ts")).family(file, options));
}
