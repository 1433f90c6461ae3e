import { defineConfig } from "@playwright/test";
import { launchOptions } from "./e2e/support/browser";

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/support/build.ts",
  // A benchmark needs the machine to itself.
  workers: process.env.TOOLS ? 1 : 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    launchOptions,
    locale: "en-GB",
    viewport: { width: 1280, height: 800 },
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
  },
  projects: [
    { name: "tests", testMatch: "**/*.spec.ts" },
    // Benchmarks and the README's pictures run only when asked for: TOOLS=1 npx playwright test NAME.tool
    ...(process.env.TOOLS ? [{ name: "tools", testMatch: "**/*.tool.ts" }] : []),
  ],
});
