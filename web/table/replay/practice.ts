import { useRef } from "preact/hooks";
import { toast } from "../../shared/toast";
import { linkedPack } from "../links";
import type { Replay } from "../protocol";
import { playHere } from "../session/open";
import { type Tabletop, useTabletop } from "../session/tabletop";
import { resultOfLink } from "../stored/results";
import { errorText } from "../words";

/** That of the game's own bots if the player was in it, and otherwise the level last chosen. */
async function levelOf({ store, choices }: Tabletop): Promise<string> {
  const against = (await resultOfLink(store, linkedPack()))?.tally.against;
  return !against || against === "mixed" || against === "friends" ? choices.value.level : against;
}

/** Plays on from a step against bots. Nothing is counted, since the hands have been seen. */
export function useTryAgain(record: string, { names }: Replay): (seat: number, step: number) => Promise<void> {
  const tabletop = useTabletop();
  const opening = useRef(false);
  return async (seat, step) => {
    if (opening.current) return;
    opening.current = true;
    const { aids, pace } = tabletop.choices.value;
    const order = {
      name: names[seat - 1] ?? "",
      bots: Array(names.length - 1).fill(await levelOf(tabletop)),
      settings: { aids, pace },
      practice: { record, seat, step, names },
    };
    await playHere(tabletop, order).catch((error) => toast(errorText(error), "error"));
    opening.current = false;
  };
}
