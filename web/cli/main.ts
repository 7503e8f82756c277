#!/usr/bin/env node
// Each file in commands/ adds its commands, and imports its heavy parts only when one runs.

import { Command } from "commander";
import { version } from "../../package.json";
import { withPack } from "./ask-options.ts";
import { addAnalyse } from "./commands/analyse.ts";
import { addCollect } from "./commands/collect.ts";
import { addComplete } from "./commands/complete.ts";
import { addExport } from "./commands/export.ts";
import { addFamily } from "./commands/family.ts";
import { addMap } from "./commands/map.ts";
import { addReproduce } from "./commands/reproduce.ts";
import { addServe } from "./commands/serve.ts";
import { addStimuli } from "./commands/stimuli.ts";
import { addOwn } from "./commands/user-data.ts";
import { failureText } from "./failure.ts";
import { guardStdout } from "./output/stdout.ts";

// `npm run` moves to the checkout; users' relative paths mean the folder they were in.
if (process.env.npm_lifecycle_event === "relata" && process.env.INIT_CWD) {
  process.chdir(process.env.INIT_CWD);
}

guardStdout();

const program = new Command("relata").description("Complete and study relations and analogies");
program.version(version);
// --pack may stand before or after the command. Those that use a pack also list it in their help.
withPack(program).hook("preAction", (_, command) => {
  command.setOptionValue("pack", program.opts().pack);
});
addComplete(program);
addStimuli(program);
addServe(program);
addAnalyse(program);
addReproduce(program);
addExport(program);
addCollect(program);
addFamily(program);
addMap(program);
addOwn(program);

try {
  await program.parseAsync();
} catch (error) {
  console.error(`relata: ${failureText(error)}`);
  process.exitCode = 1;
}
