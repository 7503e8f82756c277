import { defineConfig } from "@playwright/test";
import site from "../../playwright.config.ts";

export default defineConfig({
  ...site,
  testDir: ".",
  outputDir: "../../test-results/install",
  webServer: undefined,
});
