import { signal } from "@preact/signals";
import { sitePath } from "./site";

/**
 * The site is kept for offline use a part at a time, so that one game costs nothing of the other.
 * The extras are the licences and the guides' script.
 */
export type Part = "devices" | "extras" | "solitaire" | "table";

/** Listens for the browser's offer to install the app, where it makes one. */
export function watchInstallOffer() {
  const offer = signal<(Event & { prompt?: () => void }) | null>(null);
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer.value = event;
  });
  function install(): void {
    offer.value?.prompt?.();
    offer.value = null;
  }
  return { offer, install };
}

/** Offline, the first release's worker would outrank the site's, and show its old page, which cannot see today's saves. */
async function retireFirstRelease(): Promise<void> {
  const scope = location.origin + sitePath("solitaire/");
  const old = await navigator.serviceWorker.getRegistration(scope);
  if (old?.scope === scope) await old.unregister();
}

async function keep(parts: Part[]): Promise<void> {
  // The worker asks which game this tab shows, when an alert is tapped.
  navigator.serviceWorker.onmessage = ({ ports }) => ports[0]?.postMessage(location.href);
  // Each language has a worker of its own, which keeps only that language's pages and words.
  const { language } = document.documentElement.dataset;
  const registration = await navigator.serviceWorker.register(
    sitePath(language === "en" ? "sw.js" : `sw-${language}.js`),
  );
  const ask = () => (registration.installing ?? registration.waiting ?? registration.active)?.postMessage(parts);
  // After an upgrade only the new worker can fetch the files, and it may not have been found yet.
  registration.addEventListener("updatefound", ask);
  ask();
  await retireFirstRelease();
  await registration.update();
}

/** Keeps the home page, the guides and these parts, once the page is open. An installed app keeps everything. */
export function keepForOffline(...parts: Part[]): void {
  const everything: Part[] = ["solitaire", "table", "extras", "devices"];
  // Browsers withhold service workers over plain HTTP and in some private windows. The games then need the network.
  const tryToKeep = (wanted: Part[]) => keep(wanted).catch(() => {});
  addEventListener("appinstalled", () => tryToKeep(everything));
  // Safari sends no such event, and shows only by the display mode that the app is installed.
  tryToKeep(matchMedia("(display-mode: standalone)").matches ? everything : parts);
}
