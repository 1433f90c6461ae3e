import { expect, expectAccessible, insecureHost, phone, sideways, startServer, test, translate } from "../support";
import { button, fromMenu, layout, lesson, link, middle, open, ready, slot, stock, toast, waste } from "./support";

// The longest that a pile can grow: four dealt cards, with a king on top built down to the ace.
const longest = link(
  layout(
    "2C,3C,4C,KC/2D,3D,4D,5D/2H,3H,4H,5H/2S,3S,4S,5S/6C,7C,8C,9C/6D,7D,8D,9D/6H,7H,8H,9H/6S,7S,8S,9S",
    "QH,JS,TD,9C,8H,7S,6D,5C,4H,3S,2D,AC",
  ),
  `${"d w-1 ".repeat(12)} d d d`,
);

test.use({ reducedMotion: "reduce" });

for (const [name, device] of Object.entries({ upright: phone, sideways })) {
  test.describe(`on a phone, ${name}`, () => {
    test.use(device);

    for (const leftHanded of [false, true]) {
      test(`the longest pile is readable and nothing scrolls${leftHanded ? ", left-handed" : ""}`, async ({ page }) => {
        await open(page, longest, { leftHanded });
        const { width, height } = device.viewport;
        const cards = await page.locator(".piece:not(.buried) .card-index").evaluateAll((all) =>
          all.map((index) => ({
            size: Number.parseFloat(getComputedStyle(index).fontSize),
            box: index.closest(".piece").getBoundingClientRect().toJSON(),
          })),
        );
        expect(cards).toHaveLength(32 + 15);
        for (const { size, box } of cards) {
          expect(size).toBeGreaterThanOrEqual(15);
          expect(box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height).toBe(true);
        }
        const pileLeft = (await slot(page, 0).boundingBox()).x;
        const tops = cards
          .filter(({ box }) => box.left === pileLeft)
          .map(({ box }) => box.top)
          .sort((a, b) => a - b);
        expect(Math.min(...tops.slice(1, 16).map((top, i) => top - tops[i]))).toBeGreaterThanOrEqual(15);
        expect(
          await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
        ).toEqual([width, height]);
        expect((await middle(page, stock)).x < width / 2).toBe(leftHanded);
      });
    }

    test("every dialog opens and closes by touch", async ({ page }) => {
      await open(page, longest);
      await page.getByRole("button", { name: /Look through the waste/ }).tap();
      await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(3);
      await button(page, "Close").tap();
      for (const name of ["Daily deals", "Statistics", "Settings", "Links and files", "How to play"]) {
        await button(page, "Menu").tap();
        await expect(button(page, "Keys")).toBeHidden();
        await button(page, name).tap();
        expect(
          await page
            .getByRole("dialog", { name })
            .locator(".dialog-body")
            .evaluate((body) => body.scrollWidth - body.clientWidth),
        ).toBe(0);
        await button(page, "Close").tap();
      }
    });
  });
}

test("on a small phone, or with a large font or zoom, nothing is tiny, covered or out of reach", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, "?game=forty-and-eight&deal=5");
  const chooser = page.getByRole("heading").getByRole("button");
  expect((await chooser.boundingBox()).height).toBeGreaterThanOrEqual(44);
  const sizes = await page
    .locator(".tallies dt, .title p, .tool, .redeal-count")
    .evaluateAll((all) => all.map((label) => Number.parseFloat(getComputedStyle(label).fontSize)));
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(11);
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "32px"));
  const title = await chooser.locator("span").boundingBox();
  expect(title.x + title.width).toBeLessThanOrEqual((await page.locator(".tallies").boundingBox()).x);
  await page.evaluate(() => document.documentElement.style.removeProperty("font-size"));
  await page.setViewportSize({ width: 800, height: 180 });
  await page.mouse.move(400, 100);
  await page.mouse.wheel(0, 200);
  await expect(button(page, "Redo")).toBeInViewport({ ratio: 0.95 });
});

test("shortcuts work on a Russian keyboard", async ({ page }) => {
  await open(page, "?deal=5", { auto: "off" });
  const press = (init) => page.evaluate((init) => dispatchEvent(new KeyboardEvent("keydown", init)), init);
  await press({ key: "в", code: "KeyD" });
  await expect(slot(page, stock)).toHaveAccessibleName(/71 cards/);
  await press({ key: "я", code: "KeyZ", ctrlKey: true });
  await expect(slot(page, stock)).toHaveAccessibleName(/72 cards/);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await open(page, link(lesson, "d d"));
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    await button(page, "Hint").click();
    await expect(button(page, "Play it")).toBeVisible();
    await expectAccessible(page);
    for (const name of [
      "n",
      "l",
      "m",
      "?",
      "/",
      "s",
      "Daily deals",
      "Statistics",
      "Settings",
      "Links and files",
      "How to play",
    ]) {
      await (name.length === 1 ? page.keyboard.press(name) : fromMenu(page, name));
      await expect(page.getByRole("dialog")).toBeVisible();
      await expectAccessible(page);
      await page.keyboard.press("Escape");
    }
  });
}

