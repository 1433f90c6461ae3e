// No real phone runs here, so each test plays the part of the browser feature that it is about.
import { expect, makeRoom, preferring, test } from "./players";

test("a guest who has tapped once hears and feels their turn, and a finished game asks for lasting storage", async ({
  arrive,
  server,
}) => {
  const { link, hostLink } = await makeRoom(server, { bots: ["", "hard"], settings: { ranks: "JQK" } });
  const [ada, ben] = [await arrive("Ada"), await arrive("Ben", "touch")];
  await preferring(ben.page, { notify: true });
  await ben.page.addInitScript(() => {
    window.seen = [];
    navigator.vibrate = () => window.seen.push("buzz");
    navigator.storage.persist = async () => window.seen.push("persist");
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.seen.push(`sound made ready by a ${window.event?.type}`);
      }
    };
  });
  const seen = () => ben.page.evaluate(() => window.seen);
  await ada.page.goto(hostLink);
  await ben.join(link);
  expect(await seen()).toEqual(["sound made ready by a click"]);
  await ada.press(ada.button(/^Deal/));
  await ada.pass();
  await expect.poll(seen).toContain("buzz");
  await Promise.all([ada.passToTheEnd(), ben.passToTheEnd()]);
  expect(await seen()).toContain("persist");
});

test("on an iPhone the page follows the keyboard, and says how to keep what it stores", async ({ arrive, server }) => {
  const ada = await arrive("Ada", "touch");
  const { page } = ada;
  await page.addInitScript(() => Object.assign(navigator, { standalone: false }));
  await page.goto(`${server.url}/table/?statistics`);
  await expect(page.getByText(/Safari deletes it after seven days.*Keep it safe/)).toBeVisible();

  await page.goto(`${server.url}/table/?play`);
  await page.getByLabel("Your question").focus();
  await page.evaluate(() => {
    Object.defineProperty(visualViewport, "height", { value: 380 });
    visualViewport.dispatchEvent(new Event("resize"));
  });
  await expect.poll(() => ada.sendButton.evaluate((button) => button.getBoundingClientRect().bottom)).toBeLessThan(381);
});
