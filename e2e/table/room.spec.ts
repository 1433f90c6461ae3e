import { diplomat, expectAccessible, startServer } from "../support";
import { blockStorage } from "../support/store";
import { expect, makeRoom, test } from "./players";

test("the host arranges the table, hands it over, and can be removed", async ({ arrive, server }) => {
  const [ada, ben] = [await arrive("Ada"), await arrive("Ben", "touch")];
  const { page } = ada;
  await page.goto(`${server.url}/table/?friends`);
  await ada.write("Your name", "Ada");
  await page.keyboard.press("Enter");
  await expect(page.locator(".loopback")).toContainText(/--addr.*--public-url/);
  await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await ben.join(page.url());
  await expectAccessible(ben.page);

  await ada.press(ada.button("One seat more"));
  await page.getByLabel("Seat 3", { exact: true }).selectOption("Hard bot");
  await page.getByRole("radio", { name: "Quick" }).click();
  await expect(ben.page.getByText(/^Ranks 2 3 4 5 6 7 8 9 10\..*with a notebook/)).toBeVisible();
  await page.getByText("House rules", { exact: true }).click();
  await page.getByRole("radio", { name: "Faces" }).click();
  await expect(page.getByText(/^Your own house rules\. 3 sets to play for, in about \d+ minutes/)).toBeVisible();
  await ada.press(ada.button("Aces"));
  for (const choice of ["Return", "Face up", "Memory"]) await page.getByRole("radio", { name: choice }).click();
  await page.getByLabel("Clock for each turn").selectOption("1 minute");
  await expect(
    ben.page.getByText(
      /^Ranks A J Q K\..* go back to their hands\..* face up\. Played from memory\. Up to 100 questions a turn\. 1 minute a turn/,
    ),
  ).toBeVisible();
  await expect(ben.page.locator(".seat-list li")).toHaveText([/Ada.*host/, /Ben.*you/, /hard bot/, /Open/, /Open/]);
  await expect(ben.page.locator(".loopback")).toHaveText("This link works only on this computer.");
  await ada.press(ada.button("Give Ben the notebook"));
  await expect(ben.page.getByText("The host has given you the notebook.")).toBeVisible();
  await expectAccessible(page);

  await ada.press(ada.button("Make Ben the host"));
  await ben.press(ben.button("Remove Ada"));
  await ben.press(ben.button("Remove"));
  await expect(page.locator(".start-bar")).toContainText("The host removed you");
  await ben.press(ben.button("Deal with 3 easy bots"));
  await expect(page.locator(".watching")).toContainText("The host removed you");
  await expect(page.locator(".hand li").first()).toBeVisible();
  expect(await ada.hand()).toEqual([]);
  await expectAccessible(page);
});

test("a link on loopback uses the server's public address", async ({ arrive }) => {
  const server = await startServer(["--public-url", "https://cards.example"]);
  try {
    const { page } = await arrive("Ada");
    await page.goto(`${server.url}/table/?friends`);
    await expect(page.getByLabel("Link to this room", { exact: true })).toHaveValue(
      /^https:\/\/cards\.example\/table\/\?room=\w+$/,
    );
    await expect(page.locator(".loopback")).toHaveCount(0);
  } finally {
    await server.close();
  }
});

test("names and chat stay text, and a player can be muted", async ({ arrive, server }) => {
  const markup = "<img src=x onerror=a()>";
  const { link, hostLink } = await makeRoom(server, { bots: ["", "easy"] });
  const [ada, other] = [await arrive("Ada", "touch"), await arrive(markup)];
  await ada.page.goto(hostLink);
  await other.join(link);
  await ada.press(ada.button("Deal"));
  await expect(ada.seat(markup)).toBeVisible();
  await other.page.getByRole("tab", { name: "Chat" }).click();
  await other.write("Message", "<b>hello</b> & $2");
  await other.page.keyboard.press("Enter");
  await ada.press(ada.button("Chat, 1 unread"));
  await expect(ada.page.locator(".chat-lines li")).toHaveText([`${markup} <b>hello</b> & $2`]);
  await expect(ada.page.locator("img[src=x], .chat-lines b")).toHaveCount(0);
  await expectAccessible(ada.page);
  await ada.press(ada.button(`Mute ${markup}`));
  await expect(ada.page.locator(".chat-lines li")).toHaveCount(0);
});

