import { suits } from "../../shared/cards/names";
import { cardName, eachOf, type Message, msg, suitName } from "../../shared/words";
import { firstFoundation, isFoundation, isPile, type Slot, stock, type View, waste } from "../engine/types";

export const foundationSuit = (slot: Slot) => suits[Math.floor((slot - firstFoundation) / 2)] ?? "";

export function slotName(slot: Slot): Message {
  if (isPile(slot)) return msg("solBoard.pile", { n: slot + 1 });
  if (isFoundation(slot))
    return msg("solBoard.foundation", { suit: suitName(foundationSuit(slot)), n: (slot % 2) + 1 });
  return msg(slot === waste ? "solBoard.waste" : "solBoard.stock");
}

export const canRedeal = (view: View) => view.stock === 0 && view.redealsLeft > 0 && view.cards[waste]?.length !== 0;

/** What a screen reader says of a slot. A pile is read from its top card down. */
export function slotLabel(view: View, at: Slot): Message {
  if (at === stock) {
    const action = view.stock > 0 ? "draw" : canRedeal(view) ? "redeal" : "none";
    return msg("solBoard.stockLabel", { count: view.stock, redeals: view.redealsLeft, action });
  }
  const slot = slotName(at);
  const [top, ...under] = (view.cards[at] ?? []).map(cardName).reverse();
  if (!top) return msg("solBoard.emptyLabel", { slot });
  if (under.length === 0 || isFoundation(at)) return msg("solBoard.topLabel", { slot, top });
  if (isPile(at)) return msg("solBoard.pileLabel", { slot, top, under: eachOf(under) });
  return msg("solBoard.wasteLabel", { top, count: under.length });
}
