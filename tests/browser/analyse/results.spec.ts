import { readFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import { reportHtml } from "../../../web/reproduce/html.ts";
import { readReport } from "../../../web/reproduce/report.ts";
import { expectAccessible } from "../page.ts";

const report = readReport(await readFile("models/results.json", "utf8"));
const chartCount = report.sections.flatMap(({ charts }) => charts).length;

test("shows every published section without loading the module or the pack", async ({ page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto("./#/results");
  for (const { title } of report.sections) {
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
  await page.setContent(reportHtml(report));
  await expect(page.locator("figure svg")).toHaveCount(chartCount);
  await expectAccessible(page);
});
