import { type Command, InvalidArgumentError } from "commander";

function between(least: number, most: number, whole = true): (text: string) => number {
  return (text) => {
    const value = text.trim() ? Number(text) : Number.NaN;
    if (value >= least && value <= most && (!whole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(
      `Give a ${whole ? "whole " : ""}number from ${least} to ${most}.`,
    );
  };
}

export function addCollect(program: Command): void {
  program
    .command("collect")
    .description("receive study responses, by DataPipe's protocol, into a folder")
    .argument("[study]", "a saved study, to serve as well; no other study is then accepted")
    .requiredOption("--out <dir>", "the folder for responses")
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .option("--port <number>", "the port; 0 takes any free one", between(0, 65535), 8787)
    .option("--max-size <MB>", "the largest request", between(0.001, 256, false), 5)
    .option(
      "--max-total <MB>",
      "the most that the folder may hold",
      between(0.001, 1e7, false),
      2000,
    )
    .option("--rate <number>", "requests a minute from one address", between(1, 1e7), 3000)
    .option(
      "--conditions <number>",
      "conditions to rotate, for clients other than Relata's",
      between(1, 1000),
      1,
    )
    .action(async (study, options) =>
      (await import("../collect/start.ts")).collect(study, options),
    );
}
