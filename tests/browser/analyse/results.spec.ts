import { readFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import { reportHtml } from "../../../web/reproduce/html.ts";
import { publishedSections } from "../../../web/reproduce/publishing.ts";
import { readReport } from "../../../web/reproduce/report.ts";
import { expectAccessible } from "../page.ts";

const report = readReport(await readFile("models/results.json", "utf8"));
const word2vec = readReport(await readFile("models/results-word2vec.json", "utf8"));
const sections = publishedSections(report, word2vec);
const chartCount = sections.flatMap(({ charts }) => charts).length;

test("shows every published section without loading the module or the pack", async ({ page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto("./#/results");
  for (const { title } of sections) {
    await expect(page.getByRole("heading", { name: title, exact: true })).toBeVisible();
  }
  await expect(page.locator("figure svg")).toHaveCount(chartCount);
  expect(fetched.filter((url) => /\.wasm|\/pack\//.test(url))).toEqual([]);
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 740 });
  await expectAccessible(page);
});

test("the HTML report is accessible, at a phone's width too", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.setContent(reportHtml({ ...report, sections }));
  await expect(page.locator("figure svg")).toHaveCount(chartCount);
  await expectAccessible(page);
});
