import { lesson, link, stock, twoSpaces, waste } from "../solitaire/support";
import { meteredLink } from "../solitaire/wire";
import { expect } from "../support";
import { inEachEngine } from "./engines";

const slot = (n) => `[data-slot="${n}"]`;

inEachEngine(
  "the solitaire loads once, and takes a drag, a tap, a hint, the solver and a reload",
  async ({ tab, server }) => {
    const wire = await meteredLink(server.port);
    const board = () =>
      tab.run(() => [...document.querySelectorAll(".slot")].map((slot) => slot.getAttribute("aria-label")));
    try {
      await tab.goto(`${wire.url}/solitaire/${link(lesson, twoSpaces)}`);
      await tab.find(slot(stock));
      await tab.drag(slot(3), slot(0));
      await tab.find(slot(0), /10 of clubs/);
      await tab.tap(slot(stock));
      await tab.find(slot(waste), /8 of diamonds/);
      const played = await board();
      await tab.reload();
      await expect.poll(board).toEqual(played);

      await tab.goto(`${wire.url}/solitaire/?game=diplomat&deal=3`);
      await tab.tap("button", "Hint");
      const dealt = await board();
      await tab.tap("button", /^Play/);
      await expect.poll(board).not.toEqual(dealt);
      await tab.tap("button", "Winnable?");
      await tab.shows(/this can be won/);

      // All of that, and the copy kept for offline play, came within the first visit's allowance.
      await tab.run(() => navigator.serviceWorker.ready.then(() => true));
      console.log(`${wire.received()} bytes`);
      expect(wire.received()).toBeLessThanOrEqual(1_500_000);
    } finally {
      wire.close();
    }
  },
);
