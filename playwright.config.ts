import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const port = Number(process.env.RELATA_PORT ?? 4180);

/** Where this finds nothing, Playwright uses the browser that it downloaded. */
const onPath = (program: string) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path));

const wholeBrowser = /@whole-browser/;

export default defineConfig({
  testDir: "tests/browser",
  outputDir: `test-results/${port}`,
  // Far longer than any test needs, so that a busy machine fails none.
  timeout: 400_000,
  expect: { timeout: 60_000 },
  fullyParallel: true,
  workers: 2,
  // A flaky test is a fault, so none is repeated into a pass.
  retries: 0,
  reporter: "list",
  use: {
    // A sub-path, so that an absolute URL anywhere in the site fails.
    baseURL: `http://127.0.0.1:${port}/course/relata/`,
    launchOptions: { executablePath: onPath("chromium") },
    serviceWorkers: "block",
  },
  projects: [
    // The same engine without a window's furniture, which takes half the time.
    {
      name: "shell",
      grepInvert: wholeBrowser,
      use: {
        launchOptions: { executablePath: onPath("chromium-headless-shell") ?? onPath("chromium") },
      },
    },
    { name: "whole", grep: wholeBrowser, use: { channel: "chromium" } },
  ],
  webServer: { command: `npx tsx tests/browser/host.ts ${port}`, port },
});
