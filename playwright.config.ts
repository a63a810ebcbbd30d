import { defineConfig } from "@playwright/test";
import { findBrowser } from "./scripts/find-browser.js";

const V8_FLAGS = [
  // A streamed script is parsed again even when the tab has already compiled it.
  "--no-script-streaming",
  // A page lives for seconds, on busy cores: the last compiler and frequent collections cost more than they give.
  "--no-turbofan",
  "--no-flush-bytecode",
  "--min-semi-space-size=32",
  "--max-semi-space-size=64",
];

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "**/*.spec.ts",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // One more than the cores of the CI: a test spends part of its time waiting.
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    actionTimeout: 15_000,
    launchOptions: {
      executablePath: findBrowser(),
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        `--js-flags=${V8_FLAGS.join(" ")}`,
      ],
    },
  },
});
