/**
 * Keeps --view-height at the height that a phone's keyboard leaves. Other browsers resize the page for it, but Safari
 * slides the page away instead.
 */
export function followKeyboard(): void {
  addEventListener("mousedown", keepKeyboard);
  const view = window.visualViewport;
  view?.addEventListener("resize", () => {
    const covered = view.scale === 1 && view.height < innerHeight - 1;
    document.documentElement.style.setProperty("--view-height", covered ? `${view.height}px` : "");
    if (covered && document.querySelector(".play")) scrollTo(0, 0);
  });
}

/** Keeps the keyboard up while a button is pressed, so that the page does not move between the press and the click. */
function keepKeyboard(event: MouseEvent): void {
  const pressesButton = event.target instanceof Element && event.target.closest(".handheld button");
  if (pressesButton && document.activeElement?.matches(".question-input")) event.preventDefault();
}
