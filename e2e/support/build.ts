import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Builds the binary under test once, unless $DIPLOMAT_BINARY names one. */
export default function build() {
  if (process.env.DIPLOMAT_BINARY) return;
  const dir = mkdtempSync(join(tmpdir(), "diplomat-e2e-"));
  process.env.DIPLOMAT_BINARY = join(dir, process.platform === "win32" ? "diplomat.exe" : "diplomat");
  execFileSync("go", ["build", "-o", process.env.DIPLOMAT_BINARY, "./cmd/diplomat"], { stdio: "inherit" });
  return () => rmSync(dir, { recursive: true, force: true });
}
