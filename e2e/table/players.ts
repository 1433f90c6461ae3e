import { test as base, expect, phone, startServer, watchErrors } from "../support";
import { storedIn } from "../support/store";

export { expect };

const serverFlags = ["--no-address-limits"];

const words = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
const suitWords = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
export const cardName = (card) => `${words[card[0]] ?? card[0]} of ${suitWords[card[1]]}`;

/** Someone at a page, who works it by "mouse", "touch" or "keyboard" alone. */
export class Player {
  constructor(page, name, input) {
    Object.assign(this, { page, name, input });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  get heading() {
    return this.page.getByRole("heading", { level: 1 });
  }

  get lastAnswer() {
    return this.page.locator(".speech-area .bubble");
  }

  get announced() {
    return this.page.locator("#app > [data-announcer]");
  }

  seat(name) {
    return this.page.locator(".seat", { hasText: name });
  }

  hand() {
    return this.page
      .locator(".hand [data-card], .deck-card.held")
      .evaluateAll((cards) => [...new Set(cards.map(({ dataset }) => dataset.card ?? dataset.code))]);
  }

  async tabTo(target) {
    await target.waitFor();
    const isBehind = await target.evaluate(
      (element) => document.activeElement.compareDocumentPosition(element) === Node.DOCUMENT_POSITION_PRECEDING,
    );
    for (let presses = 0; !(await target.evaluate((element) => element.contains(document.activeElement))); presses++) {
      expect(presses, "tab presses").toBeLessThan(50);
      await this.page.keyboard.press(isBehind ? "Shift+Tab" : "Tab");
    }
  }

  async press(target) {
    if (this.input !== "keyboard") return this.input === "touch" ? target.tap() : target.click();
    await this.tabTo(target);
    await this.page.keyboard.press("Enter");
  }

  async write(label, text) {
    const field = this.page.getByLabel(label, { exact: true });
    if (this.input !== "keyboard") return field.fill(text);
    await this.tabTo(field);
    await this.page.keyboard.insertText(text);
  }

  async join(link) {
    await this.page.goto(link);
    await this.write("Your name", this.name);
    await this.press(this.button("Take a seat"));
    await expect(this.button("Change your name")).toBeVisible();
  }

  /** Sends requests on a second socket with this page's token, to set a scene quickly. */
  async requestDirectly(...requests) {
    await this.page.locator(".lobby").waitFor();
    const room = new URL(this.page.url()).searchParams.get("room");
    const [token] = Object.keys((await storedIn(this.page, "table.seats"))[room]);
    await this.page.evaluate(
      ([room, token, requests]) => {
        const socket = new WebSocket(`ws://${location.host}/api/rooms/${room}/socket`);
        socket.onopen = () => socket.send(JSON.stringify({ type: "hello", version: 1, token }));
        return new Promise((done, failed) => {
          socket.onmessage = ({ data }) => {
            const { type, error } = JSON.parse(data);
            if (error) failed(new Error(error.message));
            if (type !== "welcome" && type !== "ack") return;
            if (requests.length) socket.send(JSON.stringify({ id: `scene-${requests.length}`, ...requests.shift() }));
            else done(socket.close());
          };
        });
      },
      [room, token, requests],
    );
  }

  /** A roomy screen has radio buttons for this, and a phone has the seats themselves. */
  async aim(to) {
    if (this.input === "touch") return this.press(this.seat(to).getByRole("button"));
    const radio = this.page.getByRole("radio", { name: to, exact: true });
    if (this.input === "mouse") return this.press(radio);
    await this.tabTo(this.page.getByRole("group", { name: "Whom to ask" }));
    while (!(await radio.isChecked())) await this.page.keyboard.press("ArrowRight");
  }

  cell(card) {
    return this.page.locator(".deck-grid").getByRole("button", { name: new RegExp(`^${cardName(card)}`) });
  }

  async pick(card) {
    const cell = this.cell(card);
    if (this.input !== "keyboard") return this.press(cell);
    await this.tabTo(this.page.locator(".deck-grid"));
    const place = async (at) => (await at.getAttribute("data-cell")).split(" ").map(Number);
    const [[row, column], [toRow, toColumn]] = [await place(this.page.locator(":focus")), await place(cell)];
    const moves = {
      ArrowDown: toRow - row,
      ArrowUp: row - toRow,
      ArrowRight: toColumn - column,
      ArrowLeft: column - toColumn,
    };
    for (const [key, times] of Object.entries(moves))
      for (let i = 0; i < times; i++) await this.page.keyboard.press(key);
    await this.page.keyboard.press("Space");
  }

  get sendButton() {
    return this.page.locator(".send-ask");
  }

  get layButton() {
    return this.button(/^Lay-out from/);
  }

  /** Sends what is composed, and waits until the server has taken it. */
  async send(button = this.sendButton) {
    await expect(button).toHaveAttribute("aria-disabled", "false");
    await this.press(button);
    await expect(this.page.locator(".understood")).toHaveCount(0);
  }

  async ask(to, text) {
    await this.aim(to);
    await this.write("Your question", text);
    await this.send();
  }

  async askByTapping(to, card) {
    await this.pick(card);
    await this.aim(to);
    await this.send();
  }

  async lay(to, card) {
    await this.pick(card);
    await this.aim(to);
    await this.send(this.layButton);
  }

  async pass() {
    await expect(this.heading).toContainText("Your turn");
    await this.press(this.button("Pass"));
  }

  /** Passes until the bots have taken everything, and returns the results. */
  async passToTheEnd() {
    const over = this.button("Results");
    const ready = this.page.locator("button.pass:not(.unavailable)");
    while (
      await over
        .or(ready)
        .waitFor()
        .then(() => over.isHidden())
    ) {
      // The keyboard does nothing if an automatic claim has just ended the game.
      await this.page.keyboard.press("Alt+p");
      await expect(this.page.locator(".pass .spinner")).toHaveCount(0);
    }
    await expect(this.page.locator("dialog.results")).toBeVisible();
    return this.page.locator("dialog.results");
  }

  async openMenu(entry) {
    await this.press(this.button("Menu"));
    if (entry) await this.press(this.button(entry));
  }

  async closeDialog() {
    await this.press(this.page.getByRole("dialog").last().getByRole("button", { name: "Close" }));
  }
}

/** Three hands of court cards. Seat 1 plays first, and seat 2 has the jack of hearts and three queens. */
export const courtDeal = "players 3\nranks JQK\ndealer 3\nhand 1 JC,JD,QH,KS\nhand 2 JH,QC,QD,QS\nhand 3 JS,KC,KD,KH\n";

/** A whole suit each, and seat 1 has the clubs. Bots often finish the court deal in their first turns, but not this. */
export const suitDeal = `players 4\ndealer 4\n${[..."CDHS"]
  .map((suit, seat) => `hand ${seat + 1} ${[..."A23456789TJQK"].map((rank) => rank + suit)}\n`)
  .join("")}`;

/** Sets what the start page would remember, before any page loads. */
export const preferring = (page, choices) =>
  page.addInitScript(
    (text) => {
      if (!localStorage.preferred) localStorage["diplomat.table.choices.v1"] = localStorage.preferred = text;
    },
    JSON.stringify({ pace: "instant", ...choices }),
  );

/** Makes a room as the page does, and returns its public link and its host's private one. */
export async function makeRoom(server, room) {
  const body = JSON.stringify({ name: "Ada", ...room, settings: { pace: "instant", ...room.settings } });
  const response = await fetch(`${server.url}/api/rooms`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body,
  });
  const ticket = await response.json();
  expect(ticket.room, ticket.message).toBeTruthy();
  const link = `${server.url}/table/?room=${ticket.room}`;
  return { link, hostLink: `${link}#seat=${ticket.token}` };
}

