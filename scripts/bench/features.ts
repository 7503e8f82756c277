// Every feature through the library, the command line and the page, small and ten times larger.
// Each starts cold: a new engine, a new process, or a new visitor to a host on this machine.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openEngine } from "../../web/cli/engine.ts";
import { dist, root } from "../build/run.ts";
import { bestOf, type Measurement } from "./measure.ts";
import { inBrowser } from "./support/browser.ts";
import { timeNode } from "./support/command.ts";
import { featureTable } from "./support/feature-table.ts";

const relata = join(root, "build", "lib", "relata.js");

export default async function (): Promise<Measurement[]> {
  const scratch = mkdtempSync(join(tmpdir(), "relata-bench-"));
  const file = (name: string, lines?: string[]) => {
    if (lines) writeFileSync(join(scratch, name), `${lines.join("\n")}\n`);
    return join(scratch, name);
  };
  const bank = readFileSync(join(root, "models", "bank", "puzzles.csv"), "utf8");
  const features = await featureTable(bank.trim().split("\n"), file);
  const rows: Measurement[] = [];
  await inBrowser(
    [dist],
    async ({ browser, url }) => {
      for (const [what, tasksOf] of Object.entries(features)) {
        const size = Number(what.match(/\d+/));
        for (const scale of [1, 10]) {
          const { library, commands, page } = tasksOf(scale * size);
          const report = (way: string, value: number) => {
            const column = scale === 1 ? way : `${way} ×${scale}`;
            rows.push({ what, column, value, unit: "ms" });
          };
          if (library) {
            const engine = await openEngine();
            report("Library", await bestOf(1, () => library(engine)));
            engine.dispose();
          }
          let ms = 0;
          for (const args of commands) ms += (await timeNode([relata, ...args], 1)).ms;
          report("Command", ms);
          if (page) {
            const tab = await browser.newPage({ baseURL: url, serviceWorkers: "block" });
            tab.setDefaultTimeout(120_000);
            report("Page", await bestOf(1, () => page(tab)));
            await tab.close();
          }
        }
      }
    },
    { gzip: false },
  ).finally(() => rmSync(scratch, { recursive: true }));
  return rows;
}
