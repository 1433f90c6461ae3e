import { effect } from "@preact/signals";
import { keepForOffline } from "../shared/offline";
import { openPage, type Page } from "../shared/page/page";
import { pairingObstacle, pairingPart, setPairingPart } from "../shared/store/pairing";
import { msg } from "../shared/words";
import { keepAlertsInLanguage } from "../table/net/alerts";
import { holdings } from "./holdings";

/** A browser that is not paired loads none of the code that syncs, and sends nothing. */
function syncOncePaired(page: Page): void {
  let isStarted = false;
  async function start(): Promise<void> {
    if (!pairingPart(page.store, "pairing") || pairingObstacle() || isStarted) return;
    isStarted = true;
    // So that a page which is opened offline can catch up later.
    keepForOffline("devices");
    try {
      void (await import("../devices/background")).keepInStep(page);
    } catch {
      // A browser never fetches a module again once that has failed.
      const trouble = msg("sync.openedOffline");
      setPairingPart(page.store, "status", { ...pairingPart(page.store, "status"), trouble });
    }
  }
  effect(() => void start());
}

/** Every page can export, import and carry everything, so each opens the store with both games' collections. */
export async function openSite(): Promise<Page> {
  const page = await openPage(holdings);
  syncOncePaired(page);
  keepAlertsInLanguage(page);
  return page;
}
