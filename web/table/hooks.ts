import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { keyOf } from "../shared/keys";
import { useMedia } from "../shared/media";

/** There is room for the side panel and the composer beside the table. Kept in step with the style sheets. */
export const useRoomy = (): boolean => useMedia("(min-width: 62.5em) and (min-height: 38.75em)");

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
  const following = useRef(true);
  const follow = () => following.current && list.current?.scrollTo({ top: list.current.scrollHeight });
  useLayoutEffect(() => void follow(), [last]);
  useLayoutEffect(() => {
    const box = list.current;
    if (!box) return;
    const note = () => {
      following.current = box.scrollHeight - box.scrollTop - box.clientHeight < 48;
    };
    box.addEventListener("scroll", note);
    // A dialog has no size until it opens, and a hint takes room from the log.
    const sizes = new ResizeObserver(follow);
    sizes.observe(box);
    return () => sizes.disconnect();
  }, []);
}

function useKeys(press: (event: KeyboardEvent) => void): void {
  // A plain effect runs too late: a quick second press would meet the last render's handler.
  useLayoutEffect(() => {
    const forPage = (event: KeyboardEvent) => {
      if (!event.defaultPrevented && !document.querySelector("dialog[open]")) press(event);
    };
    addEventListener("keydown", forPage);
    return () => removeEventListener("keydown", forPage);
  });
}

const inField = ({ target }: KeyboardEvent): boolean =>
  target instanceof Element && target.matches("textarea, select, input:not([type=radio])");

/** Keys are named in lower case, as "home" or "alt+p". Only those with Alt work inside a field. */
export function useShortcuts(actions: Record<string, (() => void) | false | undefined>): void {
  useKeys((event) => {
    if (event.ctrlKey || event.metaKey || (inField(event) && !event.altKey)) return;
    const key = keyOf(event).toLowerCase();
    // With Alt, a Mac types a sign in place of the letter.
    const action =
      actions[event.altKey ? `alt+${/^[a-z]?$/.test(key) ? key : event.code.slice(3).toLowerCase()}` : key];
    if (!action) return;
    event.preventDefault();
    action();
  });
}

/** Hands on a letter or digit that is typed while no field has the focus. */
export function useTypingAnywhere(typed: (letter: string) => void): void {
  useKeys((event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || inField(event) || !/^[\p{L}\p{N}]$/u.test(event.key)) return;
    event.preventDefault();
    typed(event.key);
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

export function usePageTitle(title: string): void {
  useEffect(() => {
    document.title = title;
  }, [title]);
}
