import { computed, effect } from "@preact/signals";
import type { Session } from "../session/session";
import type { Tabletop } from "../session/tabletop";
import { allSeats, seats } from "../stored/seats";

export const canNotify = () => isSecureContext && "Notification" in window && "serviceWorker" in navigator;

export const canPush = () => canNotify() && "PushManager" in window;

async function subscription(key: string): Promise<PushSubscriptionJSON> {
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const made = await pushManager.subscribe(options).catch(async (error) => {
    // The browser holds one for another key, as when the server has a new database.
    if (error.name !== "InvalidStateError") throw error;
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  });
  return made.toJSON();
}

/** Has the server alert this browser about the seat, for as long as the player wants that. It returns a function that stops following. */
export function keepSubscribed({ choices, server, words }: Tabletop, session: Session): () => void {
  let asked = false;
  return effect(() => {
    const key = session.server.value?.pushKey;
    const wanted = Boolean(choices.value.notify && session.state.value?.you && session.connection.live.value);
    if (!choices.value.notify) session.subscribed.value = false;
    if (!wanted) asked = false;
    if (!wanted || asked || session.subscribed.peek() || !key || !canPush() || Notification.permission !== "granted")
      return;
    asked = true;
    const { room, token } = session;
    subscription(key)
      .then((subscription) => server.call("alerts", { room, token, subscription, lang: words.language }))
      .then(
        () => {
          session.subscribed.value = choices.value.notify;
        },
        // The switch goes on saying that the page must stay open.
        () => {},
      );
  });
}

/** Turns alerts on or off for the player's other seats too. One that the server has forgotten is no matter. */
export async function subscribeEverywhere({ server, store, words }: Tabletop, key: string, on: boolean): Promise<void> {
  const { pushManager } = await navigator.serviceWorker.ready;
  const held = on ? null : await pushManager.getSubscription();
  const ours = on ? await subscription(key) : held?.toJSON();
  await Promise.all([held?.unsubscribe(), store.load(seats)]);
  for (const ticket of ours ? allSeats(store) : []) {
    await server
      .call("alerts", { ...ticket, subscription: ours ?? {}, lang: words.language, off: !on })
      .catch(() => {});
  }
}

const forgottenMs = 10 * 60_000;

/**
 * The server alerts only those who are away, so a hidden page leaves a slow room: at once if this browser is to be
 * alerted, and otherwise when it seems forgotten, so that it silences no other device. One that can notify only while
 * it is connected stays. It returns a function that stops.
 */
export function leaveWhileHidden({ choices }: Tabletop, session: Session): () => void {
  const slow = computed(() => session.state.value?.settings.slow && !session.connection.host.local);
  return effect(() => {
    const subscribed = session.subscribed.value;
    if (!slow.value || (choices.value.notify && !subscribed)) return;
    let timer = 0;
    function follow(): void {
      clearTimeout(timer);
      if (document.hidden) timer = setTimeout(() => session.connection.hangUp(), subscribed ? 0 : forgottenMs);
    }
    follow();
    document.addEventListener("visibilitychange", follow);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", follow);
    };
  });
}
