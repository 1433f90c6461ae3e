import { readFileSync } from "node:fs";
import { expectAccessible } from "../support";
import { storedIn } from "../support/store";
import { expect, test } from "./players";

// Ada passes when she could be sure of the jacks.
const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), "utf8").trim();
const reviewLink = sample("link-v1.txt").replace("#", "&review#");

const stored = async (page, collection) => Object.values(await storedIn(page, collection));

test("a review names a mistake and a better action, and the game can be tried again from there", async ({
  arrive,
  server,
}) => {
  const ada = await arrive("Ada", "touch");
  const { page } = ada;
  await page.goto(server.url + reviewLink);
  await expect(page.locator(".accuracy")).toHaveText(/^\d+% accuracy$/);
  await expect(page.getByRole("list", { name: "Your turns" }).getByRole("button")).toHaveCount(3);
  await expect(page.getByRole("heading", { name: "Turning point" })).toBeVisible();
  await expect(page.getByRole("heading", { name: "Best play" })).toBeVisible();
  const mistake = page.locator(".moment-card", { hasText: "You passed when the jacks were there" });
  await expect(mistake.locator(".compared")).toContainText(/Played: pass.*Better: ask Cy to lay out the/);
  await expect(page.getByRole("heading", { name: "One thing to practise" })).toBeVisible();
  await expectAccessible(page);

  // The table is shown as it was before the mistake, and stays there over a reload.
  await ada.press(mistake.getByRole("button", { name: "Show" }));
  const step = page.getByRole("slider", { name: "Step" });
  await expect(step).toHaveValue("6");
  await page.reload();
  await expect(step).toHaveValue("6");
  await expect(page.locator(".replay-remark")).toContainText(/mistake/i);

  await ada.press(ada.button("Log and review"));
  await ada.press(page.getByRole("tab", { name: "Notebook" }));
  await expect(page.getByText("As it stood after step 6.")).toBeVisible();
  await expect(page.getByRole("button", { name: /^Cy, jack of spades/ })).toHaveClass(/sure/);
  await expect(page.getByRole("button", { name: /^Cy, king of clubs/ })).not.toHaveClass(/sure|never/);

  await ada.press(page.getByRole("tab", { name: "Review" }));
  await mistake.getByRole("button", { name: "Try again from here" }).dblclick();
  await expect(ada.heading).toContainText("Your turn");
  await expect(page).toHaveURL(/\?game=/);
  expect(await stored(page, "table.hosted")).toHaveLength(1);
  await page.goBack();
  await expect(mistake).toBeVisible();
});

test("a review shows its progress, and keeps the accuracy of the player's own seat alone", async ({ page }) => {
  await page.goto("/table/");
  await page.evaluate((packed) => {
    const result = { ended: 1, against: "easy", ranks: "JQK", aids: "log", players: 3, sets: 1, won: true };
    const game = { room: "r", seen: 1, you: 1, names: ["Ada", "Ben", "Cy"], sets: [1, 1, 1], winners: [1, 2, 3] };
    localStorage["diplomat.table.finished.v1.r.1"] = JSON.stringify({ ...game, packed });
    localStorage["diplomat.table.result.v1.r.1"] = JSON.stringify(result);
  }, reviewLink.split("#v1=")[1]);
  await page.addInitScript(() => {
    const watch = () => {
      window.sawProgress ||= document.querySelector("progress")?.value > 0;
    };
    new MutationObserver(watch).observe(document, { subtree: true, childList: true, attributes: true });
  });
  await page.goto(reviewLink);
  const shown = Number.parseInt(await page.locator(".accuracy").textContent(), 10);
  expect(await page.evaluate(() => window.sawProgress)).toBe(true);
  await page.getByLabel("Whose play").selectOption("Review for Ben");
  await expect(page.locator(".accuracy")).not.toContainText(`${shown}%`);
  const [{ accuracy }] = await stored(page, "table.results");
  expect(Math.round(accuracy)).toBe(shown);
});
