import { expectAccessible } from "../support";
import { cardName, expect, test } from "./players";

const entries = (player) => player.page.locator(".tab-panel .entry");

test("memory shows the last turns, to eye and ear, and a reload brings back no more", async ({ pair }) => {
  const { ada, ben } = await pair({ aids: "memory" });
  await ada.ask("Ben", "more than 30 cards?");
  await expect(ben.heading).toHaveText("Your turn");
  await expect(entries(ben)).toContainText(["more than 30"]);
  await ben.ask("Ada", "more than 40 cards?");
  await expect(ada.heading).toHaveText("Your turn");
  for (const reloaded of [false, true]) {
    if (reloaded) await ada.page.reload();
    await expect(entries(ada).first()).toBeVisible();
    await expect(ada.page.locator("#app")).not.toContainText("more than 30");
  }
  await expect(ada.page.getByRole("tab")).toHaveText(["Last turns", "Chat"]);
  await expect(ada.button("Hint")).toHaveCount(0);
});

test("the log filters by player and by rank, and marks and notes are private and kept", async ({ pair }) => {
  const { ada, ben } = await pair({ aids: "log" });
  const { page } = ada;
  const bot = await page.locator(".others bdi").last().textContent();
  await ada.ask("Ben", "at most 4 kings?");
  await ada.ask(bot, "at most 4 queens?");
  await page.getByLabel("Filter by player").selectOption("Ben");
  await expect(entries(ada)).toHaveText([/kings/]);
  await page.getByLabel("Filter by player").selectOption("Everyone");
  await page.getByLabel("Filter by rank").selectOption("Queens");
  await expect(entries(ada)).toHaveText([/queens/]);

  const square = `Ben, ${cardName((await ben.hand())[0])}`;
  await page.getByRole("tab", { name: "Notes" }).click();
  await ada.press(ada.button(square));
  await page.getByPlaceholder("Private notes").fill("Ben bluffs");
  await page.reload();
  await page.getByRole("tab", { name: "Notes" }).click();
  await expect(ada.button(`${square}: marked as likely`)).toBeVisible();
  await expect(page.getByPlaceholder("Private notes")).toHaveValue("Ben bluffs");
  await ben.page.getByRole("tab", { name: "Notes" }).click();
  await expect(ben.page.getByPlaceholder("Private notes")).toHaveValue("");
});

test("the notebook shows the odds, and the answers behind a certainty", async ({ pair }) => {
  const { ada, ben } = await pair({ aids: "notebook", ranks: "9TJQKA" });
  const name = cardName((await ben.hand())[0]);
  await ada.page.getByRole("tab", { name: "Notebook" }).click();
  await expect(ada.button(`Ben, ${name}: 50%`)).toBeVisible();
  await ada.ask("Ben", "any cards?");
  await ada.ask("Ben", `the ${name}?`);
  await expectAccessible(ada.page);
  await ada.press(ada.button(`Ben, ${name}: certainly`));
  const proof = ada.page.getByRole("dialog", { name: `Ben has the ${name}` });
  await expect(proof.getByRole("listitem")).toHaveCount(1);
  await expect(proof.getByRole("listitem").getByLabel(name).first()).toBeVisible();
  await expectAccessible(ada.page);
});

test("the clock's end is a pass", async ({ pair }) => {
  const { ben } = await pair({ clock: 3 });
  await expect(ben.page.getByRole("timer", { name: "Time left" })).toHaveText(/0:0[0-3]/);
  await expect(entries(ben).first()).toHaveText("Ada ran out of time.");
});

test("the rules and the menu's pages are accessible in the dark theme", async ({ pair }) => {
  const { ada } = await pair();
  await ada.openMenu();
  await ada.page.getByRole("radio", { name: "Dark" }).check();
  await expectAccessible(ada.page);
  await ada.press(ada.button("How to play"));
  for (const topic of ["Strategy", "Questions", "Rules"]) {
    await ada.page.getByRole("tab", { name: topic }).click();
    await expectAccessible(ada.page);
  }
  await ada.closeDialog();
  await expectAccessible(ada.page);
});
