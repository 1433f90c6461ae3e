import { diplomat, startServer } from "../support";
import { expect, makeRoom, Player, test } from "./players";

/** Puts a switchable fault between a page and the server. A socket that is cut stays open and silent. */
async function faultyNetwork(page) {
  const network = { sockets: [], cut: (direction) => network.sockets.at(-1).lost.add(direction) };
  await page.routeWebSocket(/socket/, (browserEnd) => {
    const serverEnd = browserEnd.connectToServer();
    const socket = { lost: new Set(), close: () => browserEnd.close() };
    browserEnd.onMessage((message) => socket.lost.has("up") || serverEnd.send(message));
    serverEnd.onMessage((message) => socket.lost.has("down") || browserEnd.send(message));
    network.sockets.push(socket);
  });
  await page.reload();
  await expect(page.locator(".board")).toBeVisible();
  return network;
}

const entries = (player) => player.page.locator(".tab-panel .entry");

test("a phone that wakes catches up", async ({ pair }) => {
  const { ada, ben } = await pair();
  const network = await faultyNetwork(ben.page);
  network.cut("up");
  network.cut("down");
  await ada.ask("Ben", "any cards?");
  await ada.pass();
  await expect(ada.heading).toHaveText("Ben’s turn");
  await expect(ben.heading).toHaveText("Ada’s turn");
  await ben.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(ben.heading).toHaveText("Your turn");
  await expect(entries(ben)).toHaveCount(2);
  await expect(ben.announced).toContainText("Ada passed.");
});

test("an action is pending until it is acknowledged, and a resent one counts once", async ({ pair }) => {
  const { ada, ben } = await pair();
  const network = await faultyNetwork(ada.page);
  for (const [sent, direction] of ["down", "up"].entries()) {
    await ada.write("Your question", "any cards?");
    await expect(ada.sendButton).toHaveAttribute("aria-disabled", "false");
    network.cut(direction);
    await ada.press(ada.sendButton);
    await expect(ada.sendButton).toHaveText("Sending…");
    await expect(entries(ben)).toHaveCount(1);
    await expect(entries(ada)).toHaveCount(sent);
    await network.sockets.at(-1).close();
    await expect(ada.sendButton).toHaveText("Ask Ben");
    await expect(entries(ada)).toHaveCount(sent + 1);
  }
  await ada.pass();
  await expect(entries(ben)).toHaveText([/a card/, /a card/, /Ada passed/]);
});

test("the game carries on after the server restarts", async ({ pair }) => {
  const server = await startServer(["--no-address-limits"]);
  try {
    const { ada, ben } = await pair({}, server);
    const hand = await ada.hand();
    await ada.ask("Ben", "any cards?");
    await server.stop("SIGKILL");
    await expect(ada.page.getByText("Reconnecting…")).toBeVisible();
    await ada.pass();
    await server.start();
    await expect(ben.heading).toHaveText("Your turn");
    await expect(ada.page.getByText("Reconnecting…")).toHaveCount(0);
    await expect(entries(ada)).toHaveText([/a card/, /You passed/]);
    expect(await ada.hand()).toEqual(hand);
  } finally {
    await server.close();
  }
});

test("two tabs of one player both stay current", async ({ pair }) => {
  const { ada, link } = await pair();
  const second = new Player(await ada.page.context().newPage(), "Ada", "mouse");
  await second.page.goto(link);
  await second.ask("Ben", "any cards?");
  await expect(ada.lastAnswer).toContainText("Do you have a card?");
  await ada.pass();
  await expect(second.heading).toHaveText("Ben’s turn");
  expect(await second.hand()).toEqual(await ada.hand());
});

/** On a shared server, so short a countdown would give away the seat of any page that reloaded slowly. */
const hasty = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  hastyServer: async ({}, use) => {
    const server = await startServer(["--no-address-limits", "--stand-in-after", "4s"]);
    await use(server);
    await server.close();
  },
});

hasty(
  "a bot keeps a dropped player's seat, and they take it back on another device",
  async ({ pair, arrive, hastyServer: server }) => {
    const { ada, ben } = await pair({ laidOut: "return" }, server);
    await ben.openMenu("Another device");
    const privateLink = await ben.page.getByLabel("Your private link", { exact: true }).inputValue();
    await ben.page.close();
    await expect(ada.seat("Ben").getByRole("timer")).toBeVisible();
    await ada.pass();
    await expect(ada.seat("Ben")).toContainText("Bot plays");
    await expect(entries(ada).nth(1)).toContainText("Ben");
    await expect(ada.heading).toHaveText("Your turn");

    const phone = await arrive("Ben", "touch");
    await phone.page.goto(privateLink);
    await expect(phone.page.locator(".deck-grid .held").first()).toBeVisible();
    await expect(phone.page).not.toHaveURL(/#/);
    await expect(ada.seat("Ben")).not.toContainText("Bot");
    await ada.pass();
    await expect(phone.heading).toHaveText("Your turn");
    await phone.page.goto(`${server.url}/table/`);
    await expect(phone.page.locator(".your-games a")).toHaveText([/Your turn.*with Ada/]);
  },
);

hasty(
  "the others can call in a bot for a player who does nothing, who can then come back",
  async ({ pair, hastyServer }) => {
    const { ada, ben } = await pair({ laidOut: "return" }, hastyServer);
    await expect(ada.announced).toContainText("The others are waiting for you.");
    await ben.press(ben.button("Let a bot play for Ada"));
    await expect(entries(ben).first()).toBeVisible();
    await expect(ben.seat("Ada")).toContainText("Bot plays");
    await ada.press(ada.button("I am back"));
    await expect(ben.seat("Ada")).not.toContainText("Bot");
  },
);

hasty(
  "what a player did keeps their name when they leave, and a game that ended in your absence is listed",
  async ({ pair, hastyServer: server }) => {
    const { ada, ben } = await pair({ ranks: "JQK" }, server);
    await ada.ask("Ben", "any cards?");
    await ada.page.goto("about:blank");
    await ben.passToTheEnd();
    await ada.page.goto(`${server.url}/table/`);
    // A bot may have played most of her turns, and then the game is listed without being hers.
    const row = ada.page.getByRole("link", { name: /Return/ });
    await expect(row).toContainText("with Ben");
    await row.click();
    await ada.closeDialog();
    await ada.openMenu("Leave");
    await ada.press(ada.button("Give up my seat"));
    await expect(
      ben.announced.or(ben.page.locator("dialog [data-announcer]")).filter({ hasText: "Ada left" }),
    ).toHaveCount(1);
    await expect(ben.page.locator(".standings")).toContainText("Ada");
    await expect(ben.page.locator(".entry").first()).toContainText("Ada");
  },
);

hasty("a guest can take over from a host who does nothing", async ({ arrive, hastyServer }) => {
  const { link, hostLink } = await makeRoom(hastyServer, {});
  const [ada, ben] = [await arrive("Ada"), await arrive("Ben")];
  await ada.page.goto(hostLink);
  await ben.join(link);
  await ben.press(ben.button("Take over as host"));
  await expect(ben.button(/^Deal/)).toBeVisible();
  await ada.press(ada.button("Take my room back"));
  await expect(ada.button(/^Deal/)).toBeVisible();
});

test("the players of a room that its host closes are told", async ({ pair, server }) => {
  const { ben, link } = await pair();
  diplomat(["rooms", "close", new URL(link).searchParams.get("room"), "--db", server.db]);
  await expect(ben.page.getByRole("alert")).toContainText(/closed/);
});
