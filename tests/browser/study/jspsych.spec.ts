import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { dist, root } from "../../../scripts/build/run.ts";
import { button } from "../page.ts";
import { host, runsIn, test } from "./helpers.ts";

const trials = [
  { a: "sedan", b: "car", c: "robin", answers: ["bird"] },
  {
    relation: "2g",
    first: "candle",
    sentence: "A {first} is <b>made</b> of {second}",
    role: "check",
    answers: ["Wax"],
  },
  { a: "hot", b: "cold", options: ["up:down", "up:sky"] },
];

test.beforeEach(async ({ page, context }) => {
  await page.goto(await host(context, "<!doctype html><meta charset=utf-8><body>"));
  await page.addScriptTag({ path: join(root, "node_modules/jspsych/dist/index.browser.js") });
  await page.addScriptTag({ path: join(dist, "relata-jspsych.js") });
});

/** Runs a timeline in jsPsych itself, and gives its data as JSON and as CSV. */
function run(page: Page, timeline: object[], simulation?: string): Promise<string[]> {
  return page.evaluate(`(async () => {
    const jsPsych = initJsPsych();
    if (!jsPsych.version().startsWith("8.")) throw new Error("Not jsPsych 8");
    jsPsych.data.addProperties({ participant: "007" });
    const timeline = [{ type: jsPsychRelata, study: "pilot", timeline: ${JSON.stringify(timeline)} }];
    await ${simulation ? `jsPsych.simulate(timeline, "${simulation}")` : "jsPsych.run(timeline)"};
    return [jsPsych.data.get().json(), jsPsych.data.get().csv()];
  })()`);
}

const runsOf = (text: string, name: string) => {
  const path = test.info().outputPath(name);
  writeFileSync(path, text);
  return runsIn(path);
};

test("both item kinds run in jsPsych 8, and its JSON and CSV read as the same run", async ({
  page,
}) => {
  const warnings: string[] = [];
  page.on("console", (message) => warnings.push(message.text()));
  const data = run(page, trials);
  await expect(page.getByText("sedan is to car as robin is to")).toBeVisible();
  await page.keyboard.type('Bird, "big"\n');
  await expect(page.getByText("A candle is <b>made</b> of")).toBeVisible();
  await page.keyboard.type("wax\n");
  await page.getByLabel("up:down").check();
  await button(page, "Next").click();
  const [json = "", csv = ""] = await data;

  expect(warnings).toEqual([]);
  expect(JSON.parse(json)[0]).toMatchObject({
    trial_type: "relata",
    response: 'Bird, "big"',
    rt: expect.any(Number),
  });
  const runs = await runsOf(json, "data.json");
  expect(runs).toMatchObject([
    {
      study: "pilot",
      participant: "007",
      trials: [
        { prompt: { kind: "analogy", c: "robin" }, raw: 'Bird, "big"' },
        {
          prompt: { kind: "relation", relation: "2g", cue: "candle", missing: "second" },
          passed: true,
        },
        { prompt: { kind: "pair" }, options: ["up:down", "up:sky"], raw: "up:down" },
      ],
    },
  ]);
  expect(await runsOf(csv, "data.csv")).toEqual(runs);
});

test("ratings and timed trials run, with feedback in practice", async ({ page }) => {
  const timing = { fixationMs: 0, firstPairMs: 0, deadlineMs: 0 };
  const words = { a: "cub", b: "bear", c: "foal", d: "horse" };
  const data = run(page, [
    {
      ...words,
      trial_kind: "rating",
      scale: { question: "Alike?", labels: ["No", "Partly", "Yes"] },
    },
    {
      ...words,
      trial_kind: "verify",
      expected: "valid",
      role: "practice",
      swap_keys: true,
      timing,
    },
    {
      a: "bee",
      b: "hive",
      c: "bear",
      options: ["den", "honey"],
      answers: ["den"],
      trial_kind: "timed",
      timing,
    },
  ]);
  await page.getByLabel("2 Partly").check();
  await button(page, "Next").click();
  await expect(page.getByText("foal : horse")).toBeVisible();
  await page.locator("[data-stage=whole]").waitFor();
  await page.keyboard.press("f");
  await expect(page.getByText("The answer is: Valid")).toBeVisible();
  await button(page, "Next").click();
  await page.getByText("den", { exact: true }).click();
  const [json = "", csv = ""] = await data;
  const runs = await runsOf(json, "data.json");
  expect(runs[0]?.trials).toMatchObject([
    { kind: "rating", rating: 2, candidate: "horse" },
    { kind: "verify", raw: "invalid", input: "f", correct: false },
    { kind: "timed", raw: "den", input: "tap", correct: true },
  ]);
  expect(await runsOf(csv, "data.csv")).toEqual(runs);
});

for (const mode of ["data-only", "visual"]) {
  test(`jsPsych's ${mode} simulation is marked as simulated`, async ({ page }) => {
    const [json = ""] = await run(page, trials, mode);
    expect(await runsOf(json, "data.json")).toMatchObject([
      { simulated: true, trials: [{ raw: "bird" }, { raw: "Wax" }, { raw: "up:down" }] },
    ]);
  });
}

test("an incomplete trial says what it lacks", async ({ page }) => {
  await expect(run(page, [{ relation: "1a", second: "robin" }])).rejects.toThrow(
    "needs a sentence",
  );
});
