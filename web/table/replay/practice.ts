import { useRef } from "preact/hooks";
import { toast } from "../../shared/toast";
import { causeOf } from "../../shared/words";
import { linkedPack } from "../links";
import { type Replay, rivals } from "../protocol";
import { playHere } from "../session/open";
import { type Tabletop, useTabletop } from "../session/tabletop";
import { resultOfLink } from "../stored/results";

/** That of the game's own bots if the player was in it, and otherwise the level last chosen. */
async function levelOf({ store, choices }: Tabletop): Promise<string> {
  const against = (await resultOfLink(store, linkedPack()))?.tally.against;
  return !against || against === "mixed" || against === "friends" ? choices.value.level : against;
}

/** A record is anyone's text, so it may name a bot that there is not. */
const isLevel = (bot: string): boolean => Object.hasOwn(rivals, bot);

/** Plays on from a step against bots. Nothing is counted, since the hands have been seen. */
export function useTryAgain(record: string, { players, bots }: Replay): (seat: number, step: number) => Promise<void> {
  const tabletop = useTabletop();
  const opening = useRef(false);
  return async (seat, step) => {
    if (opening.current) return;
    opening.current = true;
    const { aids, pace } = tabletop.choices.value;
    const level = await levelOf(tabletop);
    const names = players.map(({ name }) => name);
    const order = {
      name: names[seat - 1] ?? "",
      bots: bots.filter((_, i) => i + 1 !== seat).map((bot) => (isLevel(bot) ? bot : level)),
      settings: { aids, pace },
      practice: { record, seat, step, names },
    };
    await playHere(tabletop, order).catch((error) => toast(causeOf(error), "error"));
    opening.current = false;
  };
}
