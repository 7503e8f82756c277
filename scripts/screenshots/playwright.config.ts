import { join } from "node:path";
import { defineConfig } from "@playwright/test";
import config from "../../playwright.config.ts";
import { root } from "../build/run.ts";

export default defineConfig({
  ...config,
  testDir: ".",
  timeout: 300_000,
  outputDir: join(root, "test-results", "screenshots"),
  use: { ...config.use, viewport: { width: 900, height: 1200 }, reducedMotion: "reduce" },
  webServer: [config.webServer ?? []].flat().map((server) => ({ ...server, cwd: root })),
});
