import { computed, effect, signal } from "@preact/signals";
import { toast } from "../../shared/toast";
import { parSearcher, reasonOf } from "../engine/searcher";
import { allCards } from "../engine/types";
import { amend, session } from "../game/session";

/** The layout whose par is being worked out. */
const sought = signal("");

export const seekingPar = computed(() => sought.value !== "" && sought.value === session.value?.save.layout);

/** Works out the open deal's par, and keeps it with the game. */
export async function seekPar(): Promise<void> {
  const save = session.peek()?.save;
  if (!save || save.par !== undefined || seekingPar.peek()) return;
  parSearcher.cancel();
  sought.value = save.layout;
  try {
    const par = await parSearcher.ask("par", save.layout);
    if (seekingPar.peek()) amend({ par });
  } catch (error) {
    toast(`Par is not known. ${reasonOf(error)}`, "error");
  }
  sought.value = "";
}

/** The search takes seconds of a phone's battery, so it waits for a game that looks like being won. */
export function seekParBeforeAWin(): void {
  const halfway = computed(() => (session.value?.view.home ?? 0) >= allCards / 2 && session.value?.save.id);
  effect(() => {
    if (halfway.value) queueMicrotask(seekPar);
  });
}
