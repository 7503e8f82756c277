import { readFile } from "node:fs/promises";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import Papa from "papaparse";
import { openEngine } from "../../../web/cli/engine.ts";
import type { AskOptions, Question } from "../../../web/engine/types.ts";

export const field = (page: Page, name: string) =>
  page.getByRole("combobox", { name, exact: true });
export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
export const answers = (page: Page) =>
  page.getByRole("list", { name: /^Answers/ }).locator(".complete-entry");
export const blank = (page: Page) => page.locator(".complete-blank");

const engine = openEngine();

/** What the engine says in Node, from the whole vocabulary. */
export async function ask(question: Question, options: AskOptions = {}) {
  return (await engine).ask(question, { top: 8, ...options });
}

export async function expectAnswers(page: Page, question: Question, options?: AskOptions) {
  const words = (await ask(question, options)).answers.map(({ text }) => text);
  await expect(answers(page)).toHaveText(words);
  await expect(blank(page)).toHaveText(words[0] ?? "");
}

export async function savedCsv(page: Page, name: string): Promise<Record<string, string>[]> {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const text = await readFile(await file.path(), "utf8");
  return Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data;
}

export async function expectAccessible(page: Page): Promise<void> {
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}
