import { cardName, suitName, suits } from "../../shared/cards/names";
import { firstFoundation, isFoundation, isPile, type Slot, stock, type View, waste } from "../engine/types";
import { capitalised, plural } from "../words";

export const foundationSuit = (slot: Slot) => suits[Math.floor((slot - firstFoundation) / 2)] ?? "";

export function slotName(slot: Slot): string {
  if (isPile(slot)) return `pile ${slot + 1}`;
  if (isFoundation(slot)) return `${suitName(foundationSuit(slot))} foundation ${(slot % 2) + 1}`;
  return slot === waste ? "waste" : "stock";
}

export const canRedeal = (view: View) => view.stock === 0 && view.redealsLeft > 0 && view.cards[waste]?.length !== 0;

/** What a screen reader says of a slot. A pile is read from its top card down. */
export function slotLabel(view: View, slot: Slot): string {
  const name = capitalised(slotName(slot));
  if (slot === stock) {
    const redeals = view.redealsLeft > 0 ? `, ${plural(view.redealsLeft, "redeal")} left` : "";
    const action = view.stock > 0 ? ". Draw" : canRedeal(view) ? ". Redeal" : "";
    return `${name}: ${plural(view.stock, "card")}${redeals}${action}`;
  }
  const [top, ...under] = (view.cards[slot] ?? []).map(cardName).reverse();
  if (!top) return `${name}: empty`;
  if (under.length === 0 || isFoundation(slot)) return `${name}: ${top}`;
  return `${name}: ${top}, on ${isPile(slot) ? under.join(", ") : plural(under.length, "more card")}`;
}
