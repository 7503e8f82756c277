import { defineConfig } from "vitest/config";

// These tests need the published data sets, in RELATA_DATA or ../shared/data, and fail without them.
export default defineConfig({
  test: { include: ["tests/data/*.test.ts"], testTimeout: 1_200_000, hookTimeout: 1_200_000 },
});
