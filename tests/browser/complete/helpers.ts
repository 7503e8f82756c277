import { expect, type Page } from "@playwright/test";
import { openEngine } from "../../../web/cli/engine.ts";
import type { AskOptions, Question } from "../../../web/engine/types.ts";

export const field = (page: Page, name: string) =>
  page.getByRole("combobox", { name, exact: true });
export const answers = (page: Page) =>
  page.getByRole("list", { name: /^Answers/ }).locator(".complete-entry");
export const blank = (page: Page) => page.locator(".complete-blank");

/** Opens one of the cards under the answers. */
export const unfold = (page: Page, title: string) =>
  page.locator("summary", { hasText: title }).click();

const engine = openEngine();

/** What the engine says in Node, from the whole vocabulary. */
export async function ask(question: Question, options: AskOptions = {}) {
  return (await engine).ask(question, { top: 8, ...options });
}

export async function expectAnswers(page: Page, question: Question, options?: AskOptions) {
  const words = (await ask(question, options)).answers.map(({ text }) => text);
  await expect(answers(page)).toHaveText(words);
  await expect(page.getByText(/^Provisional/)).toBeHidden();
  await expect(blank(page)).toHaveText(words[0] ?? "");
}
