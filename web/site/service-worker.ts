/** The site's service worker. Its two jobs are offline play and alerts. */
import { openAlert, showAlert } from "./worker/alerts";
import { answer, dropEarlierReleases, keep, keepWhatWasKept } from "./worker/offline-cache";
import { worker } from "./worker/scope";

// A new release takes over as soon as it is whole. Pages that are open keep their own release's files.
worker.addEventListener("install", (event) => event.waitUntil(keepWhatWasKept().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(keep(event.data)));
worker.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.waitUntil(dropEarlierReleases());
  const response = answer(event.request);
  if (response) event.respondWith(response);
});
worker.addEventListener("push", (event) => event.waitUntil(showAlert(event.data.json())));
worker.addEventListener("notificationclick", (event) => event.waitUntil(openAlert(event.notification)));
