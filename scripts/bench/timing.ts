// How far a timed trial's recorded times are from key presses injected at known delays.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { importItems } from "../../web/study/import-items.ts";
import { participantPage, studyPage } from "../../web/study/package.ts";
import { publish } from "../../web/study/publish.ts";
import type { Run } from "../../web/study/run.ts";
import { planUrl } from "../../web/study/study-url.ts";
import { emptyStudy, simulation1b } from "../../web/study/template.ts";
import { dist } from "../build/run.ts";
import type { Measurement } from "./measure.ts";
import { inBrowser } from "./support/browser.ts";

const delays = Array.from({ length: 40 }, (_, trial) => 150 + 13 * trial);

/** Reports each frame in which the last pair is first visible, without the page's own clock. */
const watcher = `{
  let was = false;
  const channel = new MessageChannel();
  let frame = 0;
  channel.port1.onmessage = () => {
    const last = document.querySelector(".relata-last");
    const is = Boolean(last) && getComputedStyle(last).visibility === "visible";
    if (is && !was) onStimulus(performance.timeOrigin + frame);
    was = is;
  };
  requestAnimationFrame(function tick() {
    frame = document.timeline.currentTime;
    channel.port2.postMessage(0);
    requestAnimationFrame(tick);
  });
}`;

export default function (): Promise<Measurement[]> {
  return inBrowser([dist], async ({ browser, url }) => {
    const rows = delays.map((delay) => `verify,cub,bear,foal,word${delay},valid`);
    const table = ["trial_kind,a,b,c,answer,expected", ...rows].join("\n");
    const study = emptyStudy();
    const plan = await publish({
      ...study,
      ...{ title: "Timing", closingCheck: false, wording: { instructions: "" } },
      items: (await importItems(table, String)).items,
      timing: { ...study.timing, fixationMs: 200, firstPairMs: 200, deadlineMs: 0 },
    });
    const page = await browser.newPage();
    const input = await page.context().newCDPSession(page);
    const waiting = [...delays];
    await page.exposeFunction("onStimulus", async (shownAt: number) => {
      const pressedAt = shownAt + (waiting.shift() ?? 0);
      // Every other press is delivered 80 ms late, as on a busy page.
      await setTimeout(pressedAt - Date.now() + 5 + 80 * (waiting.length % 2));
      for (const type of ["keyDown", "keyUp"] as const) {
        await input.send("Input.dispatchKeyEvent", { type, key: "f", timestamp: pressedAt / 1000 });
      }
    });
    await page.goto(await planUrl(plan, url + participantPage));
    await page.evaluate(watcher);
    await page.getByRole("button", { name: "I agree" }).click();
    await page.getByRole("button", { name: "Start" }).click();
    const [file] = await Promise.all([
      page.waitForEvent("download", { timeout: 300_000 }),
      page.getByRole("button", { name: "Download" }).click({ timeout: 300_000 }),
    ]);
    const [run]: Run[] = JSON.parse(readFileSync(await file.path(), "utf8"));
    const errors = delays.map((delay, at) =>
      Math.abs((run?.trials[at]?.submitMs ?? Infinity) - delay),
    );
    const html = await studyPage(simulation1b(), readFileSync(join(dist, participantPage)));
    return [
      {
        what: "Largest error of 40 reaction times",
        value: Math.max(...errors),
        unit: "ms",
        atMost: 1000 / 60,
      },
      {
        what: "The template's page, gzipped",
        value: gzipSync(html).length / 1000,
        unit: "KB",
        atMost: 40,
      },
    ];
  });
}
