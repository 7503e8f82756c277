// What a user does on each screen, reaching its workers, its late code and its downloads.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, type Page } from "@playwright/test";
import { screens } from "../../../web/ui/screens.ts";
import { binaryFile, shippedRows } from "../../web/user-data/support.ts";
import { expectAnswers, field, unfold } from "../complete/helpers.ts";
import { button, downloaded, downloadFrom, press, savedCsv } from "../page.ts";
import { playSample, samplePath } from "../puzzles/support.ts";
import { consent } from "../study/helpers.ts";

interface Use {
  /** Fills the screen with results. */
  fill(page: Page): Promise<void>;
  /** Goes on from there. */
  finish(page: Page): Promise<void>;
}

const saveCsv = (page: Page) => page.getByRole("button", { name: /save CSV$/ }).first();

async function saveFirstFigure(page: Page): Promise<void> {
  const [file] = await Promise.all([page.waitForEvent("download"), saveCsv(page).click()]);
  expect(readFileSync(await file.path(), "utf8")).toMatch(/,.*\r\n.*\d/);
}

export const step = (page: Page, name: string) =>
  page.getByRole("navigation", { name: "Steps" }).getByRole("link", { name }).click();

async function inNewTab(page: Page, use: (tab: Page) => Promise<void>): Promise<void> {
  const tab = await page.context().newPage();
  await use(tab);
  await tab.close();
}

const uses: Record<string, Use> = {
  "": {
    async fill(page) {
      await press(page, "Analogy");
      await field(page, "Word C").fill("zebra");
      await expectAnswers(page, { kind: "analogy", a: "sedan", b: "car", c: "zebra" });
      await page.keyboard.press("Escape");
      await unfold(page, "Pictures of the relation");
      await unfold(page, "Models side by side");
      await expect(page.getByRole("figure")).toHaveCount(2);
      await expect(page.locator(".complete-comparison")).toBeVisible();
    },
    async finish(page) {
      expect(await savedCsv(page, "Answers: save CSV")).toHaveLength(100);
      // The lists of words for people are fetched only now.
      await field(page, "Word C").fill("Muslims");
      await expectAnswers(page, { kind: "analogy", a: "sedan", b: "car", c: "Muslims" });
    },
  },
  family: {
    async fill(page) {
      await press(page, "Step");
      await expect(page.locator(".family-epoch")).toHaveText("Epoch 10");
    },
    async finish(page) {
      await press(page, "Run ten");
      await expect(page.getByRole("region", { name: "Paired tests" })).toContainText("t(9) = ");
      await saveFirstFigure(page);
    },
  },
  puzzles: {
    async fill(page) {
      await press(page, /^The climb/);
      await press(page, "Skip");
      await expect(page.getByText(/^The model (got it|said|had no answer)/)).toBeVisible();
    },
    async finish(page) {
      await page.goto(page.url().replace(/#.*/, "#/puzzles?view=make"));
      await press(page, "Import or open");
      await page.getByLabel("A table or a saved set").setInputFiles(samplePath);
      await press(page, "Preview and share");
      const exported = await downloadFrom(page, "Download HTML file");
      await press(page, "Custom element");
      await playSample(page.frameLocator("iframe"));
      await press(page, "SCORM");
      expect(String(await downloaded(page, "Download SCORM package"))).toContain("imsmanifest.xml");
      await inNewTab(page, async (tab) => {
        await tab.goto(pathToFileURL(exported).href);
        await playSample(tab);
      });
    },
  },
  study: {
    async fill(page) {
      await page.getByRole("button", { name: "Use the Simulation 1b template" }).click();
      await expect(page.getByLabel("Title")).toHaveValue("Completing sentences");
    },
    async finish(page) {
      await press(page, "Preview");
      await expect(page.frameLocator("iframe").getByRole("heading")).toHaveText(
        "Completing sentences",
      );
      await press(page, "Close");
      await step(page, "Share");
      const exported = await downloadFrom(page, "Download the page");
      await inNewTab(page, async (tab) => {
        await consent(tab, pathToFileURL(exported).href);
        await expect(button(tab, "Continue")).toBeVisible();
      });
    },
  },
  analyse: {
    async fill(page) {
      await press(page, "Try it with simulated responses");
      await expect(page.getByRole("img", { name: /Median rank$/ })).toContainText("bart-gen");
    },
    async finish(page) {
      expect(String(await downloaded(page, "Everything (zip)"))).toContain("models.csv");
    },
  },
  map: {
    async fill(page) {
      await expect(page.getByText(/^\d+ of \d+ concepts have a partner/)).toBeAttached();
    },
    async finish(page) {
      await press(page, /^nearest/);
      await expect(button(page, /^nearest/)).toHaveAttribute("aria-pressed", "true");
      await saveFirstFigure(page);
    },
  },
  teach: {
    async fill(page) {
      await press(page, "Fill in an example");
      await press(page, "Teach");
      await expect(page.getByText("“is treated by” was learned.")).toBeVisible();
    },
    async finish(page) {
      const buffer = binaryFile(await shippedRows(500, []));
      await page
        .getByLabel("Use your own vectors")
        .setInputFiles({ name: "mine.bin", mimeType: "", buffer });
      await expect(page.getByRole("region", { name: "Word vectors" })).toContainText(
        "In use: mine.bin",
      );
    },
  },
  research: {
    fill: (page) => expect(page.getByRole("heading", { level: 1 })).toHaveText("Research"),
    async finish(page) {
      await page.getByRole("link", { name: "Published results" }).click();
      await expect(page).toHaveURL(/#\/results/);
    },
  },
  guides: {
    fill: (page) => expect(page.locator("article img").first()).toBeVisible(),
    async finish(page) {
      await page.getByRole("link", { name: "Researchers" }).click();
      await page.getByRole("link", { name: "tutorial", exact: true }).click();
      await expect(page.getByRole("heading", { level: 1 })).toContainText("mixed model");
    },
  },
  results: {
    fill: (page) => expect(page.locator("figure svg").first()).toBeVisible(),
    finish: saveFirstFigure,
  },
};

/** Opens and fills each screen of the app. A screen that is missing above fails the test. */
export async function onEveryScreen(
  page: Page,
  site: string,
  then: (use: Use, title: string) => Promise<void>,
): Promise<void> {
  for (const { path, title } of screens) {
    const use = uses[path];
    if (!use) throw new Error(`Add the screen "${path}" to tests/browser/offline/uses.ts.`);
    await page.goto(`${site}#/${path}`);
    await use.fill(page);
    await then(use, title);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
}

export const useEveryScreen = (page: Page, site: string) =>
  onEveryScreen(page, site, (use) => use.finish(page));
