// What a visitor with a cold cache waits for, on one link of 1.6 Mbit/s and 150 ms.

import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "@playwright/test";
import { openEngine } from "../../web/cli/engine.ts";
import type { Engine } from "../../web/engine/engine.ts";
import { packFiles } from "../../web/engine/pack/manifest.ts";
import type { Question } from "../../web/engine/types.ts";
import { dist } from "../build/run.ts";
import type { Measurement } from "./measure.ts";
import { inBrowser } from "./support/browser.ts";
import { everydayQuestions, median } from "./support/questions.ts";
import { slowHost } from "./support/slow-host.ts";

const keystrokeMs = 100;

function addressOf(question: Question): string {
  const { kind: _, ...words } = question;
  const params =
    question.kind === "relation"
      ? {
          word: question.cue,
          relation: question.relation,
          reverse: question.missing === "first" ? "1" : "",
        }
      : words;
  return `#/?${new URLSearchParams(params)}`;
}

/** Opens the question with empty blanks, and types its words. */
async function type(page: Page, question: Question): Promise<void> {
  if (question.kind === "pair") return;
  const [empty, words] =
    question.kind === "relation"
      ? [{ ...question, cue: "" }, { Word: question.cue }]
      : [
          { ...question, a: "", b: "", c: "" },
          { "Word A": question.a, "Word B": question.b, "Word C": question.c },
        ];
  await page.evaluate(`location.hash = ${JSON.stringify(addressOf(empty))}`);
  await page.getByText("Fill in the blanks").waitFor();
  for (const [name, word] of Object.entries(words)) {
    await page.getByRole("combobox", { name, exact: true }).focus();
    for (const letter of word) {
      await sleep(keystrokeMs);
      await page.keyboard.type(letter);
    }
  }
}

const answered = '.complete-results[aria-busy="false"]:has(#complete-reasons)';
const final = `${answered}:not(:has(.complete-answers .badge))`;

/** When the page first shows this, in ms since it was asked for or since the last keystroke. */
const timeOf = (page: Page, selector: string) =>
  page.evaluate<number>(`new Promise((resolve) => {
    const look = () => document.querySelector('${selector}')
      ? resolve(performance.now() - (window.typed ?? 0))
      : setTimeout(look, 5);
    look();
  })`);

type Host = Awaited<ReturnType<typeof slowHost>>;

async function visit<Value>(
  browser: Browser,
  address: string,
  work: (page: Page, host: Host) => Promise<Value>,
): Promise<Value> {
  const [host, page] = await Promise.all([slowHost(dist), browser.newPage()]);
  try {
    await page.addInitScript(
      'addEventListener("input", () => { window.typed = performance.now() })',
    );
    await page.goto(host.url + address, { waitUntil: "commit" });
    return await work(page, host);
  } finally {
    await page.close();
    host.close();
  }
}

/** The first question is opened by link, so that nothing has loaded while it was typed. */
async function fiveQuestions(browser: Browser, engine: Engine, questions: Question[]) {
  return visit(browser, addressOf(questions[0] as Question), async (page, { traffic }) => {
    const first = { ms: await timeOf(page, answered), bytes: traffic.bytes };
    const finals: number[] = [];
    const firsts: number[] = [];
    let same = 0;
    for (const [index, question] of questions.entries()) {
      if (index > 0) {
        await type(page, question);
        firsts.push(await timeOf(page, answered));
      }
      finals.push(await timeOf(page, final));
      const shown = await page.locator(".complete-answers .complete-entry").allInnerTexts();
      const { answers } = await engine.ask(question, { top: shown.length });
      same += Number(`${shown}` === `${answers.map(({ text }) => text)}`);
    }
    do await sleep(500);
    while (traffic.open > 0);
    return { first, firsts, finals, same, bytes: traffic.bytes };
  });
}

/** How often a fresh engine's provisional first word is the final one. */
async function agreement(whole: Engine, questions: Question[]): Promise<number> {
  let same = 0;
  for (const question of questions) {
    const fresh = await openEngine();
    const early = await fresh.ask(question, { provisional: true });
    fresh.dispose();
    same += Number(early.answers[0]?.text === (await whole.ask(question)).answers[0]?.text);
  }
  return same / questions.length;
}

export default async function (): Promise<Measurement[]> {
  const questions = await everydayQuestions();
  const engine = await openEngine();
  await engine.loadAll();
  const [relations, analogies] = ["relation", "analogy"].map((kind) => {
    const all = questions.filter((question) => question.kind === kind);
    return Array.from({ length: 5 }, (_, at) => all[Math.floor(((at + 0.5) * all.length) / 5)]);
  }) as [Question[], Question[]];
  const { opening, visits } = await inBrowser([], async ({ browser }) => ({
    opening: await visit(browser, "", (page) => timeOf(page, final)),
    visits: [
      await fiveQuestions(browser, engine, relations),
      await fiveQuestions(browser, engine, analogies),
    ],
  }));
  const worse = (of: (visit: (typeof visits)[number]) => number) => Math.max(...visits.map(of));
  const further = visits.flatMap(({ finals }) => finals.slice(1));
  const files = packFiles(engine.store.manifest);
  const row = (
    what: string,
    value: number,
    unit: Measurement["unit"],
    atMost?: number,
  ): Measurement => ({
    ...{ what, value, unit, atMost },
  });
  return [
    row("Opening example on screen", opening, "ms", 1500),
    row(
      "First answer: the slower of a relation and an analogy",
      worse(({ first }) => first.ms),
      "ms",
      4500,
    ),
    row("· bytes before it", worse(({ first }) => first.bytes) / 1000, "KB", 600),
    {
      what: "· its first word is the final one",
      value: await agreement(
        engine,
        questions.filter((_, index) => index % 4 === 0),
      ),
      unit: "share",
      atLeast: 0.8,
    },
    row(
      "The answer is final, with its reasons",
      worse(({ finals }) => finals[0] as number),
      "ms",
      8000,
    ),
    row(
      "Each further question, from its last letter: slowest first answer",
      worse(({ firsts }) => Math.max(...firsts)),
      "ms",
      1200,
    ),
    row("· final: median", median(further), "ms"),
    row(`· final: slowest of ${further.length}`, Math.max(...further), "ms"),
    row("A visit of five questions", worse(({ bytes }) => bytes) / 1e6, "MB", 2.5),
    {
      what: "Final lists that are the command line's",
      value: visits.reduce((sum, { same }) => sum + same, 0) / 10,
      unit: "share",
      atLeast: 1,
    },
    row(
      `The whole pack (${files.length} files)`,
      files.reduce((sum, { bytes }) => sum + bytes, 0) / 1e6,
      "MB",
      40,
    ),
  ];
}
