import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // `npm test` runs "web". The others need the published data sets, R or more browsers.
    projects: ["web", "data", "docs", "cross-browser"].map((name) => ({
      extends: true,
      test: { name, include: [`tests/${name}/**/*.test.{ts,tsx}`] },
    })),
    setupFiles: ["tests/web/setup.ts"],
    // Vitest would leave one core idle, which is half of a small machine.
    maxWorkers: "100%",
    testTimeout: 400_000,
    hookTimeout: 400_000,
  },
});
