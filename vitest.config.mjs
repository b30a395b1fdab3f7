import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.{ts,mjs}"],
    exclude: ["test/editor/**", "test/python-sdk/**", "test/**/fixtures/**"],
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
