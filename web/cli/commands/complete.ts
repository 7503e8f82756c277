import { type Command, Option } from "commander";
import { listOf } from "../../text/list.ts";
import { lookupsOption, numberIn, withAskOptions, withPack } from "../ask-options.ts";
import { withColumns } from "../tables.ts";

const list = (text: string, earlier: string[] = []): string[] => [...earlier, ...listOf(text)];

function question(command: Command): Command {
  return withAskOptions(command)
    .option("--options <words>", 'rank only these words: "bird|nest"', list)
    .option("--answer <words>", 'report the rank of these words: "bird|animal"', list);
}

export function addComplete(program: Command): void {
  question(
    program
      .command("complete")
      .description('complete a relation: complete robin --relation "type of"')
      .argument("<word>", "the given word")
      .requiredOption("--relation <name>", "a name or code from `relata relations`")
      .option("--reverse", 'ask "___ is a type of WORD" instead of "WORD is a type of ___"'),
  ).action(async (word, flags) => (await import("../answer.ts")).complete(word, flags));

  question(program.command("analogy"))
    .description("complete A : B :: C : ___")
    .arguments("<a> <b> <c>")
    .action(async (a, b, c, flags) => (await import("../answer.ts")).analogy(a, b, c, flags));

  withColumns(withAskOptions(program.command("batch")))
    .description("answer a table of items")
    .argument("<file>", "CSV, TSV, xlsx, JSON lines or a list of analogies; - reads standard input")
    .action(async (file, flags) => (await import("../batch.ts")).batch(file, flags));

  withPack(program.command("related"))
    .description("say how two words are related")
    .arguments("<first> <second>")
    .addOption(new Option("--model <name>", "who judges").choices(["relata", "bart-gen"]))
    .option("--top <k>", "how many relations", numberIn({ min: 1, max: 10_000 }, true), 10)
    .addOption(lookupsOption())
    .option("--unfiltered", "also name relations that judge a group of people")
    .option("--json", "write one line of JSON")
    .action(async (x, y, flags) => (await import("../relations.ts")).related(x, y, flags));

  withPack(program.command("relations"))
    .description("list the relations' codes and names")
    .option("--json", "write JSON, one line for each relation")
    .action(async (flags) => (await import("../relations.ts")).listRelations(flags));
}
