import { effect } from "@preact/signals";
import * as v from "valibot";
import { pageAddress } from "../game/links";
import type { Session } from "../game/session";
import { type Save, saveSchema } from "../stored/saves";

/** Browsers limit how often a page may rewrite its history. */
const restMs = 400;

/** The game that this tab had before it was reloaded. */
export function rememberedInTab(): Save | undefined {
  const { success, output } = v.safeParse(saveSchema, history.state?.save);
  return success ? output : undefined;
}

/**
 * The tab remembers its own game, even one that is only being looked at. Its address names only the kind, so that a
 * bookmark does not go stale.
 */
export function rememberInTab(session: Session): void {
  function remember(): void {
    const save = session.open.peek()?.save;
    if (save) history.replaceState({ ...history.state, save }, "", pageAddress({ game: save.game }));
  }
  effect(() => {
    const save = session.open.value?.save;
    if (save?.id !== history.state?.save?.id) remember();
    const timer = setTimeout(remember, restMs);
    return () => clearTimeout(timer);
  });
  addEventListener("beforeunload", remember);
  // A link that differs only after the # names another position.
  addEventListener("popstate", () => (location.hash ? location.reload() : remember()));
}
