import { Bell } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/Button";
import { Dialog } from "../../shared/Dialog";
import { Switch } from "../../shared/fields";
import { installsByHand } from "../../shared/lasting";
import { sitePath } from "../../shared/site";
import { toast } from "../../shared/toast";
import { roomPath } from "../links";
import type { Session } from "../session/session";
import { useTabletop } from "../session/tabletop";
import { canNotify, canPush, subscribeEverywhere } from "./push";

const canVibrate = () => "vibrate" in navigator;
const buzz = [90, 60, 90];

/** Calls a player whose page is open. The server calls one whose page is closed. */
export async function callTo(room: string, title: string): Promise<void> {
  if (canVibrate()) navigator.vibrate(buzz);
  if (!canNotify() || Notification.permission !== "granted" || document.hasFocus()) return;
  // Phones show a notification only by way of the service worker, and a hidden page can buzz only through one.
  const worker = await navigator.serviceWorker.ready;
  const options = {
    body: "Diplomat at the table",
    tag: room,
    renotify: true,
    vibrate: buzz,
    data: location.origin + roomPath(room),
  };
  await worker.showNotification(title, options);
}

/** Takes away a room's notifications, once the player is looking at it. */
export async function dismissCalls(room: string): Promise<void> {
  if (!canNotify()) return;
  const worker = await navigator.serviceWorker.ready;
  for (const shown of await worker.getNotifications({ tag: room })) shown.close();
}

function promise(session: Session, wanted: boolean): string {
  if (!canNotify() || (wanted && Notification.permission !== "granted"))
    return "With a buzz, on a phone. Keep this page open.";
  const pushed = wanted ? session.subscribed.value : canPush() && session.server.value?.pushKey;
  if (!pushed) return "With a notification. Keep this page open.";
  return session.state.value?.settings.slow
    ? "With a notification, even when this page is closed. Also when your time is nearly up, and for the result."
    : "With a notification, even when this page is closed.";
}

export function NotifySwitch({ session }: { session: Session }) {
  const tabletop = useTabletop();
  const { choices } = tabletop;
  async function change(wanted: boolean): Promise<void> {
    const refused = wanted && canNotify() && (await Notification.requestPermission()) !== "granted";
    if (refused) toast("This browser blocks notifications from this site. Its settings can allow them.", "error");
    choices.choose({ notify: wanted && (!refused || canVibrate()) });
    const key = session.server.value?.pushKey;
    if (refused || !key || !canPush()) return;
    await subscribeEverywhere(tabletop, key, wanted).catch(() =>
      toast("This browser could not set up alerts for when the page is closed.", "error"),
    );
  }
  // An iPhone or iPad gives alerts only to a site on its Home Screen.
  if (installsByHand()) {
    return (
      <p class="note">
        <b>For alerts on an iPhone or iPad, install Diplomat first:</b> tap Share, then Add to Home Screen. The app
        starts with none of your games, so <a href={sitePath("?devices")}>pair it with this browser</a> to bring them.
      </p>
    );
  }
  if (!canNotify() && !canVibrate())
    return <p class="note">This browser gives no alerts here. The home page shows when it is your turn.</p>;
  return (
    <Switch
      label="Tell me when it is my turn"
      hint={promise(session, choices.value.notify)}
      value={choices.value.notify}
      onChange={change}
    />
  );
}

/** A slow game is easily forgotten, so alerts are offered while the player waits. */
export function AlertOffer({ session }: { session: Session }) {
  const { choices } = useTabletop();
  const [open, setOpen] = useState(false);
  return (
    <>
      {!choices.value.notify && (
        <Button icon={Bell} onClick={() => setOpen(true)}>
          Alert me
        </Button>
      )}
      {open && (
        <Dialog title="Alerts" onClose={() => setOpen(false)}>
          <p>You can close this page. The home page lists the games in which it is your turn.</p>
          <NotifySwitch session={session} />
        </Dialog>
      )}
    </>
  );
}