test("a name typed in a new room is used though it was never saved, and so is its correction", async ({
  arrive,
  server,
}) => {
  const ada = await arrive("Ada", "touch");
  await ada.page.goto(`${server.url}/table/?friends`);
  await ada.write("Your name", "Eda");
  await ada.page.getByRole("radio", { name: "Sharp" }).check();
  await expect(ada.page.locator(".seat-list")).toContainText("Eda");
  await ada.press(ada.button("Change your name"));
  await ada.write("New name", "Ada");
  await ada.press(ada.button("Save"));
  await ada.press(ada.button("Deal with 3 sharp bots"));
  await expect(ada.seat("You").locator(".avatar")).toHaveAttribute("data-initial", "A");
  await expect(ada.page.getByRole("img", { name: "sharp bot" })).toHaveCount(3);
  await expect(ada.page.locator(".plate .face")).toHaveCount(3);
});

test("someone who comes late, by a wrong private link with a full stop on it, is told why and has a way in", async ({
  pair,
  arrive,
}) => {
  const { ada, link } = await pair();
  const cy = await arrive("Cy");
  await cy.page.goto(`${link}#seat=${"A".repeat(26)}.`);
  await expect(cy.page.locator(".watching")).toContainText(/That private link is for no seat here.*dealt/);
  await cy.press(cy.button("Play in the next game"));
  await cy.write("Your name", "Cy");
  await cy.press(cy.button("Ask for a seat"));
  await expect(cy.button("Play in the next game")).toHaveCount(0);
  await expect(cy.page.locator(".watching")).toContainText("next game");
  await expect(ada.page.locator(".toast")).toContainText("Cy is watching, and will join the next game.");
  await cy.press(cy.button("Withdraw"));
  await expect(cy.button("Play in the next game")).toBeVisible();
  await ada.page.goto(`${link.toUpperCase()}.`);
  await expect(ada.heading).toHaveText("Your turn");
});

test("a room can be reported to the host, with its name filled in", async ({ arrive }) => {
  const server = await startServer(["--contact", "host@example.org"]);
  try {
    const { hostLink, link } = await makeRoom(server, {});
    const ada = await arrive("Ada");
    await ada.page.goto(hostLink);
    await ada.openMenu();
    const mail = new URL(await ada.page.getByRole("link", { name: "Report this room" }).getAttribute("href"));
    expect(mail.pathname).toBe("host@example.org");
    expect(mail.searchParams.get("body")).toContain(`Room: ${new URL(link).searchParams.get("room")}\n`);
    expect(mail.href).not.toContain(hostLink.split("#seat=")[1]);
  } finally {
    await server.close();
  }
});

test("a room that is not there says so", async ({ page }) => {
  await page.goto("/table/?room=nowhere");
  await expect(page.getByRole("heading", { name: "No such room" })).toBeVisible();
  await expectAccessible(page);
});

test("with storage blocked, play goes on and the seat stays in the address", async ({ arrive, server }) => {
  const ada = await arrive("Ada");
  await ada.page.addInitScript(blockStorage);
  await ada.page.goto(`${server.url}/table/?friends`);
  await ada.press(ada.button("Deal with 3 easy bots"));
  await expect(ada.page.getByText("Not being saved")).toBeVisible();
  await ada.page.reload();
  await expect(ada.heading).toHaveText("Your turn");
});

test("a rematch cuts off nobody's chat, and the results are still shown", async ({ pair }) => {
  const { ada, ben } = await pair({ ranks: "JQK" });
  await ben.page.getByRole("tab", { name: "Chat" }).click();
  await ben.write("Message", "well pl");
  while (await ada.button("Results").isHidden()) {
    for (const { page } of [ada, ben]) await page.keyboard.press("Alt+p");
  }
  await ada.press(ada.page.locator("dialog.results").getByRole("button", { name: "Rematch" }));
  await expect(ben.heading).toHaveText("Your turn");
  await ben.page.keyboard.type("ayed");
  await ben.page.keyboard.press("Enter");
  await expect(ben.page.locator(".chat-lines li")).toHaveText(["Ben well played"]);
  await expect(ben.page.locator("dialog.results .standings")).toBeVisible();
  await ben.press(ben.button("The next game is dealt: go to it"));
  await expect(ben.page.getByLabel("Your question")).toHaveValue("");
});

test("a room that is closed, or out of reach, says so", async ({ arrive }) => {
  const server = await startServer();
  try {
    const { hostLink, link } = await makeRoom(server, { bots: ["easy", "easy"], start: true });
    const { page } = await arrive("Ada");
    await page.goto(hostLink);
    await expect(page).toHaveTitle(/Your turn/);
    diplomat(["rooms", "close", new URL(link).searchParams.get("room"), "--db", server.db]);
    await expect(page.getByRole("alert").filter({ hasText: "closed by whoever runs" })).toBeVisible();
    await expect(page).not.toHaveTitle(/Your turn/);
    await page.goto(server.url);
    await expect(page.locator(".your-games")).toContainText("closed by whoever runs");
    await server.stop();
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(page.locator(".your-games")).toContainText("The server cannot be reached");
  } finally {
    await server.close();
  }
});
