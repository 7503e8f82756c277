import { readFile, rm, writeFile } from "node:fs/promises";
import { expect, type Page, test } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { defaultChoices } from "../../../web/analysis/choices.ts";
import { compare } from "../../../web/analysis/compare.ts";
import { openEngine } from "../../../web/cli/engine.ts";
import { enginePredictors } from "../../../web/predictions/predictor.ts";
import { displayGrid } from "../../../web/statistics/result-table.ts";
import { writeRuns } from "../../../web/study/run.ts";
import { simulatedRuns } from "../../../web/ui/analyse/example.ts";
import { analysisOf } from "../../web/analysis/support.ts";
import { button, downloaded, expectAccessible } from "../page.ts";

const file = (name: string, text: string) => ({
  name,
  mimeType: "text/plain",
  buffer: Buffer.from(text),
});
const drop = (page: Page) => page.locator('input[type="file"]');
const totals = (page: Page) => page.locator(".analyse-totals");
const rankFigure = (page: Page) => page.getByRole("img", { name: /Median rank$/ });

test.beforeEach(({ page }) => page.goto("./#/analyse"));

test("exclusions and merges change the counts and can be undone, and the zip holds it all", async ({
  page,
}) => {
  await expectAccessible(page);
  await button(page, "Try it with simulated responses").click();
  await expect(totals(page)).toContainText("55 of 60 runs included");
  await expect(totals(page)).toContainText("Simulated");
  await page.getByLabel("Did not finish", { exact: true }).uncheck();
  await expect(totals(page)).toContainText("58 of 60");
  await page.getByLabel("Did not finish", { exact: true }).check();
  await page.getByText("Decide run by run").click();
  await page.getByLabel(/^S13 /).check();
  await expect(totals(page)).toContainText("56 of 60");
  await page.getByLabel(/^S13 /).uncheck();
  await expect(totals(page)).toContainText("55 of 60");

  const distribution = page.getByRole("img", { name: /^Responses to robin/ });
  await expect(distribution).toContainText("birds");
  await page.getByLabel(/^birds .* as bird/).check();
  await expect(distribution).not.toContainText("birds");

  await page.getByLabel("By category").check();
  await expect(rankFigure(page)).toContainText("Part and whole");
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(page);

  const files = unzipSync(await downloaded(page, "Everything (zip)"));
  const text = (name: string) => strFromU8(files[name] as Uint8Array);
  expect(text("responses.csv")).toContain(",birds,birds,bird,");
  expect(text("models.csv")).toContain("bart-gen,All,18,medianRank");
  expect(text("method.txt")).toContain((await openEngine()).info().hash);
  expect(text("figures/ranks.svg")).toMatch(/^<svg xmlns/);

  // A researcher's own files replace the example.
  await drop(page).setInputFiles(file("own.csv", "a,b,c,response\nhand,glove,foot,<b>sock</b>"));
  await expect(totals(page)).toHaveText("1 item1 response");
  await expect(page.getByRole("cell", { name: "<b>sock</b>" })).toBeVisible();
});

test("the page's figures are Node's, with an outside model, and a damaged file is named", async ({
  page,
}) => {
  const names = ["responses.csv", "predictions.jsonl"];
  const entries = await Promise.all(
    names.map(async (name) => [name, await readFile(`docs/examples/${name}`, "utf8")] as const),
  );
  await drop(page).setInputFiles([
    ...entries.map(([name, text]) => file(name, text)),
    file("cut.json", '[{"format"'),
  ]);
  await expect(page.getByRole("alert")).toContainText("cut.json");

  const engine = await openEngine();
  const analysis = await analysisOf(Object.fromEntries(entries));
  const models = [
    ...enginePredictors(engine.ask.bind(engine), engine.info().models),
    ...analysis.outsideModels,
  ];
  const { agreement } = await compare(analysis.summarise(defaultChoices).items, models);
  await page.getByText("All figures, how they are computed").click();
  await expect(page.getByRole("region", { name: agreement.title }).getByRole("cell")).toHaveText(
    displayGrid(agreement).rows.flat(),
  );
});

test("a file that cannot be read is named, and those after it load", async ({ page }, info) => {
  const table = "a,b,c,response\nhand,glove,foot,sock";
  const [gone, kept] = [info.outputPath("gone.csv"), info.outputPath("kept.csv")];
  await Promise.all([writeFile(gone, table), writeFile(kept, table)]);
  // The page hears of the files only once one has left the disk, as a dropped folder is unreadable.
  await drop(page).evaluate((input) =>
    input.parentNode?.addEventListener("change", (event) => event.stopPropagation(), {
      capture: true,
      once: true,
    }),
  );
  await drop(page).setInputFiles([gone, kept]);
  await rm(gone);
  await drop(page).dispatchEvent("change");
  await expect(page.getByRole("alert")).toContainText("gone.csv: It could not be read");
  await expect(totals(page)).toHaveText("1 item1 response");
});

test("without the pack, people's responses are still analysed", async ({ page }) => {
  await page.route("**/pack/**", (route) => route.abort());
  await button(page, "Try it with simulated responses").click();
  await button(page, "Go on without Relata’s models").click();
  await expect(rankFigure(page)).toContainText("People, split half");
});

test("500,000 responses are analysed, and the page stays small", async ({ page }, info) => {
  const path = info.outputPath("many.json");
  const runs = simulatedRuns(62_000);
  const paths = await Promise.all(
    [0, 1].map(async (half) => {
      await writeFile(`${path}.${half}`, writeRuns(runs.filter((_, at) => at % 2 === half)));
      return `${path}.${half}`;
    }),
  );
  await drop(page).setInputFiles(paths);
  // A visit to another screen in the meantime loses nothing.
  await page.getByRole("link", { name: "Published results" }).click();
  await page.getByRole("link", { name: "Analyse" }).click();
  await expect(totals(page)).toContainText(/5\d\d,\d{3} responses/, { timeout: 100_000 });
  expect(await page.locator("main *").count()).toBeLessThan(3000);
});
