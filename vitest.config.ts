import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/web/**/*.test.{ts,tsx}"],
    setupFiles: ["tests/web/setup.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
