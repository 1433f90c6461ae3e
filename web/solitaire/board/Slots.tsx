import { Eye, RotateCcw } from "lucide-preact";
import { useState } from "preact/hooks";
import { classes } from "../../shared/Button";
import { CardBack, SuitIcon } from "../../shared/cards/Card";
import { msg, useWords } from "../../shared/words";
import { isFoundation, isPile, type Slot, slots, stock, type View, waste } from "../engine/types";
import { type Box, gripBox, lookBox, topBox } from "./geometry";
import type { Measured } from "./props";
import { canRedeal, foundationSuit, slotLabel } from "./words";

export function boxStyle({ x, y, width, height }: Box) {
  return { left: `${Math.round(x)}px`, top: `${Math.round(y)}px`, width: `${width}px`, height: `${height}px` };
}

function Stock({ view }: { view?: View }) {
  if (view?.stock === 0) return canRedeal(view) ? <RotateCcw /> : null;
  return <CardBack class={view && view.stock < 3 ? undefined : "deck"} />;
}

/** The marks on the felt, under the cards. */
export function Places({ geometry, view, celebrating }: Measured) {
  return (
    <div class={classes("places", celebrating && "fading")} aria-hidden="true">
      {slots.map((slot) => (
        <div key={slot} class="place" style={boxStyle(topBox(geometry, slot, 0))}>
          {isFoundation(slot) && <SuitIcon suit={foundationSuit(slot)} />}
          {slot === stock && <Stock view={view} />}
        </div>
      ))}
    </div>
  );
}

function SlotButton({ slot, view, geometry, hand, pointer: shown }: Measured & { slot: Slot; view: View }) {
  const t = useWords();
  const { held, aimedAt } = hand;
  const label = slotLabel(view, slot);
  const target = held.value?.targets.includes(slot);
  return (
    <button
      type="button"
      class={classes(
        "slot",
        target && "target",
        target && aimedAt.value === slot && "aimed",
        (shown?.to === stock ? stock : shown?.from) === slot && "hinted",
        shown?.to === slot && shown.count > 0 && "hinted-target",
      )}
      data-slot={slot}
      style={boxStyle(gripBox(geometry, slot, view.cards[slot]?.length ?? 0, shown?.from === slot ? shown.count : 1))}
      aria-label={t(target ? msg("solBoard.takes", { label }) : label)}
      aria-pressed={held.value?.slot === slot ? true : undefined}
      onClick={() => hand.choose({ slot, count: 0 })}
    >
      {isPile(slot) && <span class="slot-key" data-text={slot + 1} />}
      {slot === stock && view.stock > 0 && <span class="stock-count" data-text={view.stock} />}
      {slot === stock && view.redealsLeft > 0 && (
        <span class="redeal-count" data-text={t("solBoard.redeals", { count: view.redealsLeft })} />
      )}
    </button>
  );
}

/** A button over each slot's top card, for the keyboard and screen readers, and to light it up. */
export function Slots(board: Measured) {
  const t = useWords();
  const { view, geometry } = board;
  const [byKeyboard, setByKeyboard] = useState(false);
  if (!view) return null;
  const inWaste = view.cards[waste]?.length ?? 0;
  return (
    <div
      class={classes("slots", view.status === "won" && "over", byKeyboard && "keyboard")}
      onFocusIn={({ target }) => setByKeyboard((target as Element).matches(":focus-visible"))}
      onFocusOut={() => setByKeyboard(false)}
    >
      {/* Some screen readers press a button as a finger would, and cannot drag. */}
      {board.tap === "moves" && (
        <button type="button" class="button primary reader-tip" onClick={board.onSelectByTapping}>
          {t("solBoard.readerTip")}
        </button>
      )}
      {slots.map((slot) => (
        <SlotButton key={slot} {...board} slot={slot} view={view} />
      ))}
      {inWaste > 1 && (
        <button
          type="button"
          class="look"
          style={boxStyle(lookBox(geometry, inWaste))}
          aria-label={t("solBoard.look", { count: inWaste })}
          onClick={board.onLookAtWaste}
        >
          <Eye size={18} aria-hidden="true" />
          {inWaste}
        </button>
      )}
    </div>
  );
}
