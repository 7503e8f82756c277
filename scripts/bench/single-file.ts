// The size of relata.html, and how long it takes to open.

import { statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { singleFile } from "../build/offline.ts";
import { dist } from "../build/run.ts";
import { bestOf, type Measurement } from "./measure.ts";
import { inBrowser } from "./support/browser.ts";

export default async function (): Promise<Measurement[]> {
  const file = join(dist, singleFile);
  const ms = await inBrowser([], ({ browser }) =>
    bestOf(5, async () => {
      const page = await browser.newPage();
      await page.goto(pathToFileURL(file).href, { waitUntil: "commit" });
      await page.waitForFunction('document.querySelector(".complete-entry") !== null');
      await page.close();
    }),
  );
  return [
    { what: singleFile, value: statSync(file).size / 1e6, unit: "MB", atMost: 48 },
    { what: "From a new tab to the first answer, from file://", value: ms, unit: "ms" },
  ];
}
