import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { dist } from "../../../scripts/build/run.ts";
import { readStudy } from "../../../web/study/study.ts";
import { startCollect } from "../../web/study/helpers.ts";
import { button, downloaded, downloadFrom, expectAccessible } from "../page.ts";
import { runsIn, test } from "./helpers.ts";
import { dataPipe } from "./stand-ins.ts";

async function template(page: Page, site = "./"): Promise<void> {
  await page.goto(`${site}#/study`);
  await page.getByRole("button", { name: "Use the Simulation 1b template" }).click();
}
const step = (page: Page, name: string) =>
  page.getByRole("navigation", { name: "Steps" }).getByRole("link", { name }).click();
const upload = (name: string, text: string) => ({
  name,
  mimeType: "text/plain",
  buffer: Buffer.from(text),
});

test("items are typed, imported, edited and removed, and the draft survives a reload", async ({
  page,
}) => {
  await page.goto("./#/study");
  await page.getByRole("button", { name: "Start with your own items" }).click();
  await page
    .getByLabel("CSV, TSV or Excel file")
    .setInputFiles(upload("i.tsv", "A\tB\tC\nsedan\tcar\toak\nhot\t\tup"));
  await expect(page.getByRole("alert")).toContainText("Row 3: column b is empty");
  await page
    .getByLabel("CSV, TSV or Excel file")
    .setInputFiles(upload("i.csv", "a,b,c,answer\nsedan,car,oak,tree"));
  await expect(page.locator(".study-items li")).toHaveText([/oak is to ___\s*tree/]);
  await button(page, "Relation sentence").click();
  await page.getByLabel("Word for {second}").fill("robin");
  await page.getByLabel("Word for {first}").fill("bird");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await button(page, "Edit: robin is a type of ___").click();
  await page.getByRole("dialog").getByLabel("Word for {second}").fill("wren");
  await button(page, "Save item").click();
  await page.getByRole("button", { name: "Remove: sedan" }).click();
  await button(page, "Undo").click();
  await page.reload();
  await expect(page.locator(".study-items bdi")).toHaveText([
    "sedan is to car as oak is to ___",
    "___ is a type of bird",
    "wren is a type of ___",
  ]);
  await step(page, "Share");
  await expect(page.getByText("Give the study a title")).toBeVisible();
});

test("a saved study opens again, and a newer one is refused without losing the draft", async ({
  page,
}) => {
  await template(page);
  const saved = readFileSync(await downloadFrom(page, "Save"), "utf8");
  await page.getByLabel("Title").fill("Changed");
  await page.getByRole("link", { name: "New or open" }).click();
  const picker = page.getByLabel("Open a saved study");
  await picker.setInputFiles(upload("s.json", saved.replace('"version": 2', '"version": 3')));
  await expect(page.getByRole("alert")).toContainText("newer Relata");
  await expect(page.getByRole("link", { name: "Back to “Changed”" })).toBeVisible();
  await picker.setInputFiles(upload("s.json", saved));
  expect(JSON.parse(readFileSync(await downloadFrom(page, "Save"), "utf8"))).toEqual(
    JSON.parse(saved),
  );
});

test("an edit keeps word and sentence together, and no file is saved without its passphrase", async ({
  page,
  context,
}) => {
  await template(page);
  await step(page, "Delivery");
  await page.getByRole("radio", { name: "This device" }).check();
  await page.getByLabel("Passphrase", { exact: true }).fill("open sesame");
  await step(page, "Share");
  await downloadFrom(page, "Download the page");
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  await expect.poll(stored).toContain("privateKey");
  expect(await stored()).not.toContain("sesame");

  const later = await context.newPage();
  await later.goto("./#/study");
  await button(later, "Edit: Caffeine causes ___.").click();
  await later.getByRole("dialog").getByLabel("Word for {first}").fill("stress");
  await later.getByRole("dialog").getByLabel("Word for {second}").fill("worry");
  await button(later, "Save item").click();
  await button(later, "Save").click();
  await later.getByLabel("Passphrase").fill("a new guess");
  await button(later, "Use this passphrase").click();
  await expect(later.getByRole("alert")).toContainText("not this study’s passphrase");
  await later.getByLabel("Passphrase").fill("open sesame");
  const saved = readStudy(await downloaded(later, "Use this passphrase"));
  expect(saved.delivery).toEqual({ route: "device", passphrase: "open sesame" });
  expect(saved.history.versions).toHaveLength(2);
  expect(saved.items.filter(({ statement }) => statement === "stress:worry (8a)")).toMatchObject([
    { sentence: "Stress causes ___.", prompt: { cue: "stress" } },
    { sentence: "___ causes worry.", prompt: { cue: "worry" } },
  ]);
});

