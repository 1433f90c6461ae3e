// The samples are as releases stored them. Never rewrite one.
import { readFileSync } from "node:fs";
import { openDB } from "idb";
import { expect, test } from "vitest";
import { bundle } from "../shared/store/collection";
import { resultsOf } from "../solitaire/stored/results";
import { unfinishedGames } from "../solitaire/stored/saves";
import { RoomMemory } from "../table/session/memory";
import { visitHosted } from "../table/session/visit";
import { hosted, unfinishedLogs } from "../table/stored/hosted";
import { boardOf, puzzleWork, solved } from "../table/stored/puzzles";
import { allResults, finishedGames, records, tallies } from "../table/stored/results";
import { allSeats, seats } from "../table/stored/seats";
import { atRest, newDevice, openPage, openTab, sample, testClock } from "../testing/device";

const json = (path) => JSON.parse(sample(path));
const secondExport = json("table/samples/export-v2.json");
const firstRelease = { ...json("solitaire/samples/storage-v1.json"), ...json("table/samples/storage-v1.json") };
const underTable = ([key, value]) => [`diplomat.table.${key}`, value];
const secondRelease = {
  ...json("table/samples/puzzles-v1.json"),
  ...Object.fromEntries(Object.entries(secondExport.table).map(underTable)),
};

async function oldLogs() {
  const database = await openDB("diplomat.table", 1, {
    upgrade: (empty) => empty.createObjectStore("rooms", { keyPath: "room" }),
  });
  for (const log of secondExport.tableLogs) await database.put("rooms", log);
  return database;
}

async function loaded(device) {
  const tab = await openTab(device);
  await tab.store.load(...tab.store.collections);
  await tab.store.refresh();
  return tab;
}

test("the first release's storage opens whole, and its keys go", async () => {
  const device = newDevice(firstRelease);
  (await loaded(device)).close();
  expect(Object.keys(device.local)).toEqual([]);
  const { store, preferences, solitaire, tabletop } = await loaded(device);
  expect(unfinishedGames(store)).toMatchObject([{ deal: "1", done: 2, elapsed: 61000, difficulty: "hard" }]);
  expect(resultsOf(store, "diplomat")).toHaveLength(2);
  expect([preferences.value.theme, solitaire.settings.value.tap, tabletop.choices.value.name]).toEqual([
    "dark",
    "selects",
    "Ada",
  ]);
  expect(allSeats(store)).toEqual([{ room: "ROOM", token: "TOKEN" }]);
  expect(finishedGames(store)).toMatchObject([{ room: "k7m2p9xq4t", winners: [1, 2, 3] }]);
  const memory = new RoomMemory(tabletop, "ROOM");
  await memory.load();
  expect([memory.notes("1.2"), memory.isMuted(2)]).toEqual([{ text: "Ben bluffs", marks: { "KS 2": "yes" } }, true]);
});

async function expectSecondRelease(tab) {
  const { store, tabletop } = tab;
  await store.load(hosted, tallies, records, puzzleWork);
  expect(unfinishedLogs(store)).toMatchObject([{ room: "5z6gqgn575zs", summary: { turn: 1 } }]);
  expect(store.get(puzzleWork, "2026-12-26").hints).toHaveLength(1);
  for (const room of ["5z6gqgn575zs", "ainxxxudpuzh"]) {
    const visit = await visitHosted(tabletop, room);
    await atRest(visit);
    expect(visit.session.events.value.length).toBeGreaterThan(0);
    if (room === "5z6gqgn575zs") expect(visit.session.memory.draft("1.1").text).toBe("any kings?");
    else await expect.poll(() => store.entries(records).length, { timeout: 60_000 }).toBe(2);
    visit.close();
  }
  // Opening the finished game has not counted it again.
  expect(allResults(store)).toMatchObject([{ against: "easy", accuracy: 64.1 }]);
  expect(finishedGames(store)).toHaveLength(1);
}

test("the second release's storage opens whole, and its logs go", async () => {
  const [logs, device] = [await oldLogs(), newDevice(secondRelease)];
  (await loaded(device)).close();
  expect([Object.keys(device.local), await logs.count("rooms")]).toEqual([[], 0]);
  const tab = await loaded(device);
  await expectSecondRelease(tab);
  expect(boardOf(tab.store.get(puzzleWork, "aeb3gezsgiyscesbjubebiabitagayimai")).ticked).toEqual([2]);
  expect(tab.store.get(solved, "2026-12-21").hints).toBe(2);
});

test("the second release's export opens whole", async () => {
  const tab = await openTab(newDevice());
  await tab.import(sample("table/samples/export-v2.json"));
  await expectSecondRelease(tab);
});

test("a tab that closes at any point of the migration loses nothing", async () => {
  const contents = async ({ store }) => {
    const { settings, screen, ...rest } = bundle((await store.everything()).items);
    return { ...rest, settings: Object.keys({ ...settings, ...screen }).sort() };
  };
  await oldLogs();
  const want = await contents(await loaded(newDevice({ ...firstRelease, ...secondRelease })));
  const left = new Set();
  for (let pause = 0; !left.has(0); pause++) {
    await oldLogs();
    const device = newDevice({ ...firstRelease, ...secondRelease });
    // The closed tab cannot reach the keys again.
    let isOpen = true;
    const { store } = await openPage({ ...device, storage: () => (isOpen ? device.local : undefined) });
    for (let i = 0; i < pause; i++) await new Promise(setImmediate);
    store.close();
    isOpen = false;
    left.add(Object.keys(device.local).length);
    expect(await contents(await loaded(device))).toEqual(want);
  }
  expect(left.size).toBeGreaterThan(1);
});

test("a tab of the last release keeps its seat, and what it goes on writing is merged", async () => {
  const device = newDevice(firstRelease, testClock(1790000000000));
  (await loaded(device)).close();
  expect(Object.keys(device.local)).toEqual(["diplomat.table.room.v1.ROOM"]);
  const key = "diplomat.solitaire.game.v1.1k3f9x0q7ab2cd";
  device.local[key] = JSON.stringify({ ...firstRelease[key], steps: [...firstRelease[key].steps, "d"], done: 4 });
  const { store } = await loaded(device);
  expect(unfinishedGames(store)).toMatchObject([{ done: 4 }]);
  expect(store.values(seats)).toHaveLength(1);
});

test("a key that cannot be read is left where it is", async () => {
  const device = newDevice({ "diplomat.table.solved.v1.2027-03-08": "junk" });
  expect((await loaded(device)).store.values(solved)).toEqual([]);
  expect(Object.keys(device.local)).toHaveLength(1);
});

// A row of the database, and of its journal, holds the same values.
test("version 2 of the export opens whole", async () => {
  const text = readFileSync(new URL("samples/export-version-2.json", import.meta.url), "utf8");
  const tab = await openTab(newDevice());
  await tab.import(text);
  expect(JSON.parse(await tab.export(true))).toMatchObject(JSON.parse(text));
  expect(unfinishedGames(tab.store)).toMatchObject([{ deal: "1", done: 2 }]);
  const visit = await visitHosted(tab.tabletop, "5z6gqgn575zs");
  await atRest(visit);
  expect(visit.session.events.value).toHaveLength(1);
  visit.close();
});
