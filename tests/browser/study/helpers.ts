import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type BrowserContext, test as base, expect, type Page } from "@playwright/test";
import { dist } from "../../../scripts/build/run.ts";
import { participantPage, studyPage } from "../../../web/study/package.ts";
import { mergeRuns, type Run, readResponses } from "../../../web/study/responses.ts";
import type { Study } from "../../../web/study/study.ts";
import { button } from "../page.ts";

/** Nothing may leave this computer: every service is a stand-in, routed after this. */
export const test = base.extend({
  async context({ context }, use) {
    const strays: string[] = [];
    await context.route(
      ({ protocol, hostname }) => protocol.startsWith("http") && hostname !== "127.0.0.1",
      (route) => {
        strays.push(route.request().url());
        return route.abort();
      },
    );
    await use(context);
    expect(strays).toEqual([]);
  },
});

/** Stands in for a static host. */
export async function host(context: BrowserContext, html: string): Promise<string> {
  await context.route("https://lab.example/study/**", (route) =>
    route.fulfill({ contentType: "text/html", body: html }),
  );
  return "https://lab.example/study/";
}

export const hostStudy = async (context: BrowserContext, study: Study): Promise<string> =>
  host(context, await studyPage(study, readFileSync(join(dist, participantPage))));

export async function consent(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await button(page, "I agree to take part").click();
}

/** Answers question `n`, and gives its text. Returns once the page has moved on. */
export async function answer(page: Page, n: number, word: string): Promise<string> {
  const heading = page.getByRole("heading", { name: `Question ${n} of` });
  await heading.waitFor();
  const text = await page.locator(".relata-sentence").innerText();
  await page.getByLabel("Your answer").fill(word);
  await page.keyboard.press("Enter");
  await heading.waitFor({ state: "detached" });
  return text;
}

export async function runsIn(...paths: string[]): Promise<Run[]> {
  const files = await Promise.all(paths.map((path) => readResponses(path, readFileSync(path))));
  expect(files.flatMap((file) => file?.problems)).toEqual([]);
  const { runs, conflicts } = mergeRuns(files.flatMap((file) => file?.runs ?? []));
  expect(conflicts).toEqual([]);
  return runs;
}
