import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page, type Route, test } from "@playwright/test";
import { shippedPack } from "../../../web/cli/engine.ts";
import {
  fileName,
  type Manifest,
  manifestFile,
  parseManifest,
} from "../../../web/engine/pack/manifest.ts";
import { button, expectAccessible, savedCsv } from "../page.ts";
import { answers, ask, blank, expectAnswers, field } from "./helpers.ts";

const analogy = { kind: "analogy", a: "bird", b: "nest", c: "bee" } as const;
const link = "./#/?a=bird&b=nest&c=bee";
const manifest: Manifest = await parseManifest(readFileSync(join(shippedPack, manifestFile)));
const shardNames = manifest.wordShards.map((shard) => fileName("words", shard));
/** Every question needs the common words; this one does not need the end of the alphabet. */
const [commonWords = "", lastWords = ""] = [shardNames[0], shardNames.at(-1)];
const provisional = (page: Page) => page.getByText(/^Provisional/);

/** Keeps a file back until the returned function is called. */
async function holdBack(page: Page, file: string): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(`**/pack/${file}`, (route) => released.then(() => route.continue()));
  return release;
}

test("a provisional answer comes first and refreshes itself; an export waits", async ({ page }) => {
  const release = await holdBack(page, lastWords);
  await page.goto(link);
  await expect(provisional(page)).toBeVisible();
  await expect(page.getByRole("progressbar", { name: /^Loading all/ })).toBeVisible();
  await expect(page.getByRole("figure")).toHaveCount(0);
  await expectAccessible(page);

  const saved = savedCsv(page, "Answers: save CSV");
  await expect(button(page, "Answers: save CSV")).toHaveAttribute("aria-busy", "true");
  release();
  const whole = await ask(analogy, { top: 100 });
  expect((await saved).map(({ answer }) => answer)).toEqual(whole.answers.map(({ text }) => text));
  await expect(provisional(page)).toBeHidden();
  await expectAnswers(page, analogy);
  await expect(page.getByRole("figure")).toHaveCount(2);
});

test("the pictures' code and most words are not fetched before the first answer", async ({
  page,
}) => {
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(".complete-ranking")) return;
      performance.mark("answered");
      observer.disconnect();
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(link);
  await expect(page.getByRole("figure")).toHaveCount(2);
  const early = await page.evaluate(() => {
    const answered = performance.getEntriesByName("answered")[0]?.startTime ?? Infinity;
    const fetched = performance.getEntriesByType("resource");
    return fetched.filter(({ startTime }) => startTime < answered).map(({ name }) => name);
  });
  expect(early.join()).toContain(commonWords);
  expect(early.join()).not.toContain("Depth");
  expect(early.filter((name) => name.includes("/words-")).length).toBeLessThan(
    shardNames.length / 4,
  );
});

test("a slow reply to an earlier question is dropped", async ({ page }) => {
  const release = await holdBack(page, lastWords);
  await page.goto(link);
  await expect(provisional(page)).toBeVisible();
  const before = await blank(page).innerText();
  await field(page, "Word C").fill("zygote");
  await expect(blank(page)).toHaveAttribute("aria-busy", "true");
  await expect(blank(page)).toHaveCSS("opacity", "0.5");
  await field(page, "Word C").fill("dog");
  await expect(blank(page)).not.toHaveText(before);
  release();
  await expect(page.getByRole("figure").first()).toContainText("dog :");
  await expectAnswers(page, { ...analogy, c: "dog" });
});

const bytesOf = (file: string) => readFileSync(join(shippedPack, file));
const faults: Record<string, [RegExp, (route: Route, file: string) => Promise<void>]> = {
  missing: [/answered 404/, (route) => route.fulfill({ status: 404 })],
  "cut short": [
    /cut short/,
    (route, file) => route.fulfill({ body: bytesOf(file).subarray(0, 99) }),
  ],
  damaged: [/damaged/, (route, file) => route.fulfill({ body: bytesOf(file).fill(7, 99, 199) })],
};

for (const [name, [message, serve]] of Object.entries(faults)) {
  test(`a ${name} shard gives an error and a retry, and no answer`, async ({ page }) => {
    await page.route(`**/pack/${commonWords}`, (route) => serve(route, commonWords));
    await page.goto(link);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(answers(page)).toHaveCount(0);
    await page.unrouteAll();
    await button(page, "Try again").click();
    await expectAnswers(page, analogy);
  });
}

test("while a later shard is missing, the answer stays provisional", async ({ page }) => {
  await page.route(`**/pack/${lastWords}`, (route) => route.abort());
  await page.goto(link);
  await expect(page.getByRole("alert")).toContainText(lastWords);
  await expect(provisional(page)).toBeVisible();
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(provisional(page)).toBeHidden();
  await expectAnswers(page, analogy);
});

for (const file of ["relata.wasm", `pack/${manifestFile}`]) {
  test(`a failed download of ${file} can be tried again`, async ({ page }) => {
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto(link);
    await expect(page.getByRole("alert")).toContainText(`${file} could not be loaded`);
    await page.unrouteAll();
    await button(page, "Try again").click();
    await expectAnswers(page, analogy);
  });
}

test("a browser without SIMD is told so", async ({ page }) => {
  await page.route("**/assets/worker-*.js", async (route) => {
    const response = await route.fetch();
    const body = `WebAssembly.validate = () => false;${await response.text()}`;
    await route.fulfill({ response, body });
  });
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("cannot run WebAssembly with SIMD");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});
