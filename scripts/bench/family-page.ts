// The longest task on the page's main thread while the family lab trains and draws.

import type { Browser } from "@playwright/test";
import { dist } from "../build/run.ts";
import type { Measurement } from "./measure.ts";
import { inBrowser } from "./support/browser.ts";

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Processor time in microseconds, which other programs on the machine do not lengthen. */
  tdur?: number;
  args?: { name?: string };
}

async function longestTask(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 2400 } });
  await page.goto(url);
  // Plain selectors, because finding by role is itself a long task on the page.
  await page.waitForSelector(".figure svg");
  await browser.startTracing(page, { categories: ["toplevel"] });
  await page.click(".family-play");
  await page.waitForURL(/epoch=/, { timeout: 300_000 });
  await page.click(".family-transport > button:last-child");
  await page.waitForSelector(".family-findings");
  const events: TraceEvent[] = JSON.parse(`${await browser.stopTracing()}`).traceEvents;
  await page.close();
  const mains = events.filter((event) => event.args?.name === "CrRendererMain");
  const tasks = events.filter((event) =>
    mains.some(({ pid, tid }) => pid === event.pid && tid === event.tid),
  );
  if (tasks.length < 100) throw new Error("The trace does not hold the page's tasks.");
  return tasks.reduce((longest, task) => Math.max(longest, task.tdur ?? 0), 0) / 1000;
}

const cases = {
  "Simulation 3": "world=3",
  "Four families, largest layers": "world=7&representation=32&integration=64",
};

export default function (): Promise<Measurement[]> {
  return inBrowser([dist], async ({ browser, url }) => {
    const results: Measurement[] = [];
    for (const [name, params] of Object.entries(cases)) {
      const value = await longestTask(browser, `${url}#/family?speed=fast&${params}`);
      results.push({ what: name, value, unit: "ms", atMost: 50 });
    }
    return results;
  });
}
