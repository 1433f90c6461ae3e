import { effect } from "@preact/signals";
import { type Clock, deviceClock } from "../clock";
import { requiredContext } from "../context";
import { keepForOffline } from "../offline";
import { Database } from "../store/database";
import { type Holdings, readEarlierStorage } from "../store/holdings";
import type { LocalStorage } from "../store/journal";
import { pairingState } from "../store/pairing";
import { playerSettings, Settings, screenSettings } from "../store/settings";
import { Store } from "../store/store";
import { browserTongues, type Speech, startSpeaking, type Tongues } from "./language";
import { applyPreferences, type Preferences, preferencesGroup } from "./preferences";

/** What every page is given. */
export interface Page extends Speech {
  store: Store;
  clock: Clock;
  holdings: Holdings[];
  preferences: Settings<Preferences>;
}

export const [PageContext, usePage] = requiredContext<Page>();

/** The parts of a browser that a page stores in, speaks by and tells the time by. */
export interface Device {
  database: string;
  storage: LocalStorage;
  tongues: Tongues;
  clock: Clock;
}

/** Opens the store, with the settings loaded and whatever earlier releases left merged in. */
export async function openPageOn({ database, storage, tongues, clock }: Device, holdings: Holdings[]): Promise<Page> {
  const collections = holdings.flatMap((game) => game.collections);
  const store = new Store(collections, new Database(database), storage);
  const loading = store.load(playerSettings, screenSettings, pairingState);
  void store.adopt(await readEarlierStorage(storage, holdings, clock.now()));
  await loading;
  const preferences = new Settings(preferencesGroup, store, clock);
  return { store, clock, holdings, preferences, ...(await startSpeaking(tongues, preferences)) };
}

function tellOtherTabs(store: Store): void {
  try {
    const otherTabs = new BroadcastChannel("diplomat");
    otherTabs.onmessage = () => store.refresh();
    store.events.on("saved", () => otherTabs.postMessage(null));
  } catch {
    // Firefox has no channels where cookies are blocked, and then nothing is stored either.
  }
}

/** Opens the store of this browser, and keeps it in step with the other tabs. */
export async function openPage(holdings: Holdings[]): Promise<Page> {
  const device = { database: "diplomat", storage: () => localStorage, tongues: browserTongues(), clock: deviceClock() };
  const page = await openPageOn(device, holdings);
  tellOtherTabs(page.store);
  // WebKit freezes a page that is left, and its open transaction would then block the next page for good.
  addEventListener("pagehide", ({ persisted }) => {
    if (persisted) page.store.suspendUntil(new Promise((shown) => addEventListener("pageshow", shown, { once: true })));
  });
  // A hidden page may have been frozen, and have missed what other tabs did.
  document.addEventListener("visibilitychange", async () => {
    if (!document.hidden) await page.store.adopt(await readEarlierStorage(device.storage, holdings, page.clock.now()));
  });
  applyPreferences(page.preferences);
  effect(() => {
    const root = document.documentElement;
    const before = root.dataset.language;
    root.dataset.language = page.words.language;
    if (before && before !== page.words.language) keepForOffline();
  });
  return page;
}
