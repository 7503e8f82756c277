import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { siteFiles } from "../../../scripts/build/offline.ts";
import { publish } from "../../../web/study/publish.ts";
import { readStudy } from "../../../web/study/study.ts";
import { planUrl } from "../../../web/study/study-url.ts";
import { button, downloadFrom, savedCsv } from "../page.ts";
import { consent } from "../study/helpers.ts";
import {
  emptyHttpCache,
  expectSaved,
  footer,
  newMark,
  nextBuild,
  releaseOf,
  renamePack,
  saveAll,
  smallQuestion,
  smallSite,
  stored,
  test,
} from "./support.ts";
import { step } from "./uses.ts";

const at = "/course/relata/";
let first = "";

test.beforeEach(async ({ host }) => {
  first = await smallSite("first");
  host.folders = { [at]: first };
});

const read = (site: string, path: string) => JSON.parse(readFileSync(join(site, path), "utf8"));
const built = (site: string) => ({
  release: read(site, "offline.json").release,
  pack: read(site, "pack/manifest.json").hash,
  newTemplate: site !== first,
});

async function packInUse(page: Page): Promise<string | undefined> {
  await page.evaluate((hash) => location.assign(hash), smallQuestion);
  return (await savedCsv(page, "Answers: save CSV"))[0]?.pack;
}

/** Which build the page's code, pack and participant's page come from. It does not reload. */
async function running(page: Page) {
  const pack = await packInUse(page);
  await page.getByRole("link", { name: "Research" }).click();
  await page.getByRole("link", { name: "Build a study" }).click();
  const template = page.getByRole("button", { name: "Use the Simulation 1b template" });
  await template.or(page.getByRole("navigation", { name: "Steps" })).waitFor();
  if (await template.isVisible()) await template.click();
  await step(page, "Share");
  const exported = readFileSync(await downloadFrom(page, "Download the page"), "utf8");
  return { release: await releaseOf(page), pack, newTemplate: exported.includes(newMark) };
}

test("an update leaves open pages and a participant alone, and everything stays offline", async ({
  page,
  context,
  host,
}) => {
  const next = await nextBuild();
  await saveAll(page, host.site);
  const participant = await context.newPage();
  const study = readStudy(readFileSync("docs/examples/pilot.study.json"));
  await consent(participant, await planUrl(await publish(study), `${host.site}participate.html`));
  await button(participant, "Continue").click();
  await participant.getByLabel("Your answer").fill("half a wo");
  let loads = 0;
  for (const open of [page, participant]) open.on("load", () => loads++);

  host.folders = { [at]: next };
  const newer = await context.newPage();
  await newer.goto(`${host.site}?new`);
  await expect
    .poll(async () => (await stored(newer, host.site)).copy.release)
    .toBe(built(next).release);
  await newer.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
  expect(await running(newer)).toEqual(built(next));
  expect(await running(page)).toEqual(built(first));
  await expect(participant.getByLabel("Your answer")).toHaveValue("half a wo");
  expect(loads).toBe(0);

  await page.close();
  await newer.reload();
  await expect
    .poll(async () => (await stored(newer, host.site)).paths.sort())
    .toEqual([...siteFiles(next), "offline-copy"].sort());
  await host.disconnect(newer);
  await newer.reload();
  expect(await running(newer)).toEqual(built(next));
  await expectSaved(newer);
});

test("an update that fails half way leaves the earlier version whole", async ({ page, host }) => {
  const next = await nextBuild();
  await saveAll(page, host.site);
  host.folders = { [at]: next };
  const fail = (files: RegExp) => {
    host.fault = (path) => (files.test(path) ? new Response("", { status: 503 }) : undefined);
  };
  // The new page must not make do with the stored pack of the earlier version.
  fail(/manifest\.json$/);
  await page.goto(`${host.site}?new`);
  await expect(page.getByRole("alert")).toContainText("manifest.json could not be loaded");

  fail(/relata\.wasm$/);
  await emptyHttpCache(page);
  await page.goto(`${host.site}?new#/results`);
  await expect(footer(page)).toContainText("503 for relata.wasm. The earlier version still works");
  await host.disconnect(page);
  await page.reload();
  expect(await running(page)).toEqual(built(first));
  await expectSaved(page);
});

test.describe("without a service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("a new page gets past stale files in the HTTP cache", async ({ page, host }) => {
    await page.goto(host.site);
    expect(await running(page)).toEqual(built(first));
    const next = await nextBuild();
    host.folders = { [at]: next };
    await page.reload();
    expect(await running(page)).toEqual(built(next));
  });

  test("an old page refuses a new file, and asks for a reload", async ({ page, host }) => {
    await page.goto(`${host.site}#/study`);
    await page.getByRole("button", { name: "Use the Simulation 1b template" }).click();
    host.folders = { [at]: await nextBuild() };
    await button(page, "Preview").click();
    await expect(page.getByRole("alert")).toContainText("updated since this page opened. Reload");
  });
});

test("another pack at the same address is used at once, and then offline", async ({
  page,
  host,
}) => {
  const other = await smallSite("other");
  const pack = await renamePack(other);
  await saveAll(page, host.site);
  // As `relata serve --pack` does.
  host.folders = { [`${at}pack/`]: join(other, "pack"), ...host.folders };
  const before = (await stored(page, host.site)).copy;
  await page.reload();
  expect(await packInUse(page)).toBe(pack);
  await expect.poll(async () => (await stored(page, host.site)).copy).not.toEqual(before);
  await host.disconnect(page);
  await page.reload();
  expect(await packInUse(page)).toBe(pack);
});
