import type { Command } from "commander";

export function withForce(command: Command): Command {
  return command.option("--force", "replace files that this command did not write");
}
