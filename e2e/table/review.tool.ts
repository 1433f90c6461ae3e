// Times reviews in the browser, from the tap on Review to the accuracy.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { test } from "../support";

for (const players of [4, 8]) {
  test(`a review of ${players} players`, async ({ page }) => {
    const folder = mkdtempSync(join(tmpdir(), "diplomat-reviews-"));
    const bots = Array.from({ length: players }, (_, i) => ["hard", "medium", "easy", "sharp"][i % 4]).join();
    const match = ["table", "arena", "--bots", bots, "--games", "8", "--seed", "52104", "--records", folder];
    execFileSync(process.env.DIPLOMAT_BINARY, match);
    const times = [];
    for (const file of readdirSync(folder)) {
      await page.goto("about:blank");
      await page.goto(`/table/?replay#v1=${deflateRawSync(readFileSync(join(folder, file))).toString("base64url")}`);
      const tab = page.getByRole("tab", { name: "Review" });
      await tab.waitFor();
      const start = performance.now();
      await tab.click();
      await page.locator(".score").waitFor();
      times.push(Math.round(performance.now() - start));
    }
    rmSync(folder, { recursive: true });
    console.log(`${players} players, ms a review: ${times.sort((a, b) => a - b).join(" ")}`);
  });
}
