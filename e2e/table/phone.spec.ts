import { deflateRawSync } from "node:zlib";
import { expectAccessible } from "../support";
import { courtDeal, expect, makeRoom, suitDeal, test } from "./players";

/** Seats Ada at a phone, in a known deal. */
async function atCourtDeal(arrive, server, settings, options) {
  const { hostLink } = await makeRoom(server, {
    practice: { record: courtDeal, seat: 1 },
    bots: ["easy", "easy"],
    settings,
  });
  const ada = await arrive("Ada", "touch", options);
  await ada.page.goto(hostLink);
  await expect(ada.heading).toContainText("Your turn");
  const [left, right] = await ada.page.locator("button.plate bdi").allTextContents();
  return { ada, page: ada.page, left, right };
}

test("with the notebook, a proved card is two taps and a proved set is one", async ({ arrive, server }) => {
  const { ada, page, left, right } = await atCourtDeal(arrive, server, { aids: "notebook" });
  await expect(ada.cell("JC")).toHaveAccessibleName(/in your hand/);
  await expect(ada.cell("QC")).toHaveAccessibleName(`queen of clubs, ${left}: 50%`);
  await ada.ask(right, "no queens?");
  await expect(page.locator(".lessons")).toContainText(`So ${right} lacks Q Q Q. ${left} has Q Q Q.`);
  await ada.pick("QC");
  await expect(ada.layButton).toHaveAccessibleName(`Lay-out from ${left}`);
  await expectAccessible(page);
  await ada.send(ada.layButton);
  await expect(ada.cell("QC")).toHaveAccessibleName(/on the table/);
  await ada.pick("QD");
  await ada.press(ada.button("Collect the queens"));
  await expect(page.locator(".deck-card")).toHaveCount(8);
  await expect(page.locator(".understood")).toHaveCount(0);
  await ada.press(ada.button("Log"));
  await expect(page.locator(".entry")).toContainText([
    "queen",
    "Lay out",
    "Lay out",
    "Lay out",
    "You claimed the queens.",
  ]);
});

test("with the log the grid takes marks, and from memory it forgets a face-down set", async ({ arrive, server }) => {
  const log = await atCourtDeal(arrive, server, { aids: "log" });
  await log.ada.pick("JS");
  await log.ada.press(log.ada.button(`Mark for ${log.left}`));
  await expect(log.ada.cell("JS")).toHaveAccessibleName(`jack of spades, ${log.left}: marked as likely`);
  await expect(log.ada.cell("JH")).toHaveAccessibleName("jack of hearts");

  const { ada, page, left, right } = await atCourtDeal(arrive, server, { aids: "memory", sets: "down" });
  await ada.lay(left, "JH");
  await ada.lay(right, "JS");
  await expect(ada.seat("You").getByRole("img", { name: "1 set" })).toBeVisible();
  await ada.pick("JH");
  await expect(page.locator(".deck-card")).toHaveCount(12);
  await expect(ada.cell("JH")).toHaveAccessibleName("jack of hearts");
  await expect(ada.button(/^(Mark|Why|Collect)/)).toHaveCount(0);
});

test("a second tap costs nothing, and an unsent question keeps its kind and outlasts a reload", async ({
  arrive,
  server,
}) => {
  const { ada, page } = await atCourtDeal(arrive, server, { aids: "log" });
  await ada.write("Your question", "at most 3 kings");
  await expect(page.locator(".understood")).toContainText("at most 3 kings");
  await ada.pick("KS");
  await page.reload();
  await expect(page.getByLabel("What to ask about these cards")).toHaveValue("atMost");
  await expect(page.getByLabel("How many")).toHaveText("3");
  await expect(ada.sendButton).toHaveAttribute("aria-disabled", "false");
  const { x, y, width } = await ada.sendButton.boundingBox();
  for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x + width - 4, y + 20);
  await expect(ada.lastAnswer).toContainText("Yes");
  await ada.press(ada.button("Log"));
  await expect(page.locator(".entry")).toHaveCount(1);
  await expect(page.getByRole("dialog").getByRole("heading").first()).toHaveText(/Your turn/);
});

test("a tap that was meant for Skip costs nothing, wherever it lands", async ({ arrive, server }) => {
  const { hostLink } = await makeRoom(server, {
    practice: { record: suitDeal, seat: 1 },
    bots: Array(3).fill("random"),
    settings: { aids: "log", pace: "slow" },
  });
  const ada = await arrive("Ada", "touch");
  const { page } = ada;
  await page.goto(hostLink);
  await ada.pass();
  await ada.pick("KS");
  await page.evaluate(() => {
    // Taps each costly button in the very moment that the turn comes back.
    window.tapped = new Promise((done) => {
      new MutationObserver((_, observer) => {
        if (!document.querySelector(".composer.ready")) return;
        observer.disconnect();
        for (const button of document.querySelectorAll(".composer-foot :is(.send, .pass)"))
          button.dispatchEvent(new MouseEvent("click", { detail: 1, bubbles: true }));
        done(document.querySelectorAll(".composer-foot :is(.send, .pass)").length);
      }).observe(document, { attributes: true, subtree: true });
    });
  });
  await ada.press(ada.button("Skip the bots’ turns"));
  expect(await page.evaluate(() => window.tapped)).toBe(3);
  await expect(ada.button("Pass")).toHaveAttribute("aria-disabled", "false");
  await ada.press(ada.button("Log"));
  await expect(page.locator(".entry", { hasText: /^\W*You\b|^A\s*You/ })).toHaveCount(1);
});

