import { readFileSync } from "node:fs";
import { button, open, solve } from "./solitaire/support";
import { phone } from "./support";
import { expect, preferring, test } from "./table/players";

const jpeg = { type: "jpeg", quality: 88 };

const scenes = {
  async solitaire({ page }) {
    const moves = solve("diplomat", "617").moves.split(" ");
    const draws = moves.flatMap((move, i) => (move === "d" ? i : []));
    await open(page, `?game=diplomat&deal=617#moves=${moves.slice(0, draws[30] + 1).join("_")}`);
    await button(page, "Hint").click();
    await expect(button(page, "Play it")).toBeVisible();
  },
  async table(ada) {
    await preferring(ada.page, { name: "Ada", level: "medium" });
    await ada.page.goto("/table/?play");
    for (let turn = 0; turn < 2; turn++) {
      await ada.pass();
      await ada.page.waitForTimeout(1000);
    }
    await ada.write("Your question", "any red 5s or black queens?");
    await expect(ada.sendButton).toHaveAttribute("aria-disabled", "false");
    await ada.page.getByLabel("Your question").blur();
  },
  async puzzle({ page }) {
    await page.goto("/table/?puzzle=2026-12-23");
    for (const name of "Hint,Tell me,Mark it,Hint,Tell me,Mark it,Hint,Tell me".split(","))
      await button(page, name).click();
  },
};

async function picture(scene, player, options) {
  await scenes[scene](player);
  await player.page.mouse.move(0, 0);
  await player.page.waitForTimeout(1000);
  return player.page.screenshot(options);
}

test("the README's pictures", async ({ arrive }) => {
  for (const scene of ["solitaire", "table"]) {
    const player = await arrive("Ada", "mouse", { viewport: { width: 1280, height: 760 } });
    await picture(scene, player, { path: `docs/img/${scene}.jpg`, ...jpeg });
  }
});

test("the picture in a link's preview", async ({ arrive, page }) => {
  const phones = [];
  for (const scene of Object.keys(scenes)) {
    const shot = await picture(scene, await arrive("Ada", "touch", phone));
    phones.push(`<img src="data:image/png;base64,${shot.toString("base64")}">`);
  }
  await page.setViewportSize({ width: 1200, height: 630 });
  await page.setContent(`<style>
    body { display: flex; justify-content: center; align-items: center; gap: 44px; height: 630px; margin: 0;
      background: radial-gradient(#f7f1e1, #d9c9a0) }
    img { height: 560px; border: 8px solid #14120e; border-radius: 26px; box-shadow: 0 10px 24px #0006 }
  </style>${phones.join("")}`);
  await page.screenshot({ path: "web/site/public/preview.jpg", ...jpeg });
});

test("the installed game's icons", async ({ page }) => {
  const icon = `data:image/svg+xml,${encodeURIComponent(readFileSync("web/shared/icon.svg", "utf8"))}`;
  for (const size of [192, 512]) {
    await page.setViewportSize({ width: size, height: size });
    // Phones cut their own shape from it, so the ground fills the square.
    await page.setContent(
      `<body style="margin:0;background:#14523c"><img src="${icon}" style="display:block;width:100%">`,
    );
    await page.screenshot({ path: `web/site/public/icon-${size}.png` });
  }
});
