// Back closes a sheet because the page's entry in the history is doubled when the first one opens. The upper entry is
// never taken off again, since that would race with any navigation that closing the sheet starts. Instead Back with no
// sheet open passes straight through the lower one.

type Twin = "lower" | "upper" | undefined;

const twin = (): Twin => history.state?.twin;

/** Gives Back something to take, other than the page. */
export function catchBack(): void {
  if (twin() === "upper") return;
  const { state } = history;
  history.replaceState({ ...state, twin: "lower" }, "");
  history.pushState({ ...state, twin: "upper" }, "");
}

/** Makes Back close the top sheet. The page's own listeners hear nothing of it. */
export function closeSheetsOnBack(): void {
  let returning = false;
  function moved(event: Event): void {
    if (twin() === "lower") {
      event.stopImmediatePropagation();
      const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
      returning = sheet !== undefined;
      history.go(returning ? 1 : -1);
      sheet?.dispatchEvent(new Event("cancel"));
    } else if (returning) {
      event.stopImmediatePropagation();
      returning = false;
    }
  }
  addEventListener("popstate", moved, { capture: true });
  addEventListener("hashchange", (event) => twin() && event.stopImmediatePropagation(), { capture: true });
}
