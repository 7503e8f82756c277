import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { dist } from "../../../scripts/build/run.ts";
import { parseSet } from "../../../web/puzzle/set.ts";
import { press as pressAtOnce, type Scope } from "../page.ts";

export const samplePath = "tests/fixtures/formats/puzzle-set-1.json";
export const sample = parseSet(JSON.parse(readFileSync(samplePath, "utf8")));
export const built = (path: string) => readFileSync(join(dist, path));

/** Two origins that the test itself answers for, so that the site counts as hosted. */
export const site = "https://relata.test/app/";
export const course = "https://course.test/";

interface Web {
  /** The course site's files, by path. */
  files: Map<string, string | Buffer>;
  requests: string[];
}

/** Every test also checks that no script failed and that no third party was contacted. */
export const test = base.extend<{ web: Web }>({
  web: [
    async ({ context, baseURL }, use) => {
      const web: Web = { files: new Map(), requests: [] };
      const faults: string[] = [];
      context.on("weberror", (error) => faults.push(error.error().message));
      await context.route(/^http/, (route) => {
        const url = route.request().url();
        web.requests.push(url);
        if (baseURL && url.startsWith(baseURL)) return route.continue();
        if (url.startsWith(site)) {
          const path = join(dist, url.slice(site.length) || "index.html");
          return route.fulfill(existsSync(path) ? { path } : { status: 404 });
        }
        if (url.startsWith(course)) {
          const body = web.files.get(url.slice(course.length));
          const contentType = `${url.endsWith(".js") ? "text/javascript" : "text/html"};charset=utf-8`;
          return route.fulfill(body === undefined ? { status: 404 } : { body, contentType });
        }
        faults.push(`contacted ${url}`);
        return route.abort();
      });
      await use(web);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

/** Longer than a double press, whose second half is ignored. */
export const pause = () => new Promise((resolve) => setTimeout(resolve, 360));

/** A click waits for the guard by itself, but in a frame the keyboard is used. */
export async function press(scope: Scope, name: string | RegExp): Promise<void> {
  if ("owner" in scope) await pause();
  await pressAtOnce(scope, name);
}

export async function type(scope: Scope, text: string): Promise<void> {
  await scope.getByLabel("Your answer").fill(text);
  await scope.getByLabel("Your answer").press("Enter");
}

/** The sample's last two puzzles: one right, one wrong. */
export async function finishSample(scope: Scope): Promise<void> {
  await type(scope, "Blossoms");
  await press(scope, "Next puzzle");
  await press(scope, "causes");
  await press(scope, "See the result");
}

/** Scores 2 of 3. */
export async function playSample(scope: Scope): Promise<void> {
  await press(scope, "bird");
  await press(scope, "Next puzzle");
  await finishSample(scope);
  await expect(scope.getByText("2 of 3", { exact: true })).toBeVisible();
}
