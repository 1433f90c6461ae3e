import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { defineConfig } from "vitest/config";

const goRoot = execFileSync("go", ["env", "GOROOT"], { encoding: "utf8" }).trim();

export default defineConfig({
  resolve: { alias: { "go-wasm-exec": join(goRoot, "lib", "wasm", "wasm_exec.js") } },
  // These tests wait for nothing but the processor, so a limit only has to catch a hang.
  test: { include: ["web/**/*.test.ts"], testTimeout: 600_000, hookTimeout: 600_000 },
});
