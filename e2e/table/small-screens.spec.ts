import { expect, makeRoom, test } from "./players";

const isCut = (locator) => locator.evaluate((element) => element.scrollWidth > element.clientWidth);

test("eight players fit the smallest phone, with Collect showing", async ({ arrive, server }) => {
  const ranks = [..."23456789"];
  // Ada is dealt the 2s, and each other seat a card of four ranks.
  const hand = (seat) => [..."CDHS"].map((suit, i) => (seat ? ranks[1 + ((seat + i) % 7)] : "2") + suit);
  const record = `players 8\nranks 23456789\ndealer 8\n${ranks.map((_, seat) => `hand ${seat + 1} ${hand(seat)}\n`).join("")}`;
  const names = ["Ada", "Charlotte", "Chris", "Dill", "Fern", "Hazel", "Ivy", "Moss"];
  const fours = '1 lay 2 4C yes\n1 ask 8 "4d" yes\n1 ask 7 "4h" yes\n1 ask 6 "the 4 of spades" yes\n';
  const practice = { record: record + fours, seat: 1, step: 4, names };
  const room = await makeRoom(server, { practice, settings: { aids: "notebook" } });
  const small = { viewport: { width: 320, height: 568 } };
  const ada = await arrive("Ada", "touch", small);
  await ada.page.goto(room.hostLink);
  await ada.write("Your question", "any red 5s or black 6s or the 9 of spades, and no 7s");
  await expect(ada.page.locator(".understood")).toBeVisible();
  await expect(ada.button("Collect the 4s")).toBeInViewport({ ratio: 1 });
  for (const button of [ada.sendButton, ada.layButton, ada.button("Pass")])
    await expect(button).toBeInViewport({ ratio: 1 });

  const watcher = await arrive("Wyn", "touch", small);
  await watcher.page.goto(room.link);
  for (const { page } of [ada, watcher])
    expect(await isCut(page.locator(".seat-name bdi", { hasText: "Charlotte" }))).toBe(false);
});

test("a phone of 390 px shows the whole of a name to ask, and of a hint", async ({ arrive, server }) => {
  const room = await makeRoom(server, { bots: ["easy", "easy", "easy"], start: true });
  const ada = await arrive("Ada", "touch", { viewport: { width: 390, height: 664 } });
  await ada.page.goto(room.hostLink);
  await ada.press(ada.button("Hint"));
  await expect(ada.page.locator(".hint-reason")).toBeInViewport({ ratio: 1 });
  await ada.aim("Clover");
  expect(await isCut(ada.sendButton.getByText("Ask Clover"))).toBe(false);
});
