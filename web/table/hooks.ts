import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { media } from "../shared/preferences";

/** There is room for the side panel and the composer beside the table. Kept in step with the style sheets. */
export const roomy = media("(min-width: 1000px) and (min-height: 620px)");

/** Whole seconds left until a moment on the performance.now() clock. */
export function useSecondsUntil(deadline: number): number {
  const left = () => Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  const [, setShown] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setShown(left()), 200);
    return () => clearInterval(timer);
  }, [deadline]);
  return left();
}

/** Keeps a list scrolled to its end as it grows, unless the person has scrolled back. */
export function useFollow(list: RefObject<HTMLElement | null>, last: unknown): void {
  const box = list.current;
  const atEnd = !box || box.scrollHeight - box.scrollTop - box.clientHeight < 48;
  useLayoutEffect(() => {
    if (atEnd) list.current?.scrollTo({ top: list.current.scrollHeight });
  }, [last]);
}

/** Whether a key press is meant for the page, and not for a field or a dialog. */
export function isShortcut(event: KeyboardEvent): boolean {
  const typing = event.target instanceof Element && event.target.matches("textarea, select, input:not([type=radio])");
  return !typing && !event.ctrlKey && !event.metaKey && !event.altKey && !document.querySelector("dialog[open]");
}

export function useShortcuts(actions: Record<string, (() => void) | false | undefined>): void {
  // A plain effect runs too late: a quick second press would meet the last render's actions.
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const action = actions[event.key.toLowerCase()];
      if (!action || event.defaultPrevented || !isShortcut(event)) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}

const steps: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Makes a grid of buttons one tab stop, with the arrow keys moving inside it. */
export function useGridKeys(rows: number, columns: number) {
  const [[row, column], setAt] = useState<[number, number]>([0, 0]);
  return (r: number, c: number) => ({
    "data-cell": `${r} ${c}`,
    tabIndex: r === Math.min(row, rows - 1) && c === Math.min(column, columns - 1) ? 0 : -1,
    onFocus: () => setAt([r, c]),
    onKeyDown: (event: KeyboardEvent) => {
      const step = steps[event.key];
      if (!step || (step[1] && columns === 1) || !(event.target instanceof Element)) return;
      event.preventDefault();
      const grid = event.target.closest("[data-grid]");
      grid?.querySelector<HTMLElement>(`[data-cell="${r + step[0]} ${c + step[1]}"]`)?.focus();
    },
  });
}
