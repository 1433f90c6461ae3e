import { randomBytes } from "node:crypto";
import { button, open, slot, solve, stock, toast, upload } from "../solitaire/support";
import { diplomat, expect, keptOffline, phone, test } from "../support";
import { storedIn } from "../support/store";
import { notePlayable, quantile, throttle } from "../support/timing";
import { meteredLink } from "../support/wire";

test.setTimeout(900_000);

/** 5,000 solitaire wins, each with the moves of one of 200 real ones, and 600 finished table games. */
function yearsOfPlay() {
  const layouts = diplomat(["solitaire", "deal", "1001-6000"]).trim().split("\n");
  const wins = diplomat(["solitaire", "solve", "1-200", "--json"])
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).moves);
  const noise = (bytes) => randomBytes(bytes).toString("base64url").replace(/^\W|_/g, "x");
  const names = ["solitaire.deals", "solitaire.results", "table.results", "table.records", "table.hosted"];
  const [deals, results, tallies, records, hosted] = names.map(() => ({}));
  for (const [i, layout] of layouts.entries()) {
    const [deal, at, id] = [`${1001 + i}`, 1.7e12 + i * 6e7, randomBytes(6).toString("hex")];
    const steps = wins[i % wins.length].split(" ");
    const line = { id, steps, done: steps.length, home: 104, updated: at, won: true };
    const lines = { seen: { [id]: steps.length }, kept: { [`${id}.${steps.length}`]: line } };
    deals[`diplomat.${deal}`] = {
      cards: { game: "diplomat", deal, layout },
      lines,
      facts: { [id]: { elapsed: 6e5, aided: false } },
    };
    results[`diplomat.${deal}`] = {
      game: "diplomat",
      deal,
      started: at,
      unaided: { at, elapsed: 6e5, moves: steps.length },
    };
  }
  for (let i = 0; i < 600; i++) {
    const [room, ended] = [randomBytes(6).toString("hex"), 1.7e12 + i * 5e8];
    const players = ["Ada", "Basil", "Clover", "Dill"];
    tallies[`${room}.1`] = {
      ended,
      against: "hard",
      ranks: "A23456789TJQK",
      aids: "log",
      players: 4,
      sets: 4,
      won: true,
    };
    records[`${room}.1`] = {
      room,
      seen: ended,
      you: 1,
      names: players,
      sets: [4, 3, 3, 3],
      winners: [1],
      packed: noise(900),
    };
    const moves = Array.from({ length: 100 }, () => randomBytes(4).readUInt32BE().toString(36));
    hosted[room] = { token: noise(19), logs: [{ moves, revision: 200, updated: ended }] };
  }
  const values = [deals, results, tallies, records, hosted];
  const collections = Object.fromEntries(names.map((name, i) => [name, values[i]]));
  return JSON.stringify({ format: "diplomat-solitaire", version: 2, collections });
}

async function fill(page) {
  await page.goto("/table/?statistics");
  await upload(page, "Import", yearsOfPlay());
  await expect(toast(page)).toContainText("Merged 5,000", { timeout: 120_000 });
}

test("a page's start with years of play stored, against an empty one", async ({ browser, baseURL }) => {
  const contexts = [await browser.newContext({ ...phone, baseURL }), await browser.newContext({ ...phone, baseURL })];
  for (const context of contexts) {
    const page = await context.newPage();
    if (context === contexts[1]) await fill(page);
    for (const path of ["table/", "solitaire/"]) {
      await page.goto(`/${path}`);
      await keptOffline(page, path);
    }
    await page.close();
  }
  const pages = { "/": ".today a", "/solitaire/?deal=5": ".slot", "/table/": ".ways-in", "/table/?play": ".deck-grid" };
  for (const [path, selector] of Object.entries(pages)) {
    const times = [[], []];
    for (let visit = 0; visit < 14; visit++) {
      const page = await contexts[visit % 2].newPage();
      await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", {
        rate: throttle.slowdown,
      });
      await page.addInitScript(notePlayable, selector);
      await page.goto(path, { waitUntil: "commit" });
      times[visit % 2].push(await page.evaluate(() => window.playable));
      await page.close();
    }
    const [empty, full] = times.map((each) => quantile(each, 0.5));
    console.log(
      `${path}: ${Math.round(empty)} ms empty, ${Math.round(full)} ms full, ${(full / empty).toFixed(2)} times`,
    );
  }
});

test("pairing with years of play stored", async ({ browser, server }) => {
  const wire = await meteredLink(server.port);
  const [first, second] = [
    await browser.newPage({ baseURL: wire.url }),
    await browser.newPage({ baseURL: server.url }),
  ];
  await fill(first);
  await first.goto("/?devices");
  await button(first, "Add a device").click();
  const link = await first
    .getByRole("textbox", { name: "Link for your other device" })
    .inputValue({ timeout: 120_000 });

  await second.goto(link.replace(wire.url, server.url));
  await expect(button(second, "Pair this device")).toBeEnabled();
  const pressed = performance.now();
  await button(second, "Pair this device").click();
  await second.getByText("Last in step").waitFor({ timeout: 120_000 });
  const seconds = (performance.now() - pressed) / 1000;
  expect(Object.keys(await storedIn(second, "solitaire.results"))).toHaveLength(5000);
  console.log(`a new device has everything in ${seconds.toFixed(1)} s`);

  const moves = solve("diplomat", "5").moves.split(" ");
  await open(first, `?deal=5#moves=${moves.slice(0, -1).join("_")}`);
  await keptOffline(first, "solitaire/");
  let sent = 0;
  first.on("request", (request) => {
    sent += request.postDataBuffer()?.length ?? 0;
  });
  for (const key of moves.at(-1).split("-")) await first.keyboard.press(key);
  await first.waitForTimeout(10_000);
  expect(await storedIn(second, "solitaire.results")).toHaveProperty(["diplomat.5", "aided"]);
  console.log(`finishing a game sends ${(sent / 1000).toFixed(1)} KB`);

  for (const page of [first, second]) await open(page, "?deal=6");
  const waits = [];
  for (let left = 71; left > 61; left--) {
    await first.waitForTimeout(137 * (left % 7));
    const drawn = performance.now();
    await first.keyboard.press("d");
    await second.locator(`.stock-count[data-text="${left}"]`).waitFor();
    waits.push(performance.now() - drawn);
  }
  await expect(slot(second, stock)).toHaveAccessibleName(/62 cards/);
  console.log(
    `an open device follows in at most ${(Math.max(...waits) / 1000).toFixed(1)} s, over ${waits.length} moves`,
  );
  wire.close();
});
