export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

export const spread = (values) =>
  `median ${Math.round(quantile(values, 0.5))} ms, worst ${Math.round(quantile(values, 1))} ms`;

/** A slow phone on an ordinary line. */
export const throttle = { slowdown: 4, bitsPerSecond: 10e6, roundTrip: 40 };

/** For addInitScript. A page is playable from the first frame in which it has something that fits the selector. */
export function notePlayable(selector) {
  window.playable = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }).observe(document, { childList: true, subtree: true });
  });
}
