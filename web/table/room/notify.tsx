import { Bell } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/Button";
import { Dialog } from "../../shared/Dialog";
import { Switch } from "../../shared/fields";
import { installsByHand } from "../../shared/lasting";
import { sitePath } from "../../shared/site";
import { toast } from "../../shared/toast";
import { type Label, msg, useWords, type Words } from "../../shared/words";
import { bold } from "../Frame";
import { roomPath } from "../links";
import type { Session } from "../session/session";
import { useTabletop } from "../session/tabletop";
import { canNotify, canPush, subscribeEverywhere } from "./push";

const canVibrate = () => "vibrate" in navigator;
const buzz = [90, 60, 90];

/** Calls a player whose page is open. The server calls one whose page is closed. */
export async function callTo(t: Words, room: string, title: Label): Promise<void> {
  if (canVibrate()) navigator.vibrate(buzz);
  if (!canNotify() || Notification.permission !== "granted" || document.hasFocus()) return;
  // Phones show a notification only by way of the service worker, and a hidden page can buzz only through one.
  const worker = await navigator.serviceWorker.ready;
  const options = {
    body: t("guides.table"),
    lang: t.language,
    tag: room,
    renotify: true,
    vibrate: buzz,
    data: location.origin + roomPath(room),
  };
  await worker.showNotification(t(title), options);
}

/** Takes away a room's notifications, once the player is looking at it. */
export async function dismissCalls(room: string): Promise<void> {
  if (!canNotify()) return;
  const worker = await navigator.serviceWorker.ready;
  for (const shown of await worker.getNotifications({ tag: room })) shown.close();
}

function promise(session: Session, wanted: boolean): Label {
  if (!canNotify() || (wanted && Notification.permission !== "granted")) return "notify.buzz";
  const pushed = wanted ? session.subscribed.value : canPush() && session.server.value?.pushKey;
  if (!pushed) return "notify.whileOpen";
  return session.state.value?.settings.slow ? "notify.pushedSlow" : "notify.pushed";
}

export function NotifySwitch({ session }: { session: Session }) {
  const t = useWords();
  const tabletop = useTabletop();
  const { choices } = tabletop;
  async function change(wanted: boolean): Promise<void> {
    const refused = wanted && canNotify() && (await Notification.requestPermission()) !== "granted";
    if (refused) toast(msg("notify.blocked"), "error");
    choices.choose({ notify: wanted && (!refused || canVibrate()) });
    const key = session.server.value?.pushKey;
    if (refused || !key || !canPush()) return;
    await subscribeEverywhere(tabletop, key, wanted).catch(() => toast(msg("notify.failed"), "error"));
  }
  // An iPhone or iPad gives alerts only to a site on its Home Screen.
  if (installsByHand()) {
    return (
      <p class="note">
        {t.rich("notify.install", { b: bold, link: (text) => <a href={sitePath("?devices")}>{text}</a> })}
      </p>
    );
  }
  if (!canNotify() && !canVibrate()) return <p class="note">{t("notify.none")}</p>;
  return (
    <Switch
      label={t("notify.switch")}
      hint={t(promise(session, choices.value.notify))}
      value={choices.value.notify}
      onChange={change}
    />
  );
}

/** A slow game is easily forgotten, so alerts are offered while the player waits. */
export function AlertOffer({ session }: { session: Session }) {
  const t = useWords();
  const { choices } = useTabletop();
  const [open, setOpen] = useState(false);
  return (
    <>
      {!choices.value.notify && (
        <Button icon={Bell} onClick={() => setOpen(true)}>
          {t("notify.offer")}
        </Button>
      )}
      {open && (
        <Dialog title={t("notify.title")} onClose={() => setOpen(false)}>
          <p>{t("notify.about")}</p>
          <NotifySwitch session={session} />
        </Dialog>
      )}
    </>
  );
}
