import { effect } from "@preact/signals";
import type { Page } from "../../shared/page/page";
import { Settings } from "../../shared/store/settings";
import { choicesGroup } from "../stored/choices";
import { server } from "./server";

/** Has the server's alerts follow a change of language, on whichever page it is made. Offline, the next page tries again. */
export function keepAlertsInLanguage({ store, clock, words }: Page): void {
  const choices = new Settings(choicesGroup, store, clock);
  async function tell(lang: string): Promise<void> {
    const subscription = await (await navigator.serviceWorker.ready).pushManager.getSubscription();
    if (!subscription) return;
    await server.call("alerts", { subscription: subscription.toJSON(), lang });
    choices.choose({ alertsIn: lang });
  }
  effect(() => {
    const { notify, alertsIn } = choices.value;
    if (notify && alertsIn !== words.language) tell(words.language).catch(() => {});
  });
}