test("suits, targets and the last move differ in shape, not only in colour", async ({ page }) => {
  await open(page, link(lesson, "d"));
  const shapes = await page
    .locator(".piece .card")
    .evaluateAll((all) =>
      all.map((card) => card.dataset.card[1] + card.querySelector(".card-index path").getAttribute("d")),
    );
  expect(new Set(shapes).size).toBe(4);
  expect(new Set(shapes.map((shape) => shape.slice(1))).size).toBe(4);
  await page.keyboard.press("w");
  await expect(slot(page, 4)).toHaveCSS("border-top-style", "dashed");
  await expect(slot(page, 3)).toHaveCSS("border-top-style", "none");
  expect(await page.locator(".piece.last").evaluate((piece) => getComputedStyle(piece, "::after").width)).toMatch(
    /^[1-9]/,
  );
});

test("the four-colour deck has four colours", async ({ page }) => {
  await open(page, link(lesson));
  const colours = () =>
    page
      .locator(".piece .card-face")
      .evaluateAll((all) => new Set(all.map((face) => getComputedStyle(face).color)).size);
  expect(await colours()).toBe(2);
  await fromMenu(page, "Settings");
  await page.getByRole("switch", { name: /Four-colour/ }).check();
  expect(await colours()).toBe(4);
});

test("the felt, the back and the speed can be chosen, and a phone's court cards have faces", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.setViewportSize(phone.viewport);
  await open(page, link(lesson));
  await expect(page.locator(".piece [data-card=TD] .card-pip")).toBeVisible();
  await expect(page.locator(".piece [data-card=KH] .court")).toBeVisible();
  await fromMenu(page, "Settings");
  for (const name of ["wine", "waves", "Fast"]) await page.getByRole("radio", { name }).check();
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(67, 19, 31)");
  await expect(page.locator(".piece").first()).toHaveCSS("transition-duration", /^0.13s/);
  expect(
    await page.locator(".deck .card-back").evaluate((back) => getComputedStyle(back, "::after").backgroundImage),
  ).toContain("waves");
  await expectAccessible(page);
});

test("cards glide, unless motion is reduced", async ({ page }) => {
  await open(page, link(lesson, "d"), { auto: "off" });
  const animationsOfADraw = () =>
    page.evaluate(async () => {
      await document.querySelector("[data-slot='17']").click();
      return document.getAnimations().length;
    });
  expect(await animationsOfADraw()).toBe(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await animationsOfADraw()).toBeGreaterThan(0);
});

test("over plain HTTP the game plays, and with no contact a report is copied", async ({ page, server }) => {
  await page.goto(`http://${insecureHost}:${server.port}/solitaire/?deal=5`);
  await ready(page);
  expect(await page.evaluate(() => [isSecureContext, typeof navigator.clipboard])).toEqual([false, "undefined"]);
  await button(page, "Hint").click();
  await button(page, "Play it").click();
  await fromMenu(page, "Something odd, or an idea?");
  await expect(toast(page)).toContainText("is copied");
  await button(page, "Close").click();
  await button(page, "New").click();
  await page.getByLabel("Deal number").press("ControlOrMeta+v");
  await expect(page.getByLabel("Deal number")).toHaveValue(/solitaire\/\?game=diplomat&deal=5#moves=/);
});

test("feedback leads to the host's contact, with the game's link", async ({ page }) => {
  const server = await startServer(["--contact", "cards@example.org"]);
  try {
    await page.goto(`${server.url}/solitaire/?game=congress&deal=5#moves=d`);
    await expect(slot(page, waste)).toBeVisible();
    await button(page, "Menu").click();
    const target = new URL(await page.getByRole("link", { name: "Something odd, or an idea?" }).getAttribute("href"));
    expect(target.pathname).toBe("cards@example.org");
    expect(target.searchParams.get("body")).toContain(`${server.url}/solitaire/?game=congress&deal=5#moves=d`);
  } finally {
    await server.close();
  }
});

test("when the browser has translated the page, its counts and its clock go on", async ({ page }) => {
  await open(page, "?deal=3");
  await translate(page);
  const [time, moves] = await page.locator(".tallies dd").all();
  await slot(page, stock).click();
  await expect(moves).not.toHaveText("0");
  await expect(time).not.toHaveText("0:00");
});

test("the clock stops while the rules are open", async ({ page }) => {
  await page.clock.install();
  await open(page, "?deal=3");
  await slot(page, stock).click();
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "How to play" }).click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.clock.fastForward("30:00");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.clock.fastForward("10:00");
  await expect(page.locator(".tallies dd").first()).toHaveText(/^1[01]:\d\d$/);
});
