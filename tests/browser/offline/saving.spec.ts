import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { siteFiles } from "../../../scripts/build/offline.ts";
import { dist } from "../../../scripts/build/run.ts";
import { bundlesOf } from "../../../web/engine/pack/bundles.ts";
import { fileName, parseManifest, type Stored } from "../../../web/engine/pack/manifest.ts";
import { setUrl } from "../../../web/puzzle/snippets.ts";
import { bundlePath } from "../../../web/ui/offline/bundle-path.ts";
import { blank, expectAnswers } from "../complete/helpers.ts";
import { button, expectAccessible } from "../page.ts";
import { playSample, sample } from "../puzzles/support.ts";
import {
  type ChromiumHost,
  emptyHttpCache,
  expectSaved,
  footer,
  nextBuild,
  releaseOf,
  saveAll,
  smallQuestion,
  smallSite,
  stored,
  test,
} from "./support.ts";
import { useEveryScreen } from "./uses.ts";

const analogy = { kind: "analogy", a: "bird", b: "nest", c: "bee" } as const;
const question = "#/?a=bird&b=nest&c=bee";
const manifest = await parseManifest(readFileSync(join(dist, "pack", "manifest.json")));
const shardPath = (shard: Stored) => `pack/${fileName("words", shard)}`;
const commonWords = bundlePath(await bundlesOf(manifest)[0].name());
const pathsIn = async (page: Page, site: string) => (await stored(page, site)).paths;

function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { opened, open };
}

test("nothing for offline use loads before the first answer, and what was used is kept", async ({
  page,
  host,
}) => {
  const { opened, open } = gate();
  host.fault = (path) =>
    path.endsWith(commonWords)
      ? opened.then(() => new Response(readFileSync(join(dist, commonWords))))
      : undefined;
  await page.goto(host.site + question);
  await expect.poll(() => host.requests.join()).toContain(commonWords);
  // Longer than any other screen waits.
  await page.waitForTimeout(3000);
  expect(host.requests.join()).not.toMatch(
    /offline-copy|sw\.js|offline|webmanifest|\.png|relata\.html/,
  );
  open();
  await expectAnswers(page, analogy);

  const fetched = host.requests
    .map((path) => path.slice("/course/relata/".length))
    .filter((path) => /^(pack|assets)\/|wasm$/.test(path));
  await expect.poll(() => pathsIn(page, host.site)).toEqual(expect.arrayContaining(fetched));
  expect(host.requests.filter((path) => path.endsWith(commonWords))).toHaveLength(1);
  expect((await pathsIn(page, host.site)).join()).not.toContain("Family");
  await host.disconnect(page);
  await page.reload();
  await expectAnswers(page, analogy);
  await page.getByRole("link", { name: "Family lab" }).click();
  await expect(page.getByRole("alert")).toContainText("You may be offline");
});

test("the site can be installed, and links to relata.html where the host has it @whole-browser", async ({
  page,
  host,
}) => {
  await page.goto(host.site);
  await expect(page.locator("link[rel=manifest]")).toBeAttached();
  const browser = await page.context().newCDPSession(page);
  const { errors, manifest } = await browser.send("Page.getAppManifest");
  expect([errors, manifest.startUrl, manifest.scope]).toEqual([[], host.site, host.site]);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  const link = footer(page).getByRole("link");
  const [file] = await Promise.all([page.waitForEvent("download"), link.click()]);
  expect(file.suggestedFilename()).toBe("relata.html");
  expect(readFileSync(await file.path()).equals(readFileSync(join(dist, "relata.html")))).toBe(
    true,
  );
  host.fault = (path) =>
    path.endsWith("relata.html") ? new Response("", { status: 404 }) : undefined;
  await emptyHttpCache(page);
  await page.reload();
  await expect(link).toBeHidden();
});