test("large text and long names overlap nothing, and are not cut off", async ({ arrive, server }) => {
  const { ada, page } = await atCourtDeal(arrive, server, { clock: 300 });
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "32px"));
  const [clock, log] = [await page.getByRole("timer").boundingBox(), await ada.button("Log").boundingBox()];
  expect(clock.x + clock.width).toBeLessThanOrEqual(log.x);

  const [long, short] = ["Wilhelmina Featherstone", "Bo"];
  const game = "1 lay 2 JH yes\n1 lay 3 JS yes\n1 claim J\n1 lay 3 KC yes\n1 lay 3 KD yes\n1 lay 3 KH yes\n1 claim K\n";
  const rest = "1 lay 2 QC yes\n1 lay 2 QD yes\n1 lay 2 QS yes\n1 claim Q\n";
  const record = `# seat 1: ${long}\n# seat 2: ${short}\n${courtDeal}${game}${rest}`;
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(`${server.url}/table/?replay#v1=${deflateRawSync(record).toString("base64url")}`);
  await ada.press(ada.button("To the end"));
  await expect(ada.heading).toHaveText(`${long} wins`);
  const isCut = (part) => part.scrollWidth > part.clientWidth + 1;
  expect(await ada.heading.evaluate(isCut)).toBe(false);
  expect(await ada.lastAnswer.getByText(short, { exact: true }).evaluate(isCut)).toBe(false);
});

test("eight players fit at 320 px with targets large enough, and every control is in reach however little room there is", async ({
  arrive,
  server,
}) => {
  const settings = { clock: 300, aids: "notebook" };
  const { hostLink } = await makeRoom(server, { bots: Array(7).fill("random"), start: true, settings });
  const ada = await arrive("Ada", "touch", { viewport: { width: 320, height: 640 } });
  const { page } = ada;
  await page.goto(hostLink);
  await ada.pass();
  await expect(page.getByRole("region", { name: "Since your last turn" }).getByRole("listitem")).toHaveCount(7);
  await expect(ada.heading).toContainText("Your turn");
  await ada.write("Your question", "any red 5s?");
  await expect(page.locator(".understood")).toBeVisible();

  const smallest = (selector) =>
    page.locator(selector).evaluateAll((all) => Math.min(...all.flatMap((one) => [one.offsetWidth, one.offsetHeight])));
  const outOfView = () =>
    page.locator("h1, .plate, .bubble, .deck-grid, .question-input, .composer-foot").evaluateAll((parts) =>
      parts.flatMap((part) => {
        const { top, left, bottom, right } = part.getBoundingClientRect();
        const cut = part.scrollWidth > part.clientWidth + 2 && part.matches("h1");
        return cut || top < 0 || left < 0 || bottom > innerHeight + 1 || right > innerWidth + 1 ? [part.className] : [];
      }),
    );
  expect(await smallest(".play button")).toBeGreaterThanOrEqual(24);
  expect(await smallest("button.plate, .composer-foot button, .top-tools button")).toBeGreaterThanOrEqual(44);
  await expectAccessible(page);
  for (const [width, height] of [
    [320, 640],
    [640, 360],
    [768, 1024],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(outOfView).toEqual([]);
  }
  for (const [width, height] of [
    [800, 180],
    [320, 200],
  ]) {
    await page.setViewportSize({ width, height });
    // Any one card may have been claimed by now.
    const lastCard = page.locator(".deck-card").last();
    for (const control of [page.getByLabel("Your question"), ada.sendButton, ada.layButton, lastCard]) {
      await control.scrollIntoViewIfNeeded();
      await expect(control).toBeInViewport({ ratio: 0.9 });
    }
  }

  await page.setViewportSize({ width: 320, height: 480 });
  await ada.press(ada.button("Log"));
  await expect(page.locator(".entry").last()).toBeInViewport();
  await expect(page.getByRole("dialog").getByRole("timer")).toBeVisible();
  await page.getByLabel("Filter by rank").selectOption("Kings");
  await ada.closeDialog();
  await ada.press(ada.button("Log"));
  await expect(page.getByLabel("Filter by rank")).toHaveValue("K");
});
