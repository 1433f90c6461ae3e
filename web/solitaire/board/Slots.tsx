import { Eye, RotateCcw } from "lucide-preact";
import { useState } from "preact/hooks";
import { classes } from "../../shared/Button";
import { CardBack, SuitIcon } from "../../shared/cards/Card";
import { toast } from "../../shared/toast";
import { pointer } from "../coach/advice";
import { openDialog } from "../dialogs/route";
import { isFoundation, isPile, type Slot, slots, stock, type View, waste } from "../engine/types";
import { plural } from "../game/format";
import { session } from "../game/session";
import { setSettings, settings } from "../game/settings";
import { type Box, type Geometry, gripBox, lookBox, topBox } from "./geometry";
import { choose, focusSlot, held } from "./hand";
import { celebrating } from "./Pieces";
import { aimedAt, endsAPress } from "./pointer";
import { canRedeal, foundationSuit, slotLabel } from "./words";

export function boxStyle({ x, y, width, height }: Box) {
  return { left: `${Math.round(x)}px`, top: `${Math.round(y)}px`, width: `${width}px`, height: `${height}px` };
}

function Stock({ view }: { view?: View }) {
  if (view?.stock === 0) return canRedeal(view) ? <RotateCcw /> : null;
  return <CardBack class={view && view.stock < 3 ? undefined : "deck"} />;
}

/** The marks on the felt, under the cards. */
export function Places({ geometry }: { geometry: Geometry }) {
  return (
    <div class={classes("places", celebrating.value && "fading")} aria-hidden="true">
      {slots.map((slot) => (
        <div key={slot} class="place" style={boxStyle(topBox(geometry, slot, 0))}>
          {isFoundation(slot) && <SuitIcon suit={foundationSuit(slot)} />}
          {slot === stock && <Stock view={session.value?.view} />}
        </div>
      ))}
    </div>
  );
}

function SlotButton({ slot, view, geometry }: { slot: Slot; view: View; geometry: Geometry }) {
  const target = held.value?.targets.includes(slot);
  const shown = pointer.value;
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
      aria-label={slotLabel(view, slot) + (target ? ". Takes the selected card" : "")}
      aria-pressed={held.value?.slot === slot ? true : undefined}
      onClick={(event) => !endsAPress(event) && choose({ slot, count: 0 })}
    >
      {isPile(slot) && <span class="slot-key" data-text={slot + 1} />}
      {slot === stock && view.stock > 0 && <span class="stock-count" data-text={view.stock} />}
      {slot === stock && view.redealsLeft > 0 && (
        <span class="redeal-count" data-text={plural(view.redealsLeft, "redeal")} />
      )}
    </button>
  );
}

function selectByTapping(): void {
  setSettings({ tap: "selects" });
  toast("Press a card, then the place where it goes. Settings can change this back.");
  focusSlot(0);
}

/** A button over each slot's top card, for the keyboard and screen readers, and to light it up. */
export function Slots({ geometry }: { geometry: Geometry }) {
  const view = session.value?.view;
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
      {settings.value.tap === "moves" && (
        <button type="button" class="button primary reader-tip" onClick={selectByTapping}>
          With a screen reader: choose where each card goes
        </button>
      )}
      {slots.map((slot) => (
        <SlotButton key={slot} slot={slot} view={view} geometry={geometry} />
      ))}
      {inWaste > 1 && (
        <button
          type="button"
          class="look"
          style={boxStyle(lookBox(geometry, inWaste))}
          aria-label={`Look through the waste: ${inWaste} cards`}
          onClick={() => openDialog("waste")}
        >
          <Eye size={18} aria-hidden="true" />
          {inWaste}
        </button>
      )}
    </div>
  );
}
