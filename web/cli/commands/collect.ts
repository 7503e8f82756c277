import type { Command } from "commander";
import { numberIn } from "../ask-options.ts";

const whole = (min: number, max: number) => numberIn({ min, max }, true);
const megabytes = (max: number) => numberIn({ min: 0.001, max });

export function addCollect(program: Command): void {
  program
    .command("collect")
    .description("receive study responses, by DataPipe's protocol, into a folder")
    .argument("[study]", "a saved study, to serve as well; no other study is then accepted")
    .requiredOption("--out <dir>", "the folder for responses")
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .option("--port <number>", "the port; 0 takes any free one", whole(0, 65535), 8787)
    .option("--max-size <MB>", "the largest request", megabytes(256), 5)
    .option("--max-total <MB>", "the most that the folder may hold", megabytes(1e7), 2000)
    .option("--rate <number>", "requests a minute from one address", whole(1, 1e7), 3000)
    .option(
      "--conditions <number>",
      "conditions to rotate, for clients other than Relata's",
      whole(1, 1000),
      1,
    )
    .action(async (study, options) =>
      (await import("../collect/start.ts")).collect(study, options),
    );
}
