// What a visitor with a cold cache waits for.

import type { Browser } from "@playwright/test";
import { openEngine } from "../../web/cli/engine.ts";
import { packFiles } from "../../web/engine/pack/manifest.ts";
import type { Model, Question } from "../../web/engine/types.ts";
import { dist } from "../build/run.ts";
import type { Measurement } from "./measure.ts";
import { inBrowser } from "./support/browser.ts";
import { everydayQuestions, median } from "./support/questions.ts";

function addressOf(question: Question, model: Model): string {
  const { kind: _, ...words } = question;
  const params =
    question.kind === "relation"
      ? {
          word: question.cue,
          relation: question.relation,
          reverse: question.missing === "first" ? "1" : "",
        }
      : words;
  return `#/?${new URLSearchParams({ ...params, model })}`;
}

/** Lighthouse's phone: 1.6 Mbit/s, 150 ms a round trip, and a processor four times slower. */
const slowNetwork = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 94_000,
};

/** The paths that had arrived when the first answer was on the page, and when that was. */
async function firstAnswer(browser: Browser, url: string, phone = false) {
  const context = await browser.newContext({ serviceWorkers: "block" });
  const page = await context.newPage();
  const scripts = new Set(["/index.html"]);
  page.on("worker", (worker) => scripts.add(new URL(worker.url()).pathname));
  if (phone) {
    const session = await context.newCDPSession(page);
    await session.send("Network.emulateNetworkConditions", slowNetwork);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  }
  await page.addInitScript(`window.first = new Promise((resolve) => new MutationObserver(() => {
    if (document.querySelector(".complete-entry")) resolve({
      ms: performance.now(),
      paths: performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname),
    });
  }).observe(document, { childList: true, subtree: true }))`);
  await page.goto(url, { waitUntil: "commit" });
  const { ms, paths } = await page.evaluate<{ ms: number; paths: string[] }>("window.first");
  await context.close();
  return { ms, paths: [...new Set([...scripts, ...paths])] };
}

/** How often a fresh engine's provisional first word is the final one. */
async function agreement(questions: Question[], model: Model): Promise<number> {
  const whole = await openEngine();
  let same = 0;
  for (const question of questions) {
    const fresh = await openEngine();
    const early = await fresh.ask(question, { model, provisional: true });
    fresh.dispose();
    same += Number(
      early.answers[0]?.text === (await whole.ask(question, { model })).answers[0]?.text,
    );
  }
  return same / questions.length;
}

export default async function (): Promise<Measurement[]> {
  const questions = await everydayQuestions();
  const sample = questions.filter((_, index) => index % 16 === 0);
  const { manifest } = (await openEngine()).store;
  const rows: Measurement[] = [];
  await inBrowser([dist], async ({ browser, url, sizes }) => {
    const kilobytes = (paths: string[]) =>
      paths.reduce((sum, path) => sum + (sizes.get(path) ?? 0), 0) / 1000;
    let app = 0;
    for (const model of ["relata", "bart-gen"] as const) {
      const totals: number[] = [];
      for (const question of sample) {
        const { paths } = await firstAnswer(browser, url + addressOf(question, model));
        totals.push(kilobytes(paths));
        app = Math.max(app, kilobytes(paths.filter((path) => !path.startsWith("/pack/"))));
      }
      rows.push(
        {
          what: `Bytes before the first answer, ${model}: median`,
          value: median(totals),
          unit: "KB",
        },
        {
          what: `· most of ${sample.length} questions`,
          value: Math.max(...totals),
          unit: "KB",
          atMost: 1500,
        },
        {
          what: "· its first word is the final one",
          value: await agreement(questions, model),
          unit: "share",
          atLeast: 0.8,
        },
      );
    }
    const address = url + addressOf(sample[1] as Question, "relata");
    rows.push(
      { what: "Page, scripts and module", value: app, unit: "KB", atMost: 300 },
      {
        what: "First answer, unthrottled",
        value: (await firstAnswer(browser, address)).ms,
        unit: "ms",
      },
      {
        what: "First answer, throttled phone",
        value: (await firstAnswer(browser, address, true)).ms,
        unit: "ms",
      },
    );
  });
  const megabytes = (files: { bytes: number }[]) =>
    files.reduce((sum, { bytes }) => sum + bytes, 0) / 1e6;
  const files = packFiles(manifest);
  return [
    ...rows,
    {
      what: "The scanned vectors, with their words, uncompressed",
      value: megabytes(manifest.wordShards),
      unit: "MB",
      atMost: 6,
    },
    {
      what: `The whole pack (${files.length} files), uncompressed`,
      value: megabytes(files),
      unit: "MB",
      atMost: 40,
    },
  ];
}
