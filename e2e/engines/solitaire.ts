import { lesson, link, stock, twoSpaces, waste } from "../solitaire/support";
import { expect } from "../support";
import { launch } from "./launch";
import { eventually } from "./webdriver";

const slot = (n) => `[data-slot="${n}"]`;

export async function visitSolitaire({ tab, wire, engine }) {
  const url = `${wire.url}/solitaire/?deal=3`;
  const end = engine.undriven ? await launch(engine.undriven(url)) : await tab.goto(url);
  try {
    // The visit is over when the service worker has fetched the other pages' files, and all has gone quiet.
    const { traffic } = wire;
    const kept = () => ["home", "guide"].every((part) => traffic.paths.some((path) => path.includes(`/${part}-`)));
    await eventually("the end of the visit", () => kept() && Date.now() - traffic.lastAt > 1500);
    expect(traffic.paths.filter((path) => path.includes("engine"))).toHaveLength(1);
    expect(traffic.bytes).toBeLessThanOrEqual(1_500_000);
    return traffic.bytes;
  } finally {
    await end?.();
  }
}

export async function playSolitaire({ tab, wire }) {
  const board = () =>
    tab.run(() => [...document.querySelectorAll(".slot")].map((slot) => slot.getAttribute("aria-label")));
  await tab.goto(`${wire.url}/solitaire/${link(lesson, twoSpaces)}`);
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
  await tab.tap("button", "Menu");
  await tab.tap("button", "Winnable?");
  await tab.shows(/this can be won/);
}
