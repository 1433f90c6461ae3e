import type { Page } from "../shared/page/page";
import { same } from "../shared/store/merges";
import { pairingPart, setPairingPart } from "../shared/store/pairing";
import { causeOf, type Message } from "../shared/words";
import { Sync } from "./sync";
import { overHttp } from "./vault";

/** Moves that come quickly go together, and another device still has them within five seconds. */
const restMs = 1500;
const longestBackoffMs = 15_000;
/** The server answers a waiting read well before this, so the line is dead. */
const longestWaitMs = 35_000;
/** Noting every success would write to the store all day. */
const noteEveryMs = 30_000;

function noteStatus({ store, clock }: Page, trouble?: Message): void {
  const status = pairingPart(store, "status");
  const isStale = !trouble && Math.abs(clock.now() - (status?.succeeded ?? 0)) > noteEveryMs;
  if (!pairingPart(store, "pairing") || (!isStale && same(trouble, status?.trouble))) return;
  setPairingPart(store, "status", { succeeded: trouble ? status?.succeeded : clock.now(), trouble });
}

const rest = (ms: number, signal?: AbortSignal) =>
  new Promise<void>((rested) => {
    setTimeout(rested, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", () => rested());
  });

/** Syncs for as long as the page is open. A hidden page sends what it has, and does not wait for news. */
export async function keepInStep(page: Page): Promise<never> {
  const { store, clock } = page;
  const sync = new Sync(store, overHttp());
  let woken = new AbortController();
  const wake = () => woken.abort();
  store.events.on(
    "made",
    (items) => items.some(({ collection, key }) => collection.reach === "devices" || key === "pairing") && wake(),
  );
  let putAway = new AbortController();
  document.addEventListener("visibilitychange", () => {
    wake();
    putAway.abort();
    putAway = new AbortController();
  });
  addEventListener("online", wake);

  for (let failures = 0, isCurrent = false; ; ) {
    woken = new AbortController();
    const [{ signal }, began] = [woken, clock.ticks()];
    const watchdog = setTimeout(wake, longestWaitMs);
    const waits: boolean = isCurrent && !document.hidden;
    try {
      await sync.round(waits ? signal : undefined);
      [failures, isCurrent] = [0, true];
      noteStatus(page);
    } catch (error) {
      isCurrent = false;
      // A wait that was cut short is no failure, and the next round tells whether the line works.
      if (!waits || !signal.aborted) {
        noteStatus(page, causeOf(error));
        await rest(Math.min(longestBackoffMs, 1000 * 2 ** failures++), signal);
      }
    }
    clearTimeout(watchdog);
    if (!pairingPart(store, "pairing") || (document.hidden && failures === 0)) await rest(2 ** 30, signal);
    // A page that is being put away may get no later chance to send.
    if (!document.hidden) await rest(restMs - (clock.ticks() - began), putAway.signal);
  }
}
