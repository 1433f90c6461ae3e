import { announce } from "../../shared/announce";
import { keyOf } from "../../shared/keys";
import { dismissAdvice } from "../coach/advice";
import { askHint, askOutlook, playShown } from "../coach/ask";
import { openDialog } from "../dialogs/route";
import { firstFoundation, isFoundation, isPile, type Slot, slots, waste } from "../engine/types";
import { draw, redo, undo } from "../game/actions";
import { current, session } from "../game/session";
import { choose, focusSlot, held, release, select } from "./hand";
import { slotLabel } from "./words";

function focused(): Slot | undefined {
  const slot = (document.activeElement as HTMLElement | null)?.dataset.slot;
  return slot === undefined ? undefined : Number(slot);
}

function chooseSlot(slot: Slot): void {
  focusSlot(slot);
  choose({ slot, count: 0 });
}

function sideways(by: number): void {
  const from = focused();
  focusSlot(from === undefined ? 0 : (from + by + slots.length) % slots.length);
}

/** With a pile's card in hand, up and down take more or less of its run. Otherwise they change rows. */
function vertically(by: number): void {
  const hand = held.value;
  const from = focused() ?? 0;
  if (hand?.slot === from && isPile(from)) {
    const count = Math.max(hand.count, 1) - by;
    if (count >= 1 && count <= (current().view.cards[from]?.length ?? 0)) select({ slot: from, count });
  } else if (isPile(from)) focusSlot(by < 0 ? from + firstFoundation : waste);
  else if (isFoundation(from)) focusSlot(by < 0 ? waste : from - firstFoundation);
  else focusSlot(by < 0 ? 0 : firstFoundation);
}

function readBoard(): void {
  const { view } = current();
  const told = slots.filter((slot) => !isFoundation(slot) || view.cards[slot]?.length);
  announce(`${told.map((slot) => slotLabel(view, slot)).join(". ")}.`);
}

function cancel(): void {
  if (held.value) announce("Put back.");
  else dismissAdvice();
  release();
}

/** Every key, as the help lists it. */
export const keys: { names: string[]; shown?: string[]; does: string; run: (key: string) => void }[] = [
  {
    names: [..."12345678"],
    shown: ["1", "…", "8"],
    does: "Pick up from a pile, or put down on it. Twice sends the card to its best place",
    run: (key) => chooseSlot(Number(key) - 1),
  },
  {
    names: ["w", "0"],
    does: "Pick up from the waste. Twice sends the card to its best place",
    run: () => chooseSlot(waste),
  },
  {
    names: ["f", "9"],
    does: "Put down on a foundation. With nothing in hand, go to the foundations",
    run: () => (held.value ? choose({ slot: firstFoundation, count: 0 }) : focusSlot(firstFoundation)),
  },
  { names: ["d"], does: "Draw, or redeal", run: draw },
  {
    names: ["arrowleft", "arrowright"],
    shown: ["←", "→"],
    does: "Go from place to place. Enter picks up and puts down",
    run: (key) => sideways(key === "arrowleft" ? -1 : 1),
  },
  {
    names: ["arrowup", "arrowdown"],
    shown: ["↑", "↓"],
    does: "Change rows, or take more or less of a run",
    run: (key) => vertically(key === "arrowup" ? -1 : 1),
  },
  { names: ["escape"], shown: ["Esc"], does: "Put the card back", run: cancel },
  { names: ["u", "z"], does: "Undo", run: undo },
  { names: ["y"], does: "Redo", run: redo },
  { names: ["h"], does: "Hint", run: askHint },
  { names: ["p"], does: "Take the step that a hint or a solution shows", run: playShown },
  { names: ["c"], does: "Can this still be won?", run: askOutlook },
  { names: ["l"], does: "Look through the waste", run: () => openDialog("waste") },
  { names: ["b"], does: "Read out the board, for a screen reader", run: readBoard },
  { names: ["n"], does: "New game", run: () => openDialog("new") },
  { names: ["m"], does: "Menu", run: () => openDialog("menu") },
  { names: ["?"], does: "This list", run: () => openDialog("keys") },
];

export function onKey(event: KeyboardEvent): void {
  if (!session.value || event.altKey || document.querySelector("dialog[open]")) return;
  let key = keyOf(event).toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z" && key !== "y") return;
    if (event.shiftKey) key = "y";
  }
  // Space draws, unless it would press a button.
  if (key === " " && document.activeElement === document.body) key = "d";
  const binding = keys.find(({ names }) => names.includes(key));
  if (!binding) return;
  event.preventDefault();
  binding.run(key);
}
