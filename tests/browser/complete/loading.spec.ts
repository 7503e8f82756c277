import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page, type Route, test } from "@playwright/test";
import { shippedPack } from "../../../web/cli/engine.ts";
import { bundlesOf } from "../../../web/engine/pack/bundles.ts";
import {
  fileName,
  type Manifest,
  manifestFile,
  type Part,
  parseManifest,
  type Stored,
} from "../../../web/engine/pack/manifest.ts";
import { button, expectAccessible, savedCsv } from "../page.ts";
import { answers, ask, blank, expectAnswers, field, unfold } from "./helpers.ts";

const analogy = { kind: "analogy", a: "bird", b: "nest", c: "bee" } as const;
const link = "./#/?a=bird&b=nest&c=bee";
const manifest: Manifest = await parseManifest(readFileSync(join(shippedPack, manifestFile)));
const partName = (part: Part) => fileName(part, manifest.parts[part] as Stored);
/** Every answer needs the ranker, a final one the encoder, and a long list the last words. */
const [ranker, encoder, lastWords] = [
  partName("ranker"),
  partName("encoder"),
  await bundlesOf(manifest).at(-1).name(),
];
const provisional = (page: Page) => page.getByText(/^Provisional/);

/** Keeps a file back until the returned function is called. */
async function holdBack(page: Page, file: string): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(`**/${file}`, (route) => released.then(() => route.continue()));
  return release;
}

test("the opening example is answered before the module arrives, and fetches no words", async ({
  page,
}) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  const release = await holdBack(page, manifestFile);
  await page.goto("./");
  await expectAnswers(page, { kind: "relation", relation: "1a", cue: "robin", missing: "first" });
  await expect(page.getByRole("region", { name: /^Why/ })).toContainText("Recalled");
  release();
  await button(page, /^Relation:/).click();
  await expect(page.getByRole("group", { name: "Contrast" })).toBeVisible();
  expect(fetched.join()).not.toContain(".bin");
});

test("a link to a question fetches the module before the app's code arrives, and once", async ({
  page,
}) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  const modules = () => fetched.filter((url) => url.endsWith("relata.wasm")).length;
  const release = await holdBack(page, "index-*.js");
  await page.goto(link, { waitUntil: "commit" });
  await expect.poll(modules).toBe(1);
  release();
  await expectAnswers(page, analogy);
  expect(modules()).toBe(1);
});

test("a provisional answer comes first and refreshes itself", async ({ page }) => {
  const release = await holdBack(page, encoder);
  await page.goto(link);
  await expect(provisional(page)).toBeVisible();
  await expectAccessible(page);
  release();
  await expectAnswers(page, analogy);
  await button(page, "Show more").click();
  await expectAnswers(page, analogy, { top: 20 });
});

test("an export waits for the whole vocabulary, whose progress is shown", async ({ page }) => {
  const release = await holdBack(page, lastWords);
  await page.goto(link);
  const saved = savedCsv(page, "Answers: save CSV");
  await expect(page.getByRole("progressbar", { name: /^Loading the whole/ })).toBeVisible();
  await expect(button(page, "Answers: save CSV")).toHaveAttribute("aria-busy", "true");
  release();
  const whole = await ask(analogy, { top: 100 });
  expect((await saved).map(({ answer }) => answer)).toEqual(whole.answers.map(({ text }) => text));
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

test("a slow reply to an earlier question is dropped", async ({ page }) => {
  const release = await holdBack(page, encoder);
  await page.goto(link);
  await expect(provisional(page)).toBeVisible();
  const before = await blank(page).innerText();
  await field(page, "Word C").fill("dog");
  await expect(blank(page)).not.toHaveText(before);
  release();
  await expectAnswers(page, { ...analogy, c: "dog" });
  await page.keyboard.press("Escape");
  await unfold(page, "Pictures of the relation");
  await expect(page.getByRole("figure").first()).toContainText("dog :");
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
  test(`a ${name} file gives an error and a retry, and no answer`, async ({ page }) => {
    await page.route(`**/pack/${ranker}`, (route) => serve(route, ranker));
    await page.goto(link);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(answers(page)).toHaveCount(0);
    await page.unrouteAll();
    await button(page, "Try again").click();
    await expectAnswers(page, analogy);
  });
}

test("while the encoder is missing, the answer stays provisional", async ({ page }) => {
  await page.route(`**/pack/${encoder}`, (route) => route.abort());
  await page.goto(link);
  await expect(page.getByRole("alert")).toContainText(encoder);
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
