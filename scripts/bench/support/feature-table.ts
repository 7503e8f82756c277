// What features.ts times: the same task for each way in which a feature can be reached.

import type { Page } from "@playwright/test";
import type { Engine } from "../../../web/engine/engine.ts";
import type { Pair } from "../../../web/engine/types.ts";
import { simulatedItems, writeResponses } from "./responses.ts";

interface Tasks {
  library?(engine: Engine): Promise<unknown>;
  commands: string[][];
  page?(page: Page): Promise<unknown>;
}

/** The name has the smaller size in it. */
type Features = Record<string, (size: number) => Tasks>;

const press = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true }).click();

const download = (page: Page, name: string) =>
  Promise.all([page.waitForEvent("download"), press(page, name)]);

/** Waits frame by frame; a locator would look only every half second. */
const shown = (page: Page, selector: string, text = "") =>
  page.waitForFunction(
    ([selector, text]) =>
      !document.querySelector('[aria-busy="true"]') &&
      [...document.querySelectorAll(selector)].some((each) => each.textContent?.includes(text)),
    [selector, text] as const,
  );

async function inTurn<Item>(items: Item[], work: (item: Item) => Promise<unknown>): Promise<void> {
  for (const item of items) await work(item);
}

async function newStudy(page: Page): Promise<void> {
  await page.goto("#/study");
  await press(page, /^Start with your own items/);
}

/** `file` gives a path for a name, and writes any lines there. */
export async function featureTable(
  bank: string[],
  file: (name: string, lines?: string[]) => string,
): Promise<Features> {
  const items = await simulatedItems();
  const analogies = (count: number) =>
    Array.from({ length: count }, (_, at) => {
      const { words, answers } = items[at % items.length] as (typeof items)[number];
      const [a = "", b = "", c = "", d = ""] = [...words, ...answers];
      return { a, b, c, d };
    });
  const table = (count: number) =>
    file("items.csv", ["a,b,c,d", ...analogies(count).map((each) => `${Object.values(each)}`)]);
  const pairs = (count: number) =>
    [...new Map(analogies(items.length).map(({ a, b }): Pair => [a, b]))].slice(0, count);
  const ask = (count: number) => (engine: Engine) =>
    inTurn(analogies(count), ({ a, b, c }) => engine.ask({ kind: "analogy", a, b, c }));
  async function complete(page: Page, { a, b, c }: Record<"a" | "b" | "c", string>) {
    await page.goto(`#/?${new URLSearchParams({ a, b, c })}`);
    await shown(page, ".complete-results", c);
  }

  return {
    "Complete: 1 question": (count) => ({
      library: ask(count),
      commands: analogies(count).map(({ a, b, c }) => ["analogy", a, b, c]),
      page: (page) => inTurn(analogies(count), (each) => complete(page, each)),
    }),
    "Batch: 300 items": (count) => ({
      library: ask(count),
      commands: [["batch", table(count), "--json"]],
    }),
    "Two words: 1 pair": (count) => ({
      library: (engine) => inTurn(pairs(count), (pair) => engine.related(...pair)),
      commands: pairs(count).map((pair) => ["related", ...pair]),
      page: (page) =>
        inTurn(pairs(count), async ([first, second]) => {
          await page.goto(`#/?${new URLSearchParams({ first, second })}`);
          await shown(page, ".complete-phrases + p", `“${first}`);
        }),
    }),
    "Analogues: 1 pair": (count) => ({
      library: (engine) => inTurn(analogies(count), ({ c, d }) => engine.analogues([c, d])),
      commands: analogies(count).map(({ c, d }) => ["analogues", c, d]),
      page: (page) =>
        inTurn(analogies(count), async (each) => {
          await complete(page, each);
          if ((await page.locator(".stimuli-pairs").count()) === 0)
            await page.getByText("More like this").click();
          await shown(page, `.stimuli-pairs[aria-label^="Pairs like ${each.c}"]`);
        }),
    }),
    "Design: 4 items": (count) => ({
      library: (engine) => engine.design({ count }),
      commands: [["design", "--count", `${count}`]],
      async page(page) {
        await newStudy(page);
        await page.getByText("Generate items").click();
        await page.getByRole("spinbutton", { name: "Items" }).fill(`${count}`);
        await press(page, "Generate");
        await shown(page, ".stimuli-items");
      },
    }),
    "Score: 50 items": (count) => ({
      library: (engine) =>
        inTurn(analogies(count), ({ a, b, c, d }) =>
          engine.predictors({ source: [a, b], pair: [c, d] }),
        ),
      commands: [["score", table(count), "--csv"]],
      async page(page) {
        await newStudy(page);
        await page.getByLabel("CSV, TSV or Excel file").setInputFiles(table(count));
        await page.getByText("Predictors and vectors").click();
        await download(page, "Predictors");
      },
    }),
    "Map: 4 concepts": (count) => {
      const [source = [], target = []] = [0, 1].map((side) =>
        [...new Set(pairs(Infinity).map((pair) => pair[side] as string))].slice(
          side * count,
          (side + 1) * count,
        ),
      );
      return {
        library: (engine) => engine.map({ source, target }),
        commands: [["map", file("systems.jsonl", [JSON.stringify({ source, target })])]],
        async page(page) {
          await page.goto(
            `#/map?${new URLSearchParams({ v: "1", source: `${source}`, target: `${target}` })}`,
          );
          await shown(page, ".map-outcome");
        },
      };
    },
    "Learn: 10 examples": (count) => {
      const taught = { name: "goes with", converse: "", pairs: pairs(count), counterExamples: [] };
      const examples = file("pairs.csv", [
        "relation,first,second",
        ...taught.pairs.map((pair) => `${taught.name},${pair}`),
      ]);
      return {
        library: (engine) => engine.check(taught).then(() => engine.teach([taught])),
        commands: [["learn", examples, "--out", file(`taught-${count}`)]],
        async page(page) {
          await page.goto("#/teach");
          await page.getByLabel(/^Name/).fill(taught.name);
          await page
            .getByLabel(/^Examples/)
            .fill(taught.pairs.map((pair) => pair.join(" : ")).join("\n"));
          await press(page, "Teach");
          await shown(page, "section", "Was it learned?");
        },
      };
    },
    "Analyse: 30 items": (count) => {
      writeResponses(file("responses.csv"), items.slice(0, count), (people) => people === 100);
      return {
        commands: [["analyse", file("responses.csv"), "--json"]],
        async page(page) {
          await page.goto("#/analyse");
          await page.locator('input[type="file"]').setInputFiles(file("responses.csv"));
          await shown(page, "figure svg", "bart-gen");
        },
      };
    },
    "Family: 1000 epochs": (epochs) => ({
      commands: [["family", "--simulation", "3", "--epochs", `${epochs}`]],
      async page(page) {
        await page.goto(`#/family?world=3&epochs=${epochs}`);
        await press(page, "Run ten");
        await shown(page, ".family-findings");
      },
    }),
    "Export: 25 puzzles": (count) => {
      const puzzles = file("puzzles.csv", bank.slice(0, count + 1));
      return {
        commands: [["export", puzzles, "--as", "html", "--out", file(`${count}.html`)]],
        async page(page) {
          await page.goto("#/puzzles?view=make");
          await press(page, "Import or open");
          await page.getByLabel("A table or a saved set").setInputFiles(puzzles);
          await press(page, "Preview and share");
          await download(page, "Download HTML file");
        },
      };
    },
  };
}
