import { readFileSync } from "node:fs";
import { expectAccessible, keptOffline, startServer } from "../support";
import { seedStore } from "../support/store";
import { meteredLink } from "../support/wire";
import { cardName, courtDeal, expect, makeRoom, Player, preferring, test } from "./players";

test("after one visit of at most 2.6 MB, a game goes on with no server, in two tabs, to its review", async ({
  arrive,
}) => {
  const server = await startServer();
  const wire = await meteredLink(server.port);
  const ada = await arrive("Ada");
  const { page } = ada;
  await preferring(page, { deck: "faces", level: "hard" });
  try {
    await page.goto(`${wire.url}/table/?play`);
    await keptOffline(page, "table/");
    expect(wire.traffic.bytes).toBeLessThan(2_600_000);
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  } finally {
    wire.close();
    await server.close();
  }
  await ada.ask("Oak", "any cards?");
  await page.goto(wire.url);
  await page.getByRole("link", { name: /Your turn/ }).click();
  await expect(ada.lastAnswer).toContainText("Do you have a card?");

  const second = new Player(await page.context().newPage(), "Ada", "mouse");
  await second.page.goto(page.url());
  await second.ask("Rowan", "at most 4 kings?");
  await expect(ada.lastAnswer).toContainText("at most 4 kings");
  await second.page.close();

  const results = await ada.passToTheEnd();
  await results.getByRole("link", { name: "Review" }).click();
  await expect(page.getByText(/accuracy/i).first()).toBeVisible();
  await page.goto(`${wire.url}/table/?statistics`);
  await expect(page.getByRole("img", { name: /Latest games.* at \d+%/ })).toBeVisible();
  await page.goto(`${wire.url}/table/?tutorial`);
  await expect(page.locator(".coach h2")).toHaveText("Ask a question");
});

test("a friend's room loads no engine", async ({ arrive, server }) => {
  const { link } = await makeRoom(server, {});
  const wire = await meteredLink(server.port);
  try {
    const ben = await arrive("Ben", "touch");
    await ben.join(link.replace(server.url, wire.url));
    await keptOffline(ben.page, "");
    expect(wire.traffic.bytes).toBeLessThan(600_000);
  } finally {
    wire.close();
  }
});

test("a rung's game counts once, its deal played again not at all, and an export carries both", async ({
  arrive,
  server,
}) => {
  const ada = await arrive("Ada", "touch");
  const { page } = ada;
  await preferring(page, {});
  await page.goto(`${server.url}/table/?ladder`);
  await expectAccessible(page);
  await page.getByRole("link", { name: /Medium bots/ }).click();
  await expect(page.getByRole("img", { name: "medium bot" })).toHaveCount(3);
  await ada.passToTheEnd();
  await page.reload();
  await ada.press(ada.button("Play this deal again"));
  await expect(ada.heading).toContainText("Practice");
  await expect(await ada.passToTheEnd()).toContainText("counts in no score");
  await page.goto(`${server.url}/table/?play`);
  await expect(ada.heading).toHaveText("Your turn");
  await page.goto(`${server.url}/table/?statistics`);
  const download = page.waitForEvent("download");
  await ada.press(ada.button("Export all"));

  const elsewhere = await arrive("Ada");
  await elsewhere.page.goto(`${server.url}/table/?statistics`);
  const chooser = elsewhere.page.waitForEvent("filechooser");
  await elsewhere.press(elsewhere.button("Import"));
  await (await chooser).setFiles(await (await download).path());
  await expect(elsewhere.page.getByRole("row", { name: /^(Medium|Even|Notebook) 1 / })).toHaveCount(3);
  await expectAccessible(elsewhere.page);
  await elsewhere.page.goto(server.url);
  await elsewhere.page.getByRole("link", { name: /Your turn/ }).click();
  await expect(elsewhere.heading).toHaveText("Your turn");
});

test("round one phone, a hand and its notes show only when their owner asks", async ({ arrive, server }) => {
  const phone = await arrive("Ada", "touch");
  const { page } = phone;
  await preferring(page, { aids: "log" });
  await page.goto(`${server.url}/table/`);
  await phone.press(phone.button("Round one phone"));
  await phone.write("Player 1", "Ada");
  await phone.write("Player 2", "Ben");
  await expectAccessible(page);
  await phone.press(phone.button("Deal"));
  const showing = page.locator(".hand [data-card], .deck-grid");

  await expect(page.getByRole("heading", { name: "Pass the phone to Ada" })).toBeVisible();
  await expect(showing).toHaveCount(0);
  await expectAccessible(page);
  await phone.press(phone.button("I am Ada: show my cards"));
  await expect(phone.heading).toHaveText("Ada’s turn");
  const adas = await phone.hand();
  await phone.write("Your question", "any secret");
  await phone.press(phone.button("Pass"));

  await expect(page.getByRole("heading", { name: "Pass the phone to Ben" })).toBeFocused();
  await expect(showing).toHaveCount(0);
  await phone.press(phone.button("I am Ben: show my cards"));
  await expect(page.getByRole("region", { name: "Your move" })).toBeFocused();
  await expect(page.getByLabel("Your question")).toHaveValue("");
  expect((await phone.hand()).filter((card) => adas.includes(card))).toEqual([]);
  // A screen reader is told Ben's hand, and no longer has Ada's.
  await expect(page.locator("#app")).not.toContainText(new RegExp(`You hold[^.]*${cardName(adas[0])}|secret`));

  await page.reload();
  await phone.press(phone.button("Look at another hand"));
  await phone.press(phone.button("Show Ada’s cards"));
  await expect(phone.heading).toHaveText("Ada’s hand");
  await expect(page.getByLabel("Your question")).toHaveValue("any secret");
  await phone.press(phone.button("Hide my cards"));
  await expect(showing).toHaveCount(0);
});

// The sample is as the release that added these formats stored them. Never rewrite it.
test("a stored game against bots, its notes and its results open whole", async ({ page }) => {
  await page.goto("/table/?statistics");
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Import" }).click();
  const buffer = readFileSync(new URL("samples/export-v2.json", import.meta.url));
  await (await chooser).setFiles({ name: "export.json", mimeType: "application/json", buffer });
  await expect(page.getByRole("row", { name: /^Easy 1 / })).toBeVisible();
  await page.goto("/table/");
  await page.getByRole("link", { name: /Your turn/ }).click();
  await expect(page.getByLabel("Your question")).toHaveValue("any kings?");
  await expect(page.locator(".entry").first()).toContainText("Do you have a card?");
});

test("winning a rung offers the next step", async ({ arrive, server }) => {
  const ada = await arrive("Ada");
  const { page } = ada;
  // A room on the server can be given a deal. This one is marked as the first rung's.
  const { link, hostLink } = await makeRoom(server, {
    practice: { record: courtDeal, seat: 1 },
    bots: ["easy", "easy"],
  });
  await seedStore(page, { "table.rooms": { [new URL(link).searchParams.get("room")]: { rung: "faces" } } });
  await page.goto(hostLink);
  await expect(ada.heading).toContainText("Your turn");
  for (const [name, cards] of Object.entries({ Basil: ["JH", "QC", "QD", "QS"], Clover: ["JS", "KC", "KD", "KH"] }))
    for (const card of cards) await ada.lay(name, card);
  await page.getByRole("dialog").getByRole("link", { name: "Next, a lesson: Keep the turn" }).click();
  await expect(page).toHaveURL(/lesson=keep-the-turn/);
  await expect(ada.heading).toContainText("Your turn");
});
