import { toast } from "../../shared/toast";
import { openRoom } from "../home/open";
import { linkedPack } from "../links";
import { browser } from "../net/browser";
import type { Replay } from "../protocol";
import { playedAgainst } from "../results";
import { choices } from "../stored";
import { errorText } from "../words";

/** That of the game's own bots if this browser played it, and otherwise the level last chosen. */
function level(): string {
  const against = playedAgainst(linkedPack());
  return !against || against === "mixed" || against === "friends" ? choices.value.level : against;
}

let opening = false;

/** Plays on from a step against bots. Nothing is counted, since the hands have been seen. */
export async function tryAgain(record: string, { names }: Replay, seat: number, step: number): Promise<void> {
  if (opening) return;
  opening = true;
  const { aids, pace } = choices.value;
  const order = {
    name: names[seat - 1] ?? "",
    bots: names.slice(1).map(level),
    settings: { aids, pace },
    practice: { record, seat, step },
  };
  await openRoom(browser, order, "push").catch((error) => toast(errorText(error), "error"));
  opening = false;
}
