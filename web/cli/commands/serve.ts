import type { Command } from "commander";
import { numberIn, withPack } from "../ask-options.ts";

export function addServe(program: Command): void {
  withPack(program.command("serve"))
    .description("serve the site on this computer only")
    .option(
      "--port <n>",
      "by default 4173, or any free port",
      numberIn({ min: 0, max: 65535 }, true),
    )
    .option("--json", 'write the address as {"url": …}')
    .action(async (flags) => {
      const url = await (await import("../site-server.ts")).serveSite(flags);
      console.log(flags.json ? JSON.stringify({ url }) : `Relata is running at ${url}`);
      console.error("Press Ctrl+C to stop.");
    });
}
