import { keptOffline, phone, test } from "../support";
import { notePlayable, spread, throttle } from "../support/timing";
import { meteredLink } from "../support/wire";
import { open } from "./support";

const visits = 5;

test.setTimeout(600_000);

for (const [name, device] of Object.entries({ phone, desktop: {} })) {
  test(`first visit, ${name}`, async ({ browser, server }) => {
    const times = [];
    let bytes = 0;
    for (let visit = 0; visit < visits; visit++) {
      const wire = await meteredLink(server.port, throttle);
      const context = await browser.newContext(device);
      const page = await context.newPage();
      const devtools = await context.newCDPSession(page);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: throttle.slowdown });
      await page.addInitScript(notePlayable, ".slot");
      await page.goto(`${wire.url}/solitaire/`, { waitUntil: "commit" });
      times.push(await page.evaluate(() => window.playable));
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
      await keptOffline(page, "solitaire/");
      bytes = Math.max(bytes, wire.traffic.bytes);
      await context.close();
      wire.close();
    }
    console.log(
      `first visit, ${name}: playable in ${spread(times)}; ${(bytes / 1e6).toFixed(2)} MB with the offline copy`,
    );
  });
}

test.describe(() => {
  test.use(phone);

  for (const game of ["diplomat", "rows-of-four", "forty-and-eight", "congress"]) {
    test(`hints and frames, ${game}`, async ({ page }) => {
      await open(page, `?game=${game}&deal=1`);
      await page.waitForTimeout(1500);
      const { hints, frames } = await page.evaluate(async () => {
        const find = (name) => [...document.querySelectorAll("button")].find((button) => button.textContent === name);
        const frame = () => new Promise(requestAnimationFrame);
        const [hints, frames] = [[], []];
        while (hints.length < 40 && !document.querySelector(".toast")) {
          // Asked straight after a move, before the page has readied it.
          const asked = performance.now();
          find("Hint").click();
          let last = await frame();
          while (!find("Play it") && !document.querySelector(".toast")) last = await frame();
          hints.push(performance.now() - asked);
          for (let i = 0; i < 16; i++) {
            const now = await frame();
            frames.push(now - last);
            last = now;
          }
          do await dispatchEvent(new KeyboardEvent("keydown", { key: "p" }));
          while (find("Play it"));
        }
        return { hints, frames };
      });
      const rate = (1000 * frames.length) / frames.reduce((sum, time) => sum + time);
      console.log(`${game}: hint in ${spread(hints)}; ${rate.toFixed(0)} frames a second while cards glide`);
    });
  }
});
