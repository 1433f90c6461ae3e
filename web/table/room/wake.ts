import { computed, effect } from "@preact/signals";
import type { Session } from "../session/session";

/** Keeps the screen on until a live game ends, since a phone that sleeps loses its seat to a bot. It returns a function that stops. */
export function stayAwake(session: Session): () => void {
  const needed = computed(() => {
    const state = session.state.value;
    const playing = state && (state.you > 0 || state.oneDevice) && state.phase !== "over" && !state.settings.slow;
    return Boolean(playing && !session.connection.ended.value);
  });
  return effect(() => {
    if (!needed.value || !("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // The browser lets go whenever the page is hidden, and may refuse, as on a low battery.
    const hold = () => {
      if (!document.hidden) lock = navigator.wakeLock.request("screen").catch(() => undefined);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      void lock?.then((held) => held?.release());
    };
  });
}
