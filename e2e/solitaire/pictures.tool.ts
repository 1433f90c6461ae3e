import { readFileSync } from "node:fs";
import { expect, test } from "../support";
import { button, open, solve } from "./support";

test("the README's picture", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.setViewportSize({ width: 1280, height: 760 });
  const moves = solve("diplomat", "617").moves.split(" ");
  const draws = moves.flatMap((move, i) => (move === "d" ? i : []));
  await open(page, `?game=diplomat&deal=617#moves=${moves.slice(0, draws[30] + 1).join("_")}`);
  await button(page, "Hint").click();
  await expect(button(page, "Play it")).toBeVisible();
  await page.mouse.move(0, 400);
  await page.waitForLoadState("networkidle");
  await page.screenshot({ path: "docs/img/solitaire.png" });
});

test("the installed game's icons", async ({ page }) => {
  const icon = `data:image/svg+xml,${encodeURIComponent(readFileSync("web/shared/icon.svg", "utf8"))}`;
  for (const size of [192, 512]) {
    await page.setViewportSize({ width: size, height: size });
    // Phones cut their own shape from it, so the ground fills the square.
    await page.setContent(
      `<body style="margin:0;background:#14523c"><img src="${icon}" style="display:block;width:100%">`,
    );
    await page.screenshot({ path: `web/solitaire/public/icon-${size}.png` });
  }
});