test("the preview stores nothing and takes no turn; a test submission arrives, marked", async ({
  page,
  context,
}) => {
  const pipe = await dataPipe(context, "abc");
  await template(page);
  await step(page, "Delivery");
  await page.getByRole("radio", { name: "DataPipe" }).check();
  await page.getByLabel("DataPipe experiment ID").fill("typo");
  await button(page, "Send a test submission").click();
  await expect(page.getByRole("alert")).toContainText("EXPERIMENT_NOT_FOUND");
  await page.getByLabel("DataPipe experiment ID").fill("abc");

  await button(page, "Preview").click();
  const frame = page.frameLocator("iframe");
  const submit = frame.locator("[type=submit]");
  await submit.click();
  await frame.getByRole("button", { name: "Continue" }).click();
  await frame.getByLabel("Your answer").fill("late");
  await submit.click();
  await frame.getByText("One good answer").waitFor();
  await submit.click();
  await frame.getByRole("button", { name: "Continue" }).click();
  for (let n = 1; n <= 17; n++) {
    await frame.getByText(`Question ${n} of 17`).waitFor();
    await page.keyboard.type("x\n");
  }
  await frame.getByRole("button", { name: "Continue" }).click();
  await frame.getByLabel("No, I paid attention").check();
  await submit.click();
  await expect(frame.getByText("Thank you")).toBeVisible();
  expect([pipe.turns, pipe.files.size, await page.evaluate(() => indexedDB.databases())]).toEqual([
    0,
    0,
    [],
  ]);
  await button(page, "Close").click();

  await button(page, "Send a test submission").click();
  await expect(page.getByRole("alert")).toContainText("turn on condition assignment with 2");
  expect(JSON.parse([...pipe.files.values()].join())).toMatchObject([
    { test: true, simulated: true },
  ]);
  pipe.conditions = 1;
  await button(page, "Send a test submission").click();
  await expect(page.getByRole("alert")).toContainText("only 1 of the 2 lists");
  pipe.conditions = 2;
  await button(page, "Send a test submission").click();
  await expect(page.getByText("The receiver accepted")).toBeVisible();
  expect(pipe.turns % 2).toBe(0);
});

test("a test submission reaches a receiver on another origin", async ({ page }) => {
  const out = test.info().outputPath("responses");
  const { url, kill } = await startCollect(["--out", out]);
  try {
    await template(page);
    await step(page, "Delivery");
    await page.getByRole("radio", { name: "Your own server" }).check();
    await page.getByLabel("Receiver’s address").fill(url);
    await button(page, "Send a test submission").click();
    await expect(page.getByText("The receiver accepted")).toBeVisible();
  } finally {
    await kill();
  }
  const files = readdirSync(out, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".json"),
  );
  expect(await runsIn(...files.map((name) => join(out, name)))).toMatchObject([{ test: true }]);
});

test("only a hosted builder offers a link, and it opens the participant page alone", async ({
  page,
  context,
}) => {
  await template(page);
  await step(page, "Share");
  await expect(button(page, "Download the page")).toBeVisible();
  await expect(page.getByLabel("share this link")).toHaveCount(0);

  await context.route("https://relata.example/app/**", (route) =>
    route.fulfill({
      path: join(dist, new URL(route.request().url()).pathname.slice(5) || "index.html"),
    }),
  );
  await template(page, "https://relata.example/app/");
  await step(page, "Share");
  const link = await page.getByLabel("share this link").inputValue();
  const participant = await context.newPage();
  const requests: string[] = [];
  participant.on("request", (request) => requests.push(request.url()));
  await participant.goto(link);
  await expect(participant.getByRole("heading")).toHaveText("Completing sentences");
  expect(requests).toEqual(["https://relata.example/app/participate.html"]);
});

for (const [width, colorScheme] of [
  [1280, "light"],
  [360, "dark"],
] as const) {
  test(`every step is accessible at ${width} pixels, ${colorScheme}`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    await page.goto("./#/study");
    await page.getByText("Open a saved study").waitFor();
    await expectAccessible(page);
    await template(page);
    for (const name of ["Items", "Wording", "Design", "Delivery", "Share"]) {
      await step(page, name);
      await expectAccessible(page);
    }
  });
}
