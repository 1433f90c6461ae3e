import { signal } from "@preact/signals";
import { sitePath } from "./site";

/** The site is kept for offline use a part at a time, so that one game costs nothing of the other. */
export type Part = "home" | "solitaire" | "table";

/** Listens for the browser's offer to install the app, where it makes one. */
export function watchInstallOffer() {
  const offer = signal<(Event & { prompt?: () => void }) | null>(null);
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer.value = event;
  });
  addEventListener("appinstalled", () => keepForOffline("solitaire", "table"));
  function install(): void {
    offer.value?.prompt?.();
    offer.value = null;
  }
  return { offer, install };
}

/** The first release had a service worker for the solitaire alone, which would outrank the site's. */
async function retireFirstRelease(): Promise<void> {
  const scope = location.origin + sitePath("solitaire/");
  const old = await navigator.serviceWorker.getRegistration(scope);
  if (old?.scope !== scope) return;
  await old.unregister();
  for (const name of await caches.keys()) if (name.startsWith(`diplomat ${scope} `)) await caches.delete(name);
}

async function keep(parts: Part[]): Promise<void> {
  const { installing, waiting, active } = await navigator.serviceWorker.register(sitePath("sw.js"));
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => parts.includes("solitaire") && retireFirstRelease();
  (installing ?? waiting ?? active)?.postMessage(parts, [port2]);
}

/** Keeps the home page and these parts. An installed app keeps everything, and Safari tells of installing only so. */
export function keepForOffline(...parts: Part[]): void {
  const installed = matchMedia("(display-mode: standalone)").matches;
  // Browsers withhold service workers over plain HTTP and in some private windows. The games then need the network.
  keep(installed ? ["solitaire", "table"] : parts).catch(() => {});
}
