/** Marks where the focus goes when a control near it disappears. It must be safe to press Enter there by mistake. */
export const landing = { "data-landing": true };

const canHoldFocus = (element: Element) => element.isConnected && !element.matches(":disabled");

function focusOn(element: Element): boolean {
  if (!(element instanceof HTMLElement)) return false;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
  return document.activeElement === element;
}

function landIn(area: Element): boolean {
  const within = (kind: string) => [area, ...area.querySelectorAll(kind)].filter((element) => element.matches(kind));
  return area.isConnected && ["[data-landing]", "h1", "h2"].flatMap(within).some(focusOn);
}

/**
 * When the focused control is removed or disabled, the focus goes to the smallest part of the page around it that has
 * a landing or a heading. It would otherwise drop to the top of the page, with nothing said.
 */
export function keepFocus(root: Element): void {
  /** The focused element, then its ancestors, as they were before it went. */
  let path: Element[] = [];
  root.addEventListener("focusin", (event) => {
    path = event.composedPath().filter((node) => node instanceof Element);
  });
  // Someone who clicks the felt has put the focus down on purpose.
  root.addEventListener("focusout", ({ target }) =>
    setTimeout(() => {
      const [focused] = path;
      if (focused && focused === target && canHoldFocus(focused) && document.activeElement === document.body) path = [];
    }),
  );
  new MutationObserver(() => {
    const [focused, ...areas] = path;
    const dropped = document.activeElement === document.body || document.activeElement === focused;
    if (focused && dropped && !canHoldFocus(focused)) areas.some(landIn);
  }).observe(root, { subtree: true, childList: true, attributeFilter: ["disabled"] });
}
