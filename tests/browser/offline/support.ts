import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import { singleFile, stampRelease } from "../../../scripts/build/offline.ts";
import { dist } from "../../../scripts/build/run.ts";
import { manifestHash, parseManifest } from "../../../web/engine/pack/manifest.ts";
import { button } from "../page.ts";
import { Host } from "./host.ts";

export async function emptyHttpCache(page: Page): Promise<void> {
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

/** Also empties the HTTP cache, which would otherwise stand in for missing files. */
export class ChromiumHost extends Host {
  async disconnect(page: Page): Promise<void> {
    this.cutOff();
    await emptyHttpCache(page);
  }
}

/** Every test also checks that no script failed and that only the host was contacted. */
export const test = base.extend<{ host: ChromiumHost }>({
  serviceWorkers: "allow",
  host: [
    async ({ context }, use) => {
      const host = new ChromiumHost();
      await host.start();
      const faults: string[] = [];
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("request", (request) => {
        const url = request.url();
        if (!/^(blob|data|file):/.test(url) && !url.startsWith(`${host.origin}/`)) faults.push(url);
      });
      await use(host);
      host.stop();
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export const footer = (page: Page) => page.getByRole("contentinfo");
export const expectSaved = (page: Page) =>
  expect(footer(page).getByRole("status")).toHaveText("Available offline", { timeout: 240_000 });

export async function saveAll(page: Page, site: string): Promise<void> {
  await page.goto(`${site}#/results`);
  await button(page, "Make available offline").click();
  await expectSaved(page);
}

/** The paths stored for a site, and the record of its offline copy. */
export function stored(page: Page, site: string) {
  return page.evaluate(async (site) => {
    const cache = await caches.open(`relata ${site}`);
    const paths = (await cache.keys()).map(({ url }) => url.slice(site.length).split("?")[0]);
    return { paths, copy: await (await cache.match(`${site}offline-copy`))?.json() };
  }, site);
}

export const releaseOf = (page: Page): Promise<string> =>
  page.evaluate(() => JSON.parse(document.getElementById("release")?.textContent ?? "").id);

/** A question that `smallSite` can answer. */
export const smallQuestion = "#/?a=bee&b=hive&c=bird";

/** The site with the sample pack, which takes a second to save, where the shipped one takes many. */
export async function smallSite(name: string): Promise<string> {
  const site = test.info().outputPath(name);
  const filter = (path: string) => !path.endsWith(singleFile) && !path.endsWith(".bin");
  cpSync(dist, site, { recursive: true, filter });
  cpSync("tests/fixtures/formats/pack-1", join(site, "pack"), { recursive: true });
  await stampRelease(site);
  return site;
}

/** Gives a site's pack another name, and so another hash, which it returns. */
export async function renamePack(site: string): Promise<string> {
  const file = join(site, "pack", "manifest.json");
  const manifest = { ...(await parseManifest(readFileSync(file))), name: "another" };
  const hash = await manifestHash(manifest);
  writeFileSync(file, JSON.stringify({ ...manifest, hash }));
  return hash;
}

export const newMark = "<!-- next -->";

/** A later build of `smallSite`: every script has a new name, and the module, pack, pages and worker differ. */
export async function nextBuild(): Promise<string> {
  const site = await smallSite("next");
  const names = readdirSync(join(site, "assets"));
  const anyName = new RegExp(names.join("|"), "g");
  const renamed = (text: string) => text.replace(anyName, "next-$&");
  for (const path of ["index.html", ...names.map((name) => `assets/${name}`)]) {
    const text = readFileSync(join(site, path), "utf8");
    rmSync(join(site, path));
    writeFileSync(join(site, renamed(path)), renamed(text));
  }
  // An empty custom section named "n".
  appendFileSync(join(site, "relata.wasm"), Uint8Array.of(0, 2, 1, 110));
  appendFileSync(join(site, "participate.html"), newMark);
  appendFileSync(join(site, "sw.js"), "// next");
  await renamePack(site);
  await stampRelease(site);
  return site;
}
