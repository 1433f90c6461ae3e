import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { exportEverything } from "../shared/store/backup";
import { resultsOf } from "../solitaire/stored/results";
import { unfinishedGames } from "../solitaire/stored/saves";
import { hostedRow } from "../table/home/rows";
import { unfinishedLogs } from "../table/stored/hosted";
import { solvedDates } from "../table/stored/puzzles";
import { allSeats, keepSeat, seats } from "../table/stored/seats";
import { newDevice, openTab, sample, until } from "../testing/device";
import { refusalOf, wordsIn } from "../testing/words";

const first = sample("solitaire/samples/export-v1.json");
const second = sample("table/samples/export-v2.json");
const contents = async (tab) => JSON.parse(await tab.export(true)).collections;

afterEach(() => vi.restoreAllMocks());

function refuseWrites(after = 0) {
  const { put } = IDBObjectStore.prototype;
  let writes = 0;
  return vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (row) {
    if (writes++ % 100 >= after) throw new DOMException("full", "QuotaExceededError");
    return put.call(this, row);
  });
}

test("an import says what was new, shows in every tab, and adds nothing twice", async () => {
  const device = newDevice();
  const [tab, other] = [await openTab(device), await openTab(device)];
  expect(await tab.import(first)).toEqual(["4 solitaire results", "1 solitaire game"]);
  expect(await tab.import(first)).toEqual([]);
  expect(await tab.import(await tab.export())).toEqual([]);
  await tab.import(second);
  await other.store.refresh();
  expect([unfinishedGames(other.store).length, other.tabletop.choices.value.name]).toEqual([1, "Ada"]);
  other.tabletop.choices.choose({ level: "hard" });
  expect(other.tabletop.choices.value).toMatchObject({ name: "Ada", deck: "faces", level: "hard" });
});

test("a screen keeps the settings that were chosen on it", async () => {
  const [phone, laptop] = [await openTab(newDevice()), await openTab(newDevice())];
  laptop.preferences.choose({ theme: "light" });
  for (const theme of ["light", "dark"]) phone.preferences.choose({ theme, fourColour: true });
  await laptop.import(await phone.export());
  expect(laptop.preferences.value).toMatchObject({ theme: "light", fourColour: true });
});

test("an export has seats in friends' rooms only if asked", async () => {
  const [tab, elsewhere] = [await openTab(newDevice()), await openTab(newDevice())];
  keepSeat(tab.store, "room", "SECRET", true, 1);
  expect(await tab.export()).not.toContain("SECRET");
  await elsewhere.import(await tab.export(true));
  await elsewhere.store.load(seats);
  expect(allSeats(elsewhere.store)).toEqual([{ room: "room", token: "SECRET" }]);
});

test.each([
  [first.slice(0, 200), "not a whole file"],
  [first.replace('"version": 1', '"version": 3'), "newer release"],
  [first.replace('"moves": 231', '"moves": -1'), "damaged at results.0.unaided.moves."],
  [second.replace('"choices.v1"', '"solved.v1.2027-03-08"'), "damaged at table.solved.v1.2027-03-08.level."],
  [
    '{"format":"diplomat-solitaire","version":2,"collections":{"table.solved":{"2027-03-08":7}}}',
    "damaged at table.solved",
  ],
])("a bad import names the cause and changes nothing (%#)", async (text, cause) => {
  const tab = await openTab(newDevice());
  expect(await refusalOf(tab.import(text))).toMatch(cause);
  expect(await contents(tab)).toEqual({});
});

test("an import that does not fit lands not at all", async () => {
  const tab = await openTab(newDevice());
  refuseWrites(3);
  expect(await refusalOf(tab.import(first))).toMatch("full or blocked");
  expect(await contents(tab)).toEqual({});
});

test("a connection that the browser closes is opened again", async () => {
  const device = newDevice();
  const transactions = vi.spyOn(IDBDatabase.prototype, "transaction");
  const tab = await openTab(device);
  transactions.mock.contexts.at(-1).close();
  tab.tabletop.choices.choose({ name: "Ada" });
  await tab.store.refresh();
  await until(() => Object.keys(device.local).length === 0);
  expect([tab.store.failing.value, (await openTab(device)).tabletop.choices.value.name]).toEqual([false, "Ada"]);
});

