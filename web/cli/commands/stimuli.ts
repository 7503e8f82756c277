import { type Command, InvalidArgumentError, Option } from "commander";
import { type Distance, distances, stimulusLimits } from "../../engine/stimuli/types.ts";
import { models } from "../../engine/types.ts";
import { listOf } from "../../text/list.ts";
import { lookupsOption, numberIn, withPack } from "../ask-options.ts";
import { withForce } from "../output/option.ts";
import { withColumns } from "../tables.ts";

const list = (text: string, earlier: string[] = []): string[] => [...earlier, ...listOf(text)];
const upTo = (max: number, min = 1) => numberIn({ min, max }, true);

function distanceList(text: string): Distance[] {
  const named = text.split(/[,|]/).map((part) => distances.find((each) => each === part.trim()));
  if (named.every((each) => each !== undefined)) return [...new Set(named)];
  throw new InvalidArgumentError(`Choose from ${distances.join(", ")}.`);
}

export function addStimuli(program: Command): void {
  withPack(program.command("analogues"))
    .description("find pairs that are related as A : B is")
    .arguments("<a> <b>")
    .addOption(new Option("--distance <band>", "how far from A : B's field").choices(distances))
    .option("--top <k>", "how many pairs", upTo(stimulusLimits.analogues), 10)
    .option("--unfiltered", "leave no pair out for its words")
    .option("--json", "write one line of JSON")
    .action(async (a, b, flags) => (await import("../stimuli.ts")).analogues([a, b], flags));

  withForce(withPack(program.command("design")))
    .description("make a balanced set of analogies with matched foils")
    .option("--relations <names>", 'relations to draw on: "is made of|lives in"', list)
    .option("--pairs <pairs>", 'pairs that stand for relations: "dam:river|key:lock"', list)
    .option("--topic <word>", "draw C and D from this field")
    .option("--distances <bands>", `from ${distances.join(",")} (default: near,far)`, distanceList)
    .option("--count <n>", "how many items", upTo(stimulusLimits.items), 20)
    .option("--foils <n>", "wrong options for each item", upTo(stimulusLimits.foils), 3)
    .option("--typed", "leave the options out, for typed answers")
    .option("--seed <n>", "another seed gives another set", upTo(2 ** 31, 0), 1)
    .option("--out <file>", "write the item table here instead of to standard output")
    .option("--json", "write one line of JSON")
    .action(async (flags) => (await import("../stimuli.ts")).design(flags));

  withForce(withColumns(withPack(program.command("score"))))
    .description("give predictors for a table of complete items")
    .argument("<file>", "a,b,c,d or subject,relation,object; - reads standard input")
    .addOption(new Option("--model <name>", "whose fit").choices(models))
    .addOption(lookupsOption())
    .option("--word-vectors <file>", "also write each word's vector as CSV")
    .option("--relation-vectors <file>", "also write each pair's relation vector as CSV")
    .option("--similarities <file>", "also write the pairs' similarity matrix as CSV")
    .option("--json", "write JSON, one line for each row")
    .addOption(new Option("--csv", "write CSV").conflicts("json"))
    .action(async (file, flags) => (await import("../score.ts")).score(file, flags));
}
