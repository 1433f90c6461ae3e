import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Button, type ButtonProps, classes } from "./Button";
import { type Channel, listen, send } from "./channel";

/** Longer than the gap in a double tap, and shorter than it takes to read a button and aim at it. */
const settleMs = 400;

/** A press of any costly button may move another of them under the finger. */
const costlyPresses: Channel<null> = { name: "costly-press" };

type Props = Omit<ButtonProps, "onClick"> & {
  onClick: () => void;
  /** It keeps its place and the focus, and does nothing. */
  unavailable?: boolean;
  /** Called in place of onClick while it is unavailable. */
  onRefused?: () => void;
};

/**
 * A button that costs a turn, a game or a seat. It ignores taps for a moment after it appears, becomes available or
 * any such button is pressed, since those taps were meant for something else. The keyboard is never held up.
 */
export function CostlyButton({ onClick, onRefused, unavailable = false, class: extra, ...button }: Props) {
  const [presses, setPresses] = useState(0);
  useLayoutEffect(() => listen(costlyPresses, () => setPresses((count) => count + 1)), []);
  const moment = `${presses} ${unavailable}`;
  const [settled, setSettled] = useState("");
  useLayoutEffect(() => setSettled(""), [moment]);
  useEffect(() => {
    const timer = setTimeout(setSettled, settleMs, moment);
    return () => clearTimeout(timer);
  }, [moment]);
  const settling = settled !== moment;

  function press(event: MouseEvent): void {
    event.preventDefault();
    const byPointer = event.detail > 0;
    if (settling && byPointer) return;
    if (unavailable) {
      onRefused?.();
      return;
    }
    send(costlyPresses, null);
    onClick();
  }

  return (
    <Button
      {...button}
      class={classes(extra, unavailable && "unavailable")}
      aria-disabled={unavailable || settling || Boolean(button["aria-disabled"])}
      onClick={press}
    />
  );
}
