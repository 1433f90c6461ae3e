import { readFileSync, rmSync } from "node:fs";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { diplomat } from "../../e2e/support/server";
import { item } from "../shared/store/collection";
import { devices, pairingPart } from "../shared/store/pairing";
import { results } from "../solitaire/stored/results";
import { unfinishedGames } from "../solitaire/stored/saves";
import { allSeats, keepSeat, seats } from "../table/stored/seats";
import { newDevice, openTab, testClock, until } from "../testing/device";
import { useServer } from "../testing/server";
import { refusalOf, wordsIn } from "../testing/words";
import { inGroups, newCode, readCode } from "./code";
import { begin, changeCode, deleteCopy, join, leave, removeDevice } from "./pair";
import { keysOf } from "./seal";
import { Sync } from "./sync";
import { unsealItems } from "./vault";

const server = useServer();

async function device(name, clock = testClock()) {
  const tab = await openTab(newDevice({}, clock));
  const requests = [];
  const transport = (request, signal) => requests.push(request) && server.transport(request, signal);
  return {
    ...tab,
    ...tab.solitaire,
    name,
    requests,
    transport,
    sync: (waiting = undefined) => new Sync(tab.store, transport).round(waiting),
    code: () => pairingPart(tab.store, "pairing")?.code,
    play: (moves) => tab.solitaire.session.act("place", (engine) => engine("play", "", moves.split(" "), [])),
    games: () =>
      unfinishedGames(tab.store)
        .map(({ steps }) => steps.join(" "))
        .sort(),
  };
}

async function paired(laptopsClock = undefined) {
  const phone = await device("Phone");
  const laptop = await device("Laptop", laptopsClock ?? phone.clock);
  phone.dealer.openDeal("diplomat", "1");
  phone.play("d");
  await begin(phone);
  await phone.sync();
  await join(laptop, phone.code());
  await laptop.sync();
  return [phone, laptop];
}

const inTurn = async (...all) => {
  for (const each of all) await each.sync();
};

test("nothing leaves a browser that is not paired", async () => {
  const phone = await device("Phone");
  phone.dealer.openDeal("diplomat", "1");
  phone.play("d");
  await phone.sync();
  expect(phone.requests).toEqual([]);
});

test("a page that opened before the other device's game arrived goes on from the same move", async () => {
  const [phone, laptop] = await paired();
  await laptop.dealer.openLink(new URLSearchParams());
  phone.dealer.openDeal("diplomat", "2");
  phone.play("d d");
  const waiting = laptop.sync(new AbortController().signal);
  await until(() => laptop.requests.at(-1).wait);
  await Promise.all([phone.sync(), waiting]);
  expect(laptop.session.current.view).toMatchObject({ deal: "2", moves: ["d", "d"] });
});

test("seats and the player's choices follow, and a screen's settings stay", async () => {
  const [phone, laptop] = await paired();
  keepSeat(phone.store, "room", "TOKEN", true, 1);
  phone.tabletop.choices.choose({ name: "Ada", notify: true });
  phone.preferences.choose({ theme: "dark" });
  await inTurn(phone, laptop);
  await laptop.store.load(seats);
  expect(allSeats(laptop.store)).toEqual([{ room: "room", token: "TOKEN" }]);
  expect([laptop.tabletop.choices.value, laptop.preferences.value]).toMatchObject([
    { name: "Ada", notify: false },
    { theme: "system" },
  ]);
});

test.each([2001, 2099])("a clock that says %i loses nothing", async (year) => {
  const [phone, laptop] = await paired(testClock(new Date(year, 0).getTime()));
  laptop.dealer.openDeal("diplomat", "1");
  laptop.play("d");
  phone.play("1-f");
  await inTurn(phone, laptop, phone);
  expect([phone.games(), laptop.games()]).toEqual(Array(2).fill(["d 1-f", "d d"]));
  for (const [each, name] of [
    [laptop, "A"],
    [phone, "B"],
    [laptop, "C"],
  ]) {
    each.tabletop.choices.choose({ name });
    await inTurn(each, phone, laptop);
    expect([phone, laptop].map(({ tabletop }) => tabletop.choices.value.name)).toEqual([name, name]);
  }
});

