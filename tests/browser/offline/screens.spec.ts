import { copyFileSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { singleFile } from "../../../scripts/build/offline.ts";
import { dist } from "../../../scripts/build/run.ts";
import { expectAccessible } from "../page.ts";
import { test } from "./support.ts";
import { onEveryScreen, useEveryScreen } from "./uses.ts";

test("every screen works from relata.html alone, with the network off", async ({
  page,
  context,
}) => {
  const alone = test.info().outputPath("my copy.html");
  copyFileSync(join(dist, singleFile), alone);
  expect(statSync(alone).size).toBeLessThan(48e6);
  await context.setOffline(true);
  const { href } = pathToFileURL(alone);
  const asked = new Set<string>();
  page.on("request", (request) => asked.add(request.url().replace(/#.*/, "")));
  await useEveryScreen(page, href);
  expect([...asked].filter((url) => !/^(blob|data):/.test(url))).toEqual([href]);
});

test("a relata.html that is cut short says so", async ({ page }) => {
  const cut = test.info().outputPath(singleFile);
  writeFileSync(cut, readFileSync(join(dist, singleFile)).subarray(0, 5e6));
  await page.goto(pathToFileURL(cut).href);
  await expect(page.getByRole("alert")).toContainText("relata.html is cut short or damaged");
});

test("every screen is accessible in both schemes at both widths, and contacts no third party", async ({
  page,
  host,
}) => {
  await onEveryScreen(page, host.site, async (_, title) => {
    for (const width of [360, 1280]) {
      for (const colorScheme of ["dark", "light"] as const) {
        await page.setViewportSize({ width, height: 800 });
        await page.emulateMedia({ colorScheme });
        // Charts take their new width a frame later.
        await expect
          .poll(() => page.evaluate(() => document.documentElement.scrollWidth), title)
          .toBe(width);
        await test.step(`${title}, ${width} pixels, ${colorScheme}`, () => expectAccessible(page));
      }
    }
  });
});
