import { expectAccessible, translate } from "../support";
import { cardName, expect, test } from "./players";

const litCards = (player) => player.page.locator(".deck-card[aria-pressed=true]");

test("a question is read as it is typed, and is never sent on a guess", async ({ pair }) => {
  const { ada, ben } = await pair();
  const { page } = ada;
  const box = page.getByLabel("Your question");

  await box.fill("any even spades lower than 10");
  await expect(page.locator(".understood")).toHaveText("Do you have an even spade lower than 10?");
  await expect(litCards(ada)).toHaveCount(4);

  await box.fill("got the kween of spades?");
  await expect(page.locator(".verdict mark")).toHaveText("kween");
  await expectAccessible(page);
  await box.press("Enter");
  await expect(page.locator(".entry, .toast")).toHaveCount(0);
  await ada.press(ada.button("Try: Do you have the queen of spades?"));
  await expect(litCards(ada)).toHaveCount(1);

  await box.fill("red 5s or 6s");
  await expect(ada.button("Do you have a red 5 or a 6?")).toBeVisible();
  await expect(ada.sendButton).toHaveAttribute("aria-disabled", "true");
  await ada.press(ada.button("Do you have a red 5 or a red 6?"));
  await expect(litCards(ada)).toHaveCount(4);

  await box.fill("more hearts than sp");
  await ada.press(ada.button("spades"));
  await expect(box).toHaveValue("more hearts than spades ");

  await box.press("ArrowDown");
  await expect(ada.sendButton).not.toHaveText("Ask Ben");
  await box.fill("ben, at least 2 cards?");
  await expect(ada.sendButton).toHaveText("Ask Ben");
  await ada.send();
  await expect(ben.page.locator(".entry")).toHaveText([/Do you have at least 2 cards\?.*Yes/]);
});

test("a question is built by tapping, with no typing", async ({ pair }) => {
  const { ada, ben } = await pair({ ranks: "9TJQK" });
  const reading = ada.page.locator(".understood");
  await ada.press(ada.button("Hearts"));
  await expect(reading).toHaveText("Do you have a heart?");
  await ada.press(ada.button("All kings"));
  await expect(reading).toHaveText("Do you have a heart or a king?");
  await ada.press(ada.button("Clear the question"));
  await ada.press(ada.button("Black"));
  await ada.page.getByLabel("What to ask about these cards").selectOption("At least");
  await ada.press(ada.button("More"));
  await expect(reading).toHaveText("Do you have at least 3 black cards?");
  await expectAccessible(ada.page);
  const black = (await ben.hand()).filter((card) => /[CS]$/.test(card));
  await ada.send();
  await expect(ben.lastAnswer).toContainText(`at least 3 black cards?${black.length >= 3 ? "Yes" : "No"}`);
});

test("cards move when they are laid out and when they return", async ({ pair }) => {
  const { ada, ben } = await pair({ laidOut: "return" });
  const [card] = await ben.hand();
  await ada.page.emulateMedia({ reducedMotion: "no-preference" });
  await ada.page.evaluate(() => {
    window.moved = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...args) {
      window.moved.push(this.querySelector("[data-card]")?.dataset.card);
      return animate.apply(this, args);
    };
  });
  const flights = () => ada.page.evaluate((card) => window.moved.filter((moved) => moved === card).length, card);
  await ada.lay("Ben", card);
  await expect(
    ada.page.locator(".table-cards li", { hasText: "returns to Ben" }).getByLabel(cardName(card)),
  ).toBeVisible();
  await expect.poll(flights).toBe(1);
  await ada.pass();
  await expect.poll(flights).toBe(2);
  await expect(ada.page.locator(".flying")).toHaveCount(0);
  await expect.poll(() => ben.hand()).toContain(card);
});

