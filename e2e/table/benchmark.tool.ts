import { keptOffline, phone } from "../support";
import { notePlayable, spread, throttle } from "../support/timing";
import { meteredLink } from "../support/wire";
import { preferring, test } from "./players";

const visits = 5;
const questions = [
  "any red 5s, black 10s or black queens?",
  "sixes, got any?",
  "more hearts than spades?",
  "do your number cards add up to more than 50?",
  "a run of 3 in one suit?",
];

test.setTimeout(600_000);

async function slowDown(page, rate = throttle.slowdown) {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
}

test("a first game against bots, and a return to it", async ({ browser, server }) => {
  const [first, back, bytes] = [[], [], []];
  for (let visit = 0; visit < visits; visit++) {
    const wire = await meteredLink(server.port, throttle);
    const context = await browser.newContext(phone);
    await context.addInitScript(notePlayable, ".deck-grid");
    let address = `${wire.url}/table/?play`;
    for (const times of [first, back]) {
      const page = await context.newPage();
      await slowDown(page);
      await page.goto(address, { waitUntil: "commit" });
      times.push(await page.evaluate(() => window.playable));
      await keptOffline(page, "table/");
      bytes.push(wire.traffic.bytes);
      address = page.url();
      await page.waitForTimeout(1000);
      await page.close();
    }
    await context.close();
    wire.close();
  }
  console.log(
    `table, first visit: playable in ${spread(first)}; ${(Math.max(...bytes) / 1e6).toFixed(2)} MB with the offline copy`,
  );
  console.log(`table, return to the game: its position in ${spread(back)}`);
});

for (const rate of [1, throttle.slowdown]) {
  test(`reading a typed question, and frames while hard bots play, at 1/${rate} speed`, async ({ browser, server }) => {
    const page = await browser.newPage(phone);
    await preferring(page, { level: "hard", pace: "fast" });
    await page.goto(`${server.url}/table/?play`);
    await keptOffline(page, "table/");
    await page.getByLabel("Your question").waitFor();
    await slowDown(page, rate);
    const readings = await page.evaluate(async (questions) => {
      const box = document.querySelector(".question-input");
      const times = [];
      for (const text of questions.flatMap((question) => [...question].map((_, i) => question.slice(0, i + 1)))) {
        await new Promise((rested) => setTimeout(rested, 120));
        const typed = performance.now();
        box.value = text;
        box.dispatchEvent(new InputEvent("input"));
        do await new Promise((later) => setTimeout(later));
        while (document.querySelector(".verdict.stale, .legend"));
        times.push(performance.now() - typed);
      }
      return times;
    }, questions);
    console.log(`table: from a key to its reading, ${spread(readings)}, over ${readings.length} keys`);

    const gaps = await page.evaluate(async () => {
      const gaps = [];
      for (let last = performance.now(), end = last + 20_000; last < end; ) {
        dispatchEvent(new KeyboardEvent("keydown", { key: "p", altKey: true }));
        const now = await new Promise(requestAnimationFrame);
        gaps.push(now - last);
        last = now;
      }
      return gaps;
    });
    console.log(`table: between frames while bots play, ${spread(gaps)}`);
  });
}
