import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // `npm test` runs "web". The others need the published data sets or take longer.
    projects: ["web", "data", "docs"].map((name) => ({
      extends: true,
      test: { name, include: [`tests/${name}/**/*.test.{ts,tsx}`] },
    })),
    setupFiles: ["tests/web/setup.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
