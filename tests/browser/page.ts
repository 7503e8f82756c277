// What the tests of every screen do: press buttons, take downloads and check accessibility.

import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type FrameLocator, type Locator, type Page, test } from "@playwright/test";
import Papa from "papaparse";

export type Scope = Page | FrameLocator | Locator;

export const button = (scope: Scope, name: string | RegExp): Locator =>
  scope.getByRole("button", { name, exact: true });

/** In a frame it uses the keyboard: a click that is aimed while the frame resizes itself can miss. */
export const press = (scope: Scope, name: string | RegExp) =>
  "owner" in scope ? button(scope, name).press("Enter") : button(scope, name).click();

/** Both presses are sent at once and bear one time, so that a slow machine cannot part them. */
export async function pressKeyTwice(page: Page, key: string): Promise<void> {
  const input = await page.context().newCDPSession(page);
  const event = { key, text: key === "Enter" ? "\r" : key, timestamp: Date.now() / 1000 };
  const types = ["keyDown", "keyUp", "keyDown", "keyUp"] as const;
  await Promise.all(types.map((type) => input.send("Input.dispatchKeyEvent", { type, ...event })));
}

/** Presses a button, and gives the path of the file that is downloaded. */
export async function downloadFrom(page: Page, name: string, scope: Scope = page): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), press(scope, name)]);
  const path = test.info().outputPath(file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

export async function downloaded(page: Page, name: string, scope?: Scope): Promise<Buffer> {
  return readFileSync(await downloadFrom(page, name, scope));
}

export async function savedCsv(page: Page, name: string): Promise<Record<string, string>[]> {
  const text = String(await downloaded(page, name));
  return Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data;
}

/** No axe violation, and no sideways scrolling. */
export async function expectAccessible(page: Page): Promise<void> {
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  // axe cannot enter a sandboxed frame. What such frames hold is checked as a page of its own.
  const { violations } = await new AxeBuilder({ page })
    .exclude("iframe[sandbox]")
    // It is far quicker when it stays in the page and does not describe what passed.
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );
  await expect
    .poll(() => page.evaluate(() => document.documentElement.scrollWidth - innerWidth))
    .toBeLessThan(1);
}