export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await startServer(serverFlags);
      await use(server);
      await server.close();
    },
    { scope: "worker" },
  ],
  /** Gives each player a browser context of their own. */
  arrive: async ({ browser }, use) => {
    const opened = [];
    await use(async (name, input = "mouse", options = {}) => {
      const context = await browser.newContext({
        reducedMotion: "reduce",
        ...(input === "touch" && { ...phone, deviceScaleFactor: 1 }),
        ...options,
      });
      opened.push({ context, errors: watchErrors(context) });
      return new Player(await context.newPage(), name, input);
    });
    for (const { context } of opened) await context.close();
    expect(opened.flatMap(({ errors }) => errors)).toEqual([]);
  },
  /** Seats Ada, Ben and a bot, and deals. Ada is the host, and plays first. */
  pair: ({ arrive, server }, use) =>
    use(async (settings = {}, host = server) => {
      const room = await makeRoom(host, { bots: ["", "easy"], settings });
      const [ada, ben] = [await arrive("Ada"), await arrive("Ben")];
      await ada.page.goto(room.hostLink);
      await ben.page.goto(room.link);
      // A rank that happens to be dealt whole must not add a claim to the events.
      const byHand = { type: "autoClaim", on: false };
      await ben.write("Your name", "Ben");
      await ben.press(ben.button("Take a seat"));
      await ben.button("Change your name").waitFor();
      await ben.requestDirectly(byHand);
      await ada.requestDirectly(byHand, { type: "start" });
      await expect(ben.heading).toContainText("Ada’s turn");
      return { ada, ben, ...room };
    }),
});
