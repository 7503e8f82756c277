// `npm test`. The build and the tests leave a core idle at times, so each has a job beside it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants, setPriority } from "node:os";
import { root } from "./build/run.ts";

const started = Date.now();

function report(command: string, status: number | null): boolean {
  const seconds = Math.round((Date.now() - started) / 1000);
  console.log(`\n${command}: ${status === 0 ? "passed" : "FAILED"} at ${seconds} s\n`);
  if (status !== 0) process.exitCode = 1;
  return status === 0;
}

async function step(command: string): Promise<boolean> {
  const [status] = await once(
    spawn(command, { cwd: root, shell: true, stdio: "inherit" }),
    "close",
  );
  return report(command, status);
}

/** Takes only the time that the steps leave, and keeps its output until it ends. */
async function beside(...script: string[]): Promise<boolean> {
  const job = spawn(process.execPath, ["--import", "tsx", ...script], {
    cwd: root,
    stdio: ["ignore", "pipe", "pipe"],
  });
  setPriority(job.pid as number, constants.priority.PRIORITY_LOW);
  const printed: Buffer[] = [];
  for (const stream of [job.stdout, job.stderr]) stream.on("data", (chunk) => printed.push(chunk));
  const [status] = await once(job, "close");
  process.stdout.write(Buffer.concat(printed));
  return report(script.join(" "), status);
}

const ready = await Promise.all([
  beside("scripts/install-browser.ts"),
  step("tsx scripts/build.ts"),
]);
if (ready.every(Boolean)) {
  const core = beside("scripts/test-core.ts", "wasm");
  await step("vitest run --project web");
  await step("playwright test");
  await core;
}
