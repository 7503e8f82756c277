import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const port = Number(process.env.RELATA_PORT ?? 4180);
const chromium = (process.env.PATH ?? "")
  .split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find((path) => existsSync(path));

export default defineConfig({
  testDir: "tests/browser",
  outputDir: `test-results/${port}`,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  workers: 1,
  // A flaky test is a fault, so none is repeated into a pass.
  retries: 0,
  reporter: "list",
  use: {
    // A sub-path, so that an absolute URL anywhere in the site fails.
    baseURL: `http://127.0.0.1:${port}/course/relata/`,
    launchOptions: { executablePath: chromium },
    serviceWorkers: "block",
  },
  webServer: { command: `npx tsx tests/browser/host.ts ${port}`, port },
});
