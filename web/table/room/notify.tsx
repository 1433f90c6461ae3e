import { Switch } from "../../shared/fields";
import { toast } from "../../shared/toast";
import { useTabletop } from "../session/tabletop";

const canNotify = isSecureContext && "Notification" in window && "serviceWorker" in navigator;
const canVibrate = "vibrate" in navigator;
const tag = "your-turn";

/** Tells a player who has asked for it that their turn has come. */
export async function callToTurn(): Promise<void> {
  if (canVibrate) navigator.vibrate([90, 60, 90]);
  if (!canNotify || Notification.permission !== "granted" || document.hasFocus()) return;
  // Phones show a notification only by way of the service worker.
  const worker = await navigator.serviceWorker.ready;
  await worker.showNotification("Your turn", { body: "Diplomat at the table", tag, data: location.href });
  const dismiss = async () => {
    for (const shown of await worker.getNotifications({ tag })) shown.close();
  };
  addEventListener("focus", dismiss, { once: true });
}

export function NotifySwitch() {
  const { choices } = useTabletop();
  async function change(wanted: boolean): Promise<void> {
    const refused = wanted && canNotify && (await Notification.requestPermission()) !== "granted";
    if (refused) toast("This browser blocks notifications from this site. Its settings can allow them.", "error");
    choices.choose({ notify: wanted && (!refused || canVibrate) });
  }
  if (!canNotify && !canVibrate) return null;
  return (
    <Switch
      label="Tell me when it is my turn"
      hint={canNotify ? "With a notification, or a buzz on a phone. Keep this page open." : "With a buzz, on a phone."}
      value={choices.value.notify}
      onChange={change}
    />
  );
}