test("a failure to save lasts until it is mended, and Export works meanwhile", async () => {
  const tab = await openTab(newDevice());
  await tab.import(first);
  const refusing = refuseWrites();
  tab.solitaire.dealer.openDeal("diplomat", "5");
  tab.solitaire.moves.draw();
  for (let tries = 0; tries < 2; tries++) {
    await tab.store.refresh();
    expect(tab.store.failing.value).toBe(true);
  }
  expect(Object.keys((await contents(tab))["solitaire.deals"])).toEqual(["diplomat.1", "diplomat.5"]);
  refusing.mockRestore();
  await tab.store.refresh();
  expect(tab.store.failing.value).toBe(false);
  tab.close();
});

test("an export from a database that cannot be read says that it is not whole", async () => {
  const tab = await openTab(newDevice());
  vi.spyOn(IDBDatabase.prototype, "transaction").mockImplementation(() => {
    throw new DOMException("gone", "UnknownError");
  });
  expect((await exportEverything(tab.store)).whole).toBe(false);
});

const odd = [
  null,
  true,
  -1,
  0,
  3,
  0.5,
  104,
  9e15,
  1e300,
  "",
  "d",
  "fha-1",
  "congress",
  "2026-02-31",
  "__proto__",
  "<b>",
  [],
  {},
  [""],
];

/** Replaces whatever a list of choices leads to. */
function spoil(node, [choice, ...deeper], value) {
  const key = Object.keys(node)[choice % Object.keys(node).length];
  if (deeper.length > 0 && node[key] && typeof node[key] === "object") spoil(node[key], deeper, value);
  else node[key] = structuredClone(value);
}

// FUZZ_RUNS=100000 npx vitest run backup runs it for longer.
test("a spoilt export is merged or refused with a cause, and what is merged can be listed", async () => {
  const source = await openTab(newDevice());
  for (const text of [first, second]) await source.import(text);
  const files = fc.constantFrom(first, second, await source.export());
  const spoilings = fc.array(
    fc.tuple(fc.array(fc.nat(50), { minLength: 1, maxLength: 8 }), fc.constantFrom(...odd, undefined)),
    {
      minLength: 1,
      maxLength: 3,
    },
  );
  const property = fc.asyncProperty(files, spoilings, async (text, spoilings) => {
    const [file, tab] = [JSON.parse(text), await openTab(newDevice())];
    for (const [path, value] of spoilings) spoil(file, path, value);
    await tab
      .import(JSON.stringify(file))
      .catch((error) => expect(wordsIn()(error.words)).toMatch(/^It (is|comes) .*\.$/));
    const { store, solitaire } = tab;
    for (const save of unfinishedGames(store)) solitaire.dealer.resume(save);
    expect(
      [resultsOf(store, "diplomat"), unfinishedLogs(store).map(hostedRow), [...solvedDates(store)]].flat(),
    ).not.toContain(undefined);
    tab.close();
  });
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 200) });
});

test("an export does not wait behind writes that never end", async () => {
  const tab = await openTab(newDevice());
  tab.store.database.merge = () => new Promise(() => {});
  tab.store.failing.value = true;
  tab.solitaire.dealer.openDeal("diplomat", "1");
  tab.solitaire.session.act("draw", (engine) => engine("play", "", ["d"], []));
  await Promise.resolve();
  const other = await openTab(newDevice());
  await other.import(await tab.export());
  expect(unfinishedGames(other.store).map(({ steps }) => steps)).toEqual([["d"]]);
});

test("a page that is frozen in mid-write lets the next one go on, with its move", async () => {
  const device = newDevice();
  const left = await openTab(device);
  left.solitaire.dealer.openDeal("diplomat", "1");
  await left.store.refresh();
  left.solitaire.session.act("draw", (engine) => engine("play", "", ["d"], []));
  left.store.suspendUntil(new Promise(() => {}));
  await Promise.resolve();
  expect(Object.keys(device.local)).toHaveLength(1);
  const next = await openTab(device);
  expect(unfinishedGames(next.store).map(({ steps }) => steps)).toEqual([["d"]]);
});
