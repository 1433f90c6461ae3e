import { signal } from "@preact/signals";

/** The browser's offer to install the game, where it makes one. */
export const installOffer = signal<(Event & { prompt?: () => void }) | null>(null);

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installOffer.value = event;
});

export function install(): void {
  installOffer.value?.prompt?.();
  installOffer.value = null;
}

/** Browsers withhold service workers over plain HTTP and in some private windows. The game then just needs the network. */
export function keepForOffline(): void {
  try {
    navigator.serviceWorker.register("sw.js").catch(() => {});
  } catch {
    // There is no service worker here.
  }
}
