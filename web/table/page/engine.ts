import { keepForOffline } from "../../shared/offline";
import { caller } from "../../shared/wasm/caller";
import type { Engine, EngineCaller } from "../engine/engine";
import { spawnWorker } from "../engine/spawn";
import { Browser } from "../net/browser";

const settleMs = 1000;

/** The engine in its worker, which starts at the first call. A friend's room makes none, and so loads no engine. */
export function workerBrowser(): Browser {
  let call: EngineCaller | undefined;
  const browser = new Browser((work) => {
    if (call) return call(work);
    call = caller<Engine>(spawnWorker(import.meta.url));
    const first = call(work);
    first.then(() => setTimeout(settle, settleMs)).catch(() => {});
    return first;
  });

  /** What can wait until the first game has been drawn. */
  function settle(): void {
    // By now the engine is in the browser's cache, so keeping it costs no second download.
    keepForOffline("table");
    // The first reading builds the grammar, and no keystroke should wait for that.
    browser.call("read", { text: "Do you have any red 5s or a pair?" }).catch(() => {});
  }
  return browser;
}
