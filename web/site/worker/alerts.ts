import { type Alert, after, openTabs, scope, type Tab, worker } from "./scope";

/** Firefox lets a worker raise a window for only a second after a tap. */
const answerWithin = 400;

export function showAlert({ room, lang, title, body }: Alert): Promise<void> {
  // A room's later alert replaces its earlier one, and `renotify` makes it sound again.
  const options = {
    body,
    lang,
    tag: room,
    renotify: true,
    vibrate: [90, 60, 90],
    icon: `${scope}icon-192.png`,
    data: `${scope}table/?room=${room}`,
  };
  return worker.registration.showNotification(title, options);
}

/** A tab's address changes as it goes from the start screen to a room, so it is asked. A frozen one cannot answer. */
function addressOf(tab: Tab): Promise<string> {
  const { port1, port2 } = new MessageChannel();
  const answered = new Promise<string>((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
  tab.postMessage("address", [port2]);
  return Promise.race([answered, after(answerWithin, tab.url)]);
}

const gameAt = (address: string): string => new URL(address).searchParams.get("room")?.toLowerCase() ?? address;

/** Raises the tab that shows the game whose address is the notification's data, or opens one. */
export async function openAlert(notification: Notification): Promise<unknown> {
  notification.close();
  const tabs = await openTabs();
  const games = (await Promise.all(tabs.map(addressOf))).map(gameAt);
  const tab = tabs[games.indexOf(gameAt(notification.data))];
  return tab ? tab.focus() : worker.clients.openWindow(notification.data);
}
