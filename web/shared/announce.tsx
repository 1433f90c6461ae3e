const linesKept = 8;

/** The page has one, and so has each dialog, since a modal dialog silences all outside it. */
export function Announcer() {
  return <div class="visually-hidden" role="log" aria-live="polite" data-announcer />;
}

/** Tells a screen reader what happened. Messages queue, so none in a burst is lost. `step` is a game's, if it has one. */
export function announce(message: string, step = 0): void {
  // Wait for the render that the same event caused, which may open or close a dialog.
  setTimeout(() => {
    const inDialogs = [...document.querySelectorAll("dialog[open] [data-announcer]")];
    const region = inDialogs.at(-1) ?? document.querySelector("#app > [data-announcer]");
    if (!region) return;
    const line = document.createElement("p");
    line.textContent = message;
    line.dataset.step = String(step);
    region.append(line);
    if (region.childElementCount > linesKept) region.firstElementChild?.remove();
  });
}

/** Takes back the messages that a player may no longer see, since the log can be read again. */
export function withdrawAnnounced(stale: (step: number) => boolean): void {
  for (const line of document.querySelectorAll<HTMLElement>("[data-announcer] > p")) {
    if (stale(Number(line.dataset.step))) line.remove();
  }
}
