import { announce } from "../../shared/announce";
import { keyOf } from "../../shared/keys";
import { type Message, msg, sentences } from "../../shared/words";
import { focusSlot, type Hand } from "../board/hand";
import { slotLabel } from "../board/words";
import { firstFoundation, isFoundation, isPile, type Slot, slots, waste } from "../engine/types";
import type { Solitaire } from "./solitaire";

/** What the keys work on. */
interface Controls {
  solitaire: Solitaire;
  hand: Hand;
}

function focused(): Slot | undefined {
  const slot = (document.activeElement as HTMLElement | null)?.dataset.slot;
  return slot === undefined ? undefined : Number(slot);
}

function chooseSlot(hand: Hand, slot: Slot): void {
  focusSlot(slot);
  hand.choose({ slot, count: 0 });
}

function sideways(by: number): void {
  const from = focused();
  focusSlot(from === undefined ? 0 : (from + by + slots.length) % slots.length);
}

/** With a pile's card in hand, up and down take more or less of its run. Otherwise they change rows. */
function vertically({ solitaire, hand }: Controls, by: number): void {
  const held = hand.held.value;
  const from = focused() ?? 0;
  if (held?.slot === from && isPile(from)) {
    const count = Math.max(held.count, 1) - by;
    if (count >= 1 && count <= (solitaire.session.current.view.cards[from]?.length ?? 0))
      hand.select({ slot: from, count });
  } else if (isPile(from)) focusSlot(by < 0 ? from + firstFoundation : waste);
  else if (isFoundation(from)) focusSlot(by < 0 ? waste : from - firstFoundation);
  else focusSlot(by < 0 ? 0 : firstFoundation);
}

function readBoard({ solitaire }: Controls): void {
  const { view } = solitaire.session.current;
  const told = slots.filter((slot) => !isFoundation(slot) || view.cards[slot]?.length);
  announce(solitaire.words(sentences(told.map((slot) => msg("solBoard.readOut", { label: slotLabel(view, slot) })))));
}

function cancel({ solitaire, hand }: Controls): void {
  if (hand.held.value) announce(solitaire.words("solBoard.putBack"));
  else if (solitaire.adviser.advice.peek()) solitaire.adviser.dismiss();
  else solitaire.sought.value = undefined;
  hand.release();
}

interface Binding {
  names: string[];
  shown?: (string | Message)[];
  does: Message;
  run(controls: Controls, key: string): void;
}

/** Every key, as the help lists it. */
export const keys: Binding[] = [
  {
    names: [..."12345678"],
    shown: ["1", "…", "8"],
    does: msg("solKeys.pile"),
    run: ({ hand }, key) => chooseSlot(hand, Number(key) - 1),
  },
  {
    names: ["w", "0"],
    does: msg("solKeys.waste"),
    run: ({ hand }) => chooseSlot(hand, waste),
  },
  {
    names: ["f", "9"],
    does: msg("solKeys.foundation"),
    run: ({ hand }) =>
      hand.held.value ? hand.choose({ slot: firstFoundation, count: 0 }) : focusSlot(firstFoundation),
  },
  { names: ["d"], does: msg("solKeys.draw"), run: ({ solitaire }) => solitaire.moves.draw() },
  {
    names: ["arrowleft", "arrowright"],
    shown: ["←", "→"],
    does: msg("solKeys.sideways"),
    run: (_, key) => sideways(key === "arrowleft" ? -1 : 1),
  },
  {
    names: ["arrowup", "arrowdown"],
    shown: ["↑", "↓"],
    does: msg("solKeys.vertically"),
    run: (controls, key) => vertically(controls, key === "arrowup" ? -1 : 1),
  },
  { names: ["escape"], shown: [msg("solKeys.escape")], does: msg("solKeys.cancel"), run: cancel },
  { names: ["u", "z"], does: msg("solBoard.undo"), run: ({ solitaire }) => solitaire.moves.undo() },
  { names: ["y"], does: msg("solBoard.redo"), run: ({ solitaire }) => solitaire.moves.redo() },
  { names: ["h"], does: msg("solBoard.hint"), run: ({ solitaire }) => solitaire.help.hint() },
  {
    names: ["p"],
    does: msg("solKeys.step"),
    run: ({ solitaire }) => solitaire.moves.playShown(),
  },
  { names: ["c"], does: msg("solKeys.outlook"), run: ({ solitaire }) => solitaire.help.outlook() },
  { names: ["l"], does: msg("solKeys.look"), run: ({ solitaire }) => solitaire.openDialog("waste") },
  { names: ["/"], does: msg("solBoard.findCard"), run: ({ solitaire }) => solitaire.openDialog("find") },
  { names: ["s"], does: msg("solBoard.pause"), run: ({ solitaire }) => solitaire.openDialog("paused") },
  { names: ["b"], does: msg("solKeys.read"), run: readBoard },
  { names: ["n"], does: msg("solMenu.newGame"), run: ({ solitaire }) => solitaire.openDialog("new") },
  { names: ["m"], does: msg("solBoard.menu"), run: ({ solitaire }) => solitaire.openDialog("menu") },
  { names: ["?"], does: msg("solKeys.list"), run: ({ solitaire }) => solitaire.openDialog("keys") },
];

export function onKey(controls: Controls, event: KeyboardEvent): void {
  if (!(event.target instanceof HTMLInputElement)) controls.solitaire.hasKeyboard.value = true;
  if (!controls.solitaire.session.open.value || event.altKey || document.querySelector("dialog[open]")) return;
  let key = keyOf(event).toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z" && key !== "y") return;
    if (event.shiftKey) key = "y";
  }
  // Space draws, unless it would press a button.
  if (key === " " && !document.activeElement?.matches("button, a")) key = "d";
  const binding = keys.find(({ names }) => names.includes(key));
  if (!binding) return;
  event.preventDefault();
  binding.run(controls, key);
}
