import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["{src,table,scripts,tests}/**/*.test.ts"], testTimeout: 60_000, maxWorkers: 2 },
});
