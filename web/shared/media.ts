import { useLayoutEffect, useState } from "preact/hooks";

export const reducedMotionQuery = "(prefers-reduced-motion: reduce)";

export const prefersReducedMotion = (): boolean => matchMedia(reducedMotionQuery).matches;

/** Whether a media query holds. The component is redrawn when that changes. */
export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useLayoutEffect(() => {
    const list = matchMedia(query);
    const note = () => setMatches(list.matches);
    note();
    list.addEventListener("change", note);
    return () => list.removeEventListener("change", note);
  }, [query]);
  return matches;
}