test("a code that is wrong, changed or deleted pairs nothing, and says which", async () => {
  const [phone, laptop] = await paired();
  const [stranger, first] = [await device("Stranger"), phone.code()];
  expect(await refusalOf(join(stranger, newCode()))).toMatch("No games are kept under that code");
  laptop.dealer.openDeal("diplomat", "2");
  laptop.play("d d");
  await laptop.sync();
  await changeCode(phone);
  expect(await refusalOf(join(stranger, first))).toMatch("has been changed");
  await laptop.sync();
  expect([laptop.code(), pairingPart(laptop.store, "ended")]).toEqual([undefined, "changed"]);

  const second = phone.code();
  await join(stranger, second);
  await stranger.sync();
  expect(stranger.games()).toEqual(["d", "d d"]);
  await deleteCopy(phone);
  await stranger.sync();
  expect(await refusalOf(join(laptop, second))).toMatch("has been deleted");
  expect([phone.code(), stranger.code(), pairingPart(stranger.store, "ended"), stranger.games()]).toEqual([
    undefined,
    undefined,
    "deleted",
    ["d", "d d"],
  ]);
});

test("one device is unpaired, from itself or from another, and keeps its games", async () => {
  const [phone, laptop] = await paired();
  const tablet = await device("Tablet");
  await join(tablet, phone.code());
  await inTurn(tablet, phone);
  await leave(tablet);
  const [key] = phone.store.entries(devices).find(([, { value }]) => value === "Laptop");
  removeDevice(phone, key);
  await inTurn(phone, laptop);
  expect(phone.store.values(devices).flatMap(({ value }) => value ?? [])).toEqual(["Phone"]);
  expect([laptop, tablet].map((each) => [each.code(), each.games()])).toEqual(Array(2).fill([undefined, ["d"]]));
});

test("devices fill in a server that has gone back to a backup, and an old code stays dead", async () => {
  const [phone, laptop] = await paired();
  const first = phone.code();
  const backup = `${server.db}.backup`;
  diplomat(["backup", "--db", server.db, backup]);
  const goBack = async () => {
    await server.stop();
    for (const file of ["", "-wal", "-shm"]) rmSync(server.db + file, { force: true });
    diplomat(["restore", "--db", server.db, backup]);
    await server.start();
  };
  phone.play("d");
  await phone.sync();
  await goBack();
  // The laptop's place is still good, so only the phone can tell, and by then the copy is as long as it was.
  laptop.dealer.openDeal("diplomat", "2");
  laptop.play("d d d");
  await inTurn(laptop, phone, laptop);
  expect([phone.games(), laptop.games()]).toEqual(Array(2).fill(["d d", "d d d"]));

  await changeCode(phone);
  await goBack();
  await inTurn(phone, laptop);
  expect(await refusalOf(join(laptop, first))).toMatch("has been changed");
});

test("a copy that has grown is replaced by a snapshot, which has everything", async () => {
  const [phone, laptop] = await paired();
  const noise = () => Buffer.from(crypto.getRandomValues(new Uint8Array(40_000))).toString("base64");
  await laptop.store.merge([item(results, "diplomat.9", { game: "diplomat", deal: "9", started: 1 })], "import");
  await laptop.sync();
  for (let i = 0; i < 12; i++) {
    phone.tabletop.choices.choose({ name: noise() });
    await phone.sync();
  }
  expect(phone.requests.filter(({ drop }) => drop)).toHaveLength(1);
  const tablet = await device("Tablet");
  await join(tablet, phone.code());
  await inTurn(tablet, laptop);
  for (const each of [tablet, laptop]) {
    expect([each.games(), each.store.values(results).length]).toEqual([["d"], 2]);
    expect(each.tabletop.choices.value.name).toBe(phone.tabletop.choices.value.name);
  }
});

