import type { Command } from "commander";
import { numberIn, withPack } from "../ask-options.ts";
import { withForce } from "../output/option.ts";
import { withColumns } from "../tables.ts";

export function addOwn(program: Command): void {
  withForce(withColumns(withPack(program.command("learn"))))
    .description("add relations learned from examples")
    .argument("<file>", "pairs, a table of relation,first,second, or a list exported from the page")
    .requiredOption("--out <dir>", "for the new pack")
    .option("--replace", "leave out the 56 bundled everyday relations")
    .option("--no-check", "skip the leave-one-out results")
    .option("--json", "write JSON, one line for each relation")
    .action(async (file, flags) => (await import("../learn.ts")).learn(file, flags));

  withForce(withColumns(program.command("pack")))
    .description("make a pack from word vectors")
    .argument("<file>", "word2vec binary or text, GloVe or fastText .vec; it may be gzipped")
    .requiredOption("--out <dir>", "for the new pack")
    .option(
      "--labels <file>",
      "the words of a file that has only numbers, as Embedding Projector's",
    )
    .option("--language <code>", "of Numberbatch's words, keep this language; by default en")
    .option("--limit <n>", "keep the first N words", numberIn({ min: 1, max: 4_000_000 }, true))
    .option("--skip-phrases", "leave out words that hold an underscore or a space")
    .option("--full-precision", "keep the vectors exactly as given, instead of at four bits")
    .option("--skip-bad", "keep the complete rows of a file that is cut short or has bad rows")
    .option("--data <dir>", "also learn SemEval's relations, and fit relata, which takes minutes")
    .option("--no-relata", "with --data, learn the relations only")
    .option("--relations <file>", "also learn these, as `relata learn` does")
    .option("--replace", "leave out the 56 bundled everyday relations")
    .option("--name <text>", "the pack's name; by default the file's")
    .option("--json", "write one line of JSON")
    .action(async (file, flags) => (await import("../pack.ts")).pack(file, flags));
}
