import { defineConfig } from "vitest/config";

export default defineConfig({ test: { include: ["test/python-sdk/*.test.ts"], testTimeout: 120_000 } });
