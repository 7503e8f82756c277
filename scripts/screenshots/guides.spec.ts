// Follows each walk-through of docs/guides, and saves its pictures and the README's.

import { join } from "node:path";
import { expect, type Locator, type Page, test } from "@playwright/test";
import { root } from "../build/run.ts";

const press = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true }).click();

async function save(name: string, part: Locator | Page): Promise<void> {
  const page = "page" in part ? part.page() : part;
  await expect(page.locator('[aria-busy="true"], main progress')).toHaveCount(0);
  await page.mouse.move(0, 0);
  await part.screenshot({ path: join(root, "docs", `${name}.png`) });
}

async function generate(page: Page): Promise<void> {
  await page.getByText("Generate items").click();
  await page.getByRole("spinbutton", { name: "Items" }).fill("4");
  // The next random number is the seed. Fixed, it gives the same items each time.
  await page.evaluate(() => {
    const { random } = Math;
    Math.random = () => {
      Math.random = random;
      return 1e-6;
    };
  });
  await press(page, "Generate");
  await page.getByRole("button", { name: /^Add 4 to/ }).waitFor();
}

test("the README", async ({ page }) => {
  await page.setViewportSize({ width: 1200, height: 1040 });
  await page.goto("#/");
  await page.locator("#complete-reasons").waitFor();
  await save("screenshot", page);
});

test("the visitor", async ({ page }) => {
  await page.goto("#/?a=bird&b=nest&c=bee");
  await page.locator("#complete-reasons").waitFor();
  await save("guides/question", page.getByRole("region", { name: "Question" }));
  await save("guides/reasons", page.locator(".columns:has(#complete-reasons)"));
  await page.getByText("More like this").click();
  await page.locator(".stimuli-pairs a").first().waitFor();
  await save("guides/analogues", page.locator("details:has(.stimuli-pairs)"));
});

test("the instructor", async ({ page }) => {
  await page.setViewportSize({ width: 1100, height: 1200 });
  await page.goto("#/puzzles?view=make");
  await generate(page);
  await save("guides/generate", page.locator("details:has(.stimuli-items)"));
  await press(page, /^Add 4 to/);
  await page.getByLabel("Title").fill("Week 3: analogy");
  await press(page, "Preview and share");
  await page.frameLocator("iframe").getByRole("button").first().waitFor();
  await expect(page.frameLocator("iframe").getByText("storage is blocked")).toHaveCount(0);
  await save("guides/share", page.locator(".puzzles-author"));
});

test("the researcher", async ({ page }) => {
  await page.goto("#/study");
  await press(page, /^Start with your own items/);
  await generate(page);
  await press(page, /^Add 4 to/);
  await press(page, "Time all choices");
  await page.getByText("Generate items").click();
  await save("guides/builder", page.locator(".study-top"));
  await page.goto("#/analyse");
  await press(page, "Try it with simulated responses");
  const ranks = page.getByRole("img", { name: /Median rank$/ });
  await expect(ranks).toContainText("bart-gen");
  await save("guides/analysis", page.locator("figure", { has: ranks }));
});