test("the server is never given a name, a deal, a token or the code", async () => {
  const phone = await device("Phone");
  const secrets = ["Wilhelmina", "987654321", "SEATTOKEN"];
  phone.tabletop.choices.choose({ name: secrets[0] });
  phone.dealer.openDeal("diplomat", secrets[1]);
  phone.play("d");
  keepSeat(phone.store, "room", secrets[2], true, 1);
  await begin(phone);
  await phone.sync();
  const keys = await keysOf(phone.code());
  const sent = await unsealItems(keys, phone.requests.at(-1).batch, phone.store.collections);
  const kept = ["", "-wal"].map((file) => readFileSync(server.db + file, "latin1")).join() + server.log();
  for (const secret of secrets) expect(JSON.stringify(sent)).toContain(secret);
  for (const secret of [...secrets, phone.code()]) expect(JSON.stringify(phone.requests) + kept).not.toContain(secret);
  for (const name of [keys.name, atob(keys.name)]) expect(kept).not.toContain(name);
});

test("version 1 of a sealed batch opens", async () => {
  const { code, name, batch } = JSON.parse(readFileSync(new URL("samples/batch-v1.json", import.meta.url), "utf8"));
  const [keys, phone] = [await keysOf(code), await device("Phone")];
  await phone.store.merge(await unsealItems(keys, batch, phone.store.collections), "device");
  expect([keys.name, phone.games(), phone.tabletop.choices.value.name]).toEqual([name, ["d 1-f 4-f d 2-6"], "Ada"]);
});

test("a code is read in any case, spacing or link, and anything else is refused with a cause", async () => {
  const code = "0123456789ABCDEFGHJKMNPQ";
  for (const typed of [
    inGroups(code).toLowerCase(),
    ` ${code.replace(/.../g, "$& ")}\n`,
    "o123–456789abcdefghjkmnpq.",
    "Ol23 4567 89AB CDEF GHJK ＭＮＰＱ",
    `https://cards.example/#pair=${inGroups(code)}).`,
  ]) {
    expect(readCode(typed)).toBe(code);
  }
  expect(await refusalOf(() => readCode(code.slice(1)))).toMatch("this has 23");
  const readsOrRefuses = (typed) => {
    try {
      return /^[0-9A-Z]{24}$/.test(readCode(typed));
    } catch (error) {
      return wordsIn()(error.words).startsWith("A code");
    }
  };
  fc.assert(fc.property(fc.string({ unit: "binary", maxLength: 30 }), readsOrRefuses), { seed: 1, numRuns: 2000 });
});

test("a game that arrives while a deal is being looked for takes that deal's place", async () => {
  const [phone, laptop] = await paired();
  laptop.dealer.openDeal("diplomat", "1");
  laptop.dealer.bin.toggle(laptop.session.current.save);
  laptop.dealer.bin.settle();
  phone.dealer.openDeal("diplomat", "2");
  phone.play("d d");
  await phone.sync();
  const found = laptop.sync().then(() => "5");
  vi.spyOn(laptop.dealer.searcher, "ask").mockReturnValueOnce(found);
  await laptop.dealer.openLink(new URLSearchParams());
  expect(laptop.session.current.view).toMatchObject({ deal: "2", moves: ["d", "d"] });
});

test("a game that was discarded stays so when another device deals over it", async () => {
  const [phone, laptop] = await paired();
  laptop.dealer.openDeal("diplomat", "2");
  laptop.dealer.bin.toggle(unfinishedGames(laptop.store)[0]);
  laptop.dealer.bin.settle();
  await inTurn(laptop, phone);
  await phone.dealer.newDeal("diplomat");
  expect(phone.games()).toEqual([]);
});

test("a move that could not be stored is not said to have been sent", async () => {
  const [phone] = await paired();
  vi.spyOn(phone.store.database, "merge").mockRejectedValue(new Error("full"));
  phone.play("d");
  expect(await refusalOf(phone.sync())).toMatch("storage is full");
  phone.store.close();
});

test("a proxy's error has a sentence", async () => {
  vi.spyOn(globalThis, "fetch").mockResolvedValueOnce(Response.json({ error: "bad gateway" }, { status: 502 }));
  expect(await refusalOf(server.transport({ vault: "" }))).toMatch("The server cannot be reached.");
});