test("the turn, the answers and the suits do not depend on colour", async ({ pair }) => {
  const { ada } = await pair();
  await ada.ask("Ben", "any cards?");
  await ada.ask("Ben", "no cards?");
  const lightness = (part) =>
    part.evaluate((element) => {
      // A canvas gives plain RGB, however the colour was written.
      const canvas = new OffscreenCanvas(1, 1).getContext("2d");
      canvas.fillStyle = getComputedStyle(element).backgroundColor;
      canvas.fillRect(0, 0, 1, 1);
      const [r, g, b] = canvas.getImageData(0, 0, 1, 1).data;
      return (0.3 * r + 0.59 * g + 0.11 * b) / 255;
    });
  const [playing, waiting] = [ada.seat("Ben"), ada.seat("You")].map((seat) => seat.locator(".plate"));
  await expect.poll(async () => (await lightness(playing)) - (await lightness(waiting))).toBeGreaterThan(0.5);
  await expect(ada.page.locator(".entry .answer")).toHaveText(["Yes", "No"]);
  const shapes = await ada.page
    .locator(".deck-card[data-code^=A] path")
    .evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));
  expect(new Set(shapes).size).toBe(4);
});

test("every event is announced", async ({ pair }) => {
  const { ada, ben } = await pair({ laidOut: "return" });
  const [card] = await ben.hand();
  await expect(ben.announced).toContainText(`The cards are dealt. You hold: ${cardName(card)},`);
  await ada.ask("Ben", "any cards?");
  await ada.lay("Ben", card);
  await ada.pass();
  await expect(ben.announced.locator("p")).toContainText([
    "Ada asked you: Do you have a card? Yes.",
    `Ada asked you to lay out the ${cardName(card)}. Yes.`,
    `Ada passed. Back in hand: ${cardName(card)}.`,
    "Your turn.",
  ]);
});

test("typing goes to the question box wherever the focus is, and Enter never sends a reading unseen", async ({
  pair,
}) => {
  const { ada, ben } = await pair();
  const { page } = ada;
  await page.locator(".baize").click({ force: true });
  await page.keyboard.type("spades?");
  await expect(page.getByLabel("Your question")).toHaveValue("spades?");
  await page.getByLabel("Your question").evaluate((box) => {
    box.value = "any cards?";
    box.dispatchEvent(new InputEvent("input"));
    box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
  });
  await expect(page.locator(".understood")).toHaveText("Do you have a card?");
  await expect(page.locator(".toast, .entry")).toHaveCount(0);
  await page.getByLabel("Your question").dispatchEvent("keydown", { key: "ArrowDown", isComposing: true });
  await expect(ada.sendButton).toHaveText("Ask Ben");
  await page.getByLabel("Your question").dispatchEvent("keydown", { key: "з", code: "KeyP", altKey: true });
  await expect(ben.page.locator(".entry").first()).toHaveText("Ada passed.");
});

test("a page that the browser has translated shows each new reading, and its clock runs", async ({ pair }) => {
  const { ada } = await pair({ clock: 300 });
  const reading = ada.page.locator(".understood");
  await ada.write("Your question", "any kings?");
  await expect(reading).toHaveText("Do you have a king?");
  await translate(ada.page);
  await expect(reading).toHaveText("DO YOU HAVE A KING?");
  await ada.write("Your question", "any queens?");
  await expect(reading).toHaveText("Do you have a queen?");
  const clock = ada.page.getByRole("timer").first();
  await expect(clock).not.toHaveText(await clock.textContent());
});

test("in forced colours the turn, the chosen player and your cards still stand out", async ({ pair }) => {
  const { ada } = await pair();
  await ada.page.emulateMedia({ forcedColors: "active" });
  const looks = (parts, property) =>
    parts.evaluateAll((all, name) => new Set(all.map((one) => getComputedStyle(one)[name])).size, property);
  expect(await looks(ada.page.locator(".plate"), "borderTopStyle")).toBe(2);
  expect(await looks(ada.page.locator(".plate"), "outlineStyle")).toBe(2);
  expect(await looks(ada.page.getByRole("tab"), "borderBottomColor")).toBe(2);
  expect(await looks(ada.page.locator(".deck-card.spades, .deck-card.held"), "color")).toBeGreaterThan(1);
});