async function saveWithStops(page: Page, host: ChromiumHost): Promise<void> {
  const middle = shardPath(manifest.rareShards[0]);
  const { opened, open } = gate();
  host.fault = (path) =>
    path.endsWith(middle)
      ? opened.then(() => new Response(readFileSync(join(dist, middle)).fill(7, 99, 199)))
      : undefined;
  await page.goto(`${host.site}#/results`);
  await button(page, "Make available offline").click();
  await expect(footer(page)).toContainText(/[1-9]\.\d of \d+\.\d MB/);
  await expectAccessible(page);
  open();
  await expect(footer(page)).toContainText(`Saving stopped. ${middle} arrived damaged.`);
  expect(await pathsIn(page, host.site)).not.toContain(middle);

  await host.disconnect(page);
  await page.reload();
  await expect(footer(page)).toContainText("Saving stopped. The site cannot be reached.");
  await expectAccessible(page);
  host.reconnect();
  host.fault = undefined;
  host.requests = [];
  await button(page, "Continue saving").click();
  await expectSaved(page);
  // Neither the bundles that had arrived, nor the shards that they hold.
  for (const path of [commonWords, ...manifest.wordShards.map(shardPath)])
    expect(host.requests).not.toContain(`/course/relata/${path}`);
  expect((await pathsIn(page, host.site)).sort()).toEqual(
    [...siteFiles(dist), "offline-copy"].sort(),
  );
}

// One test, because saving the site takes longer than all of these.
test("the whole site is saved, mends itself, and needs no network", async ({
  page,
  context,
  host,
}) => {
  await test.step("saving shows progress, keeps no damaged file, and goes on where it stopped", () =>
    saveWithStops(page, host));

  await test.step("files that were damaged in storage are fetched again and mended", async () => {
    const home = readdirSync(join(dist, "assets")).find((name) => /^index.*js$/.test(name));
    const victims = [commonWords, "relata.wasm", `assets/${home}`];
    const spoiled = (spoil: boolean) =>
      page.evaluate(
        async ({ site, victims, spoil }) => {
          const cache = await caches.open(`relata ${site}`);
          const keys = (await cache.keys()).filter(({ url }) =>
            victims.some((path) => url.includes(path)),
          );
          return Promise.all(
            keys.map(async (key) => {
              if (spoil) await cache.put(key, new Response("spoiled", await cache.match(key)));
              return (await (await cache.match(key))?.text()) === "spoiled";
            }),
          );
        },
        { site: host.site, victims, spoil },
      );
    // Longer than the pause after which the page checks what it has just fetched.
    await page.waitForTimeout(1500);
    expect(await spoiled(true)).toEqual([true, true, true]);
    await page.goto(`${host.site}?spoiled${question}`);
    await expectAnswers(page, analogy);
    await expect.poll(() => spoiled(false), { timeout: 120_000 }).toEqual([false, false, false]);

    host.requests = [];
    await page.evaluate(
      (path) => fetch(path, { cache: "reload" }).then(({ ok }) => ok),
      commonWords,
    );
    expect(host.requests.join()).toContain(commonWords);
  });

  await test.step("a network that never answers does not hold up a saved copy", async () => {
    await emptyHttpCache(page);
    host.fault = () => new Promise(() => {});
    await page.goto(`${host.site}?again${question}`);
    await expectAnswers(page, analogy);
  });

  await test.step("offline, each page of the site is itself, and an unknown one is not the app", async () => {
    await host.disconnect(page);
    for (const path of ["participate.html", "relata-puzzles.js", "relata-jspsych.js"]) {
      const text = await page.evaluate(async (url) => (await fetch(url)).text(), `${path}?id=1`);
      expect(text).toBe(readFileSync(join(dist, path), "utf8"));
    }
    await page.goto(await setUrl(sample, `${host.site}play.html`));
    await playSample(page);
    await expect(page.goto(`${host.site}my-study.html`)).rejects.toThrow("net::");
  });

  await test.step("every screen works in a later tab, with the network off", async () => {
    await page.close();
    await context.setOffline(true);
    const later = await context.newPage();
    await useEveryScreen(later, host.site);
    await expectSaved(later);
  });
});

test("two copies on one origin, one inside the other, keep to themselves", async ({
  page,
  host,
}) => {
  const inner = `${host.site}next/`;
  host.folders = {
    "/course/relata/next/": await nextBuild(),
    "/course/relata/": await smallSite("outer"),
  };
  const releases = new Set<string>();
  for (const site of [host.site, inner]) await saveAll(page, site);
  await host.disconnect(page);
  for (const site of [inner, host.site]) {
    await page.goto(site + smallQuestion);
    await expect(blank(page)).toHaveText("nest");
    await expectSaved(page);
    releases.add(await releaseOf(page));
    await button(page, "Remove offline copy").click();
    await expect.poll(() => pathsIn(page, site)).toEqual([]);
  }
  expect(releases.size).toBe(2);
});
