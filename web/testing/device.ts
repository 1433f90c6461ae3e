import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { signal } from "@preact/signals";
import { holdings } from "../app/holdings";
import { openPageOn } from "../shared/page/page";
import { exportEverything, importItems, readExport } from "../shared/store/backup";
import { Settings } from "../shared/store/settings";
import { localDate } from "../shared/time";
import { Solitaire } from "../solitaire/play/solitaire";
import { deals } from "../solitaire/stored/deals";
import { choicesGroup } from "../table/stored/choices";
import { borrowSolitaireEngine, returnSolitaireEngine, searcher, tableBrowser } from "./engines";
import { compiledIn } from "./words";

export const sample = (path) => readFileSync(new URL(`../../e2e/${path}`, import.meta.url), "utf8");

/** As localStorage does, it has its items as its own keys. */
const storageMethods = {
  getItem(key) {
    return this[key] ?? null;
  },
  setItem(key, text) {
    this[key] = text;
  },
  removeItem(key) {
    delete this[key];
  },
};

/** A clock that moves a second each time that it is read. It starts on a Monday, whose puzzle is the gentlest. */
export function testClock(start = new Date(2027, 2, 8, 12).getTime()) {
  let now = start;
  const today = signal(localDate(new Date(now)));
  const read = () => {
    now += 1000;
    return now;
  };
  function skipDay() {
    now += 24 * 3_600_000;
    today.value = localDate(new Date(now));
  }
  return { now: read, ticks: read, today, skipDay };
}

const tongues = { wanted: ["en-GB"], load: async (language) => compiledIn(language) };

let devices = 0;

/** One browser, with nothing in it but these keys of localStorage. */
export function newDevice(stored = {}, clock = testClock()) {
  const local = Object.create(storageMethods);
  for (const [key, value] of Object.entries(stored)) local[key] = JSON.stringify(value);
  return { database: `device ${++devices}`, local, storage: () => local, tongues, clock };
}

export const openPage = (device) => openPageOn(device, holdings);

/** A new deal is one of a few, so that games meet and their solutions are found once. */
const fewDeals = { ask: async (_find, _game, _difficulty, seed) => String(5 + (seed % 3)), cancel() {} };

/** The real coach takes a second over a deal, which only a few tests need. */
const evenTargets = { ask: async (target) => (target === "coach" ? 290 : 240), cancel() {} };

/** A tab with both games in it, and nothing drawn. */
export async function openTab(device, server = undefined) {
  const [page, engine] = [await openPage(device), await borrowSolitaireEngine()];
  await page.store.load(deals);
  const solitaire = new Solitaire(page, engine, {
    coach: searcher,
    solver: searcher,
    deal: fewDeals,
    targets: evenTargets,
  });
  const choices = new Settings(choicesGroup, page.store, page.clock);
  return {
    ...page,
    solitaire,
    tabletop: { ...page, choices, browser: tableBrowser(), server, goTo() {} },
    export: async (withSeats = false) => (await exportEverything(page.store, withSeats)).text,
    import: async (text) => (await importItems(page.store, readExport(text, holdings))).map((news) => page.words(news)),
    /** At once: whatever the database has not been given is lost. */
    close() {
      solitaire.session.close();
      page.store.close();
      returnSolitaireEngine(engine);
    },
  };
}

/** Waits for something that the engine or the store is about to do. */
export async function until(holds) {
  const started = performance.now();
  while (!holds()) {
    if (performance.now() - started > 60_000) throw new Error(`it never came true: ${holds}`);
    await new Promise((later) => setTimeout(later));
  }
}

/** Waits until a visit's host wants something of its player. */
export const atRest = ({ session }) =>
  until(() => {
    const state = session.state.value;
    return session.connection.live.value && (state.phase !== "playing" || state.game.position.turn === state.you);
  });

export const quickGame = {
  name: "Ada",
  bots: ["easy", "easy"],
  settings: { ranks: "faces", pace: "instant" },
  start: true,
};

export const roomOf = (path) => new URL(path, "http://site.example").searchParams.values().next().value;
