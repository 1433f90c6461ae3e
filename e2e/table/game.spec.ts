import { readFileSync } from "node:fs";
import { diplomat, expectAccessible, insecureHost } from "../support";
import { cardName, expect, test } from "./players";

test("one click starts a game against bots, which is played to its end", async ({ arrive, server }) => {
  const ada = await arrive("Ada", "mouse", { reducedMotion: "no-preference" });
  const { page } = ada;
  await page.goto(`${server.url}/table/`);
  await page.getByRole("radio", { name: "Faces" }).check();
  await page.getByText("More options").click();
  await page.getByRole("radio", { name: "Instant" }).check();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Play against bots" }).click();

  await expect(ada.heading).toHaveText("Your turn");
  await expect(page).toHaveTitle(/Your turn/);
  // A rank that is dealt whole would be claimed under the hint.
  await ada.openMenu();
  await page.getByRole("switch", { name: "Claim sets for me" }).click();
  await expect(page.getByRole("switch", { name: "Claim sets for me" })).toHaveAttribute("aria-checked", "false");
  await ada.closeDialog();
  await ada.press(ada.button("Hint"));
  await expect(page.locator(".hint-reason")).toBeVisible();
  await ada.openMenu();
  await page.getByRole("switch", { name: "Claim sets for me" }).click();
  await ada.closeDialog();
  await ada.passToTheEnd();
  await expect(page.getByRole("dialog").getByRole("heading")).toHaveText(/win/);
  const sets = await page.locator(".standings .taken b").allTextContents();
  expect(sets.reduce((sum, count) => sum + Number(count), 0)).toBe(3);
  await expect(page).not.toHaveTitle(/Your turn/);
  await expectAccessible(page);
});

test("three friends play whole games over plain HTTP, by mouse, touch and keyboard", async ({ arrive, server }) => {
  test.slow();
  const players = [await arrive("Ada"), await arrive("Ben", "touch"), await arrive("Cy", "keyboard")];
  const [ada, ben, cy] = players;
  await ada.page.goto(`http://${insecureHost}:${server.port}/table/`);
  expect(await ada.page.evaluate(() => [isSecureContext, Boolean(navigator.clipboard)])).toEqual([false, false]);
  await ada.write("Your name", "Ada");
  await ada.page.getByRole("link", { name: "Play with friends" }).click();
  await ada.press(ada.button("Copy: Link to this room"));
  await expect(ada.page.locator(".toast")).toHaveText("Link copied.");
  const link = await ada.page.getByLabel("Link to this room", { exact: true }).inputValue();
  expect(link).toBe(ada.page.url());
  await ben.join(link);
  await cy.join(link);
  await ada.page.getByText("House rules", { exact: true }).click();
  await ada.page.getByRole("radio", { name: "Faces" }).click();
  await expect(ben.page.getByText("Ranks J Q K")).toBeVisible();
  // Claims are made by hand, so that a rank dealt whole to one player waits for its turn.
  for (const player of players) {
    await player.openMenu();
    const automatic = player.page.getByRole("switch", { name: "Claim sets for me" });
    if (player === cy) await cy.tabTo(automatic).then(() => cy.page.keyboard.press("Space"));
    else await player.press(automatic);
    await expect(automatic).toHaveAttribute("aria-checked", "false");
    await player.closeDialog();
  }
  await ada.press(ada.button("Deal to 3 players"));

  // The test sees every hand, so a player can take a whole rank.
  async function take(player, rank, name) {
    await expect(player.heading).toHaveText("Your turn");
    for (const other of players.filter((other) => other !== player)) {
      const cards = (await other.hand()).filter((card) => card[0] === rank);
      if (!cards.length) continue;
      if (player === ben) await ben.askByTapping(other.name, cards[0]);
      else await player.ask(other.name, `got ${cards[0]}`);
      await expect(other.lastAnswer.getByLabel(cardName(cards[0]))).toBeVisible();
      await expect(other.lastAnswer).toContainText(/Do you have the .*Yes/);
      for (const card of cards) await player.lay(other.name, card);
    }
    await player.press(player.button(`Claim the ${name}`));
    await expect(player.button(`Claim the ${name}`)).toHaveCount(0);
  }
  await take(ada, "J", "jacks");
  await ada.ask("Ben", "any jacks?");
  await take(ben, "Q", "queens");
  await ben.pass();
  await take(cy, "K", "kings");
  await expect(cy.page.getByRole("dialog", { name: "Ada, Ben and you share the win" })).toBeVisible();

  await cy.press(cy.page.getByRole("dialog").getByRole("button", { name: "Rematch" }));
  for (const player of [ada, ben]) await player.press(player.button("The next game is dealt: go to it"));
  await take(ben, "J", "jacks");
  await take(ben, "Q", "queens");
  await ben.pass();
  await take(cy, "K", "kings");
  const results = ben.page.getByRole("dialog", { name: "You win!" });
  await expect(results.getByRole("row", { name: /You/ })).toContainText("2 of 2");
  await expect(results.getByRole("row", { name: /Ada/ })).toContainText("1 of 2");

  const opened = ben.page.context().waitForEvent("page");
  await ben.press(results.getByRole("link", { name: "Replay" }));
  const replay = await opened;
  const download = replay.waitForEvent("download");
  await ben.press(replay.getByRole("button", { name: "Save the record" }));
  await expect(results).toBeVisible();
  const record = readFileSync(await (await download).path(), "utf8");
  expect(JSON.parse(diplomat(["table", "replay", "-", "--json"], record))).toMatchObject({
    over: true,
    sets: [0, 2, 1],
  });

  await ben.page.goto(new URL("/table/", link).href);
  await expect(ben.page.locator(".your-games li")).toContainText([
    /You win!.*2 sets, with Ada and Cy/,
    /share the win/,
  ]);
  await expect(ben.page.getByRole("link", { name: /Between games/ })).toBeVisible();
});

test("the tutorial has the learner ask, lay out, deduce and claim", async ({ arrive, server }) => {
  const you = await arrive("Guest", "touch");
  const { page } = you;
  await page.goto(`${server.url}/table/?tutorial`);
  const lesson = page.locator(".coach h2");
  await expect(lesson).toHaveText("Ask a question");
  const [left, right] = await page.locator("button.plate bdi").allTextContents();

  await you.pass();
  await expect(page.locator(".nudge")).toContainText(`ask ${left} for any red jacks`);
  await you.ask(left, "any red jacks?");
  await expect(page.locator(".nudge, .toast")).toHaveCount(0);
  await you.write("Your question", "lay out the jack of hearts");
  await expect(page.locator(".understood")).toBeVisible();
  await expect(you.layButton).toHaveClass(/primary/);
  await you.send(you.layButton);
  await expect(lesson).toHaveText("Take a chance");
  await you.press(you.button("Show me"));
  await expectAccessible(page);
  await you.send();
  await you.press(you.button("Skip the bots’ turns"));
  await expect(lesson).toHaveText("Deduce");
  await page.goto(`${server.url}/table/?tutorial`);
  await you.lay(right, "JS");
  await you.press(you.button("Claim the jacks"));
  for (const card of ["QC", "QD", "QS"]) await you.lay(left, card);
  await you.press(you.button("Claim the queens"));
  for (const card of ["KC", "KD", "KH"]) await you.lay(right, card);
  await you.press(you.button("Claim the kings"));
  await expect(you.heading).toHaveText("You win!");
  await expect(lesson).toHaveText("That is the whole game");
});
