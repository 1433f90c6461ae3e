import { useEffect } from "preact/hooks";

const linesKept = 8;

/** The page has one, and so has each dialog, since a modal dialog silences all outside it. */
export function Announcer() {
  return <div class="visually-hidden" role="log" aria-live="polite" data-announcer />;
}

function say(line: HTMLElement): void {
  const inDialogs = [...document.querySelectorAll("dialog[open] [data-announcer]")];
  const region = inDialogs.at(-1) ?? document.querySelector("#app > [data-announcer]");
  region?.append(line);
  if (region && region.childElementCount > linesKept) region.firstElementChild?.remove();
}

function lineOf(message: string, step: number): HTMLElement {
  const line = document.createElement("p");
  line.textContent = message;
  line.dataset.step = String(step);
  return line;
}

/** Tells a screen reader what happened. Messages queue, so none in a burst is lost. `step` is a game's, if it has one. */
export function announce(message: string, step = 0): void {
  // Wait for the render that the same event caused, which may open or close a dialog.
  setTimeout(() => say(lineOf(message, step)));
}

/** Tells a screen reader how something stands, once it has stood so for a while. It is taken back when that changes. */
export function useAnnounced(message: string | null, settledMs: number): void {
  useEffect(() => {
    if (!message) return;
    const line = lineOf(message, 0);
    const timer = setTimeout(say, settledMs, line);
    return () => {
      clearTimeout(timer);
      line.remove();
    };
  }, [message]);
}

/** Takes back the messages that a player may no longer see, since the log can be read again. */
export function withdrawAnnounced(stale: (step: number) => boolean): void {
  for (const line of document.querySelectorAll<HTMLElement>("[data-announcer] > p")) {
    if (stale(Number(line.dataset.step))) line.remove();
  }
}
