import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { freePort } from "../support/server";
import { launch } from "./launch";

export async function eventually(what, look) {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await sleep(50)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`never found ${what}`);
}

/** Runs in the page. It finds the first visible, enabled element that fits a selector and has that name. */
function findInPage(selector, pattern) {
  const nameOf = (element) =>
    element.getAttribute("aria-label") ?? element.labels?.[0]?.textContent ?? element.textContent;
  const scope = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document;
  return [...scope.querySelectorAll(selector)].find(
    (element) =>
      element.getClientRects().length &&
      !element.matches(":disabled, [aria-disabled=true], [inert] *") &&
      new RegExp(pattern).test(nameOf(element).trim()),
  );
}

/** Drives an engine by the W3C WebDriver protocol, at the size of a phone or as near as its window goes. */
export async function drive({ driver, capabilities, finger }) {
  const port = await freePort();
  const end = await launch(driver(port));
  let address = `http://127.0.0.1:${port}`;
  async function send(path, body = undefined, method = body ? "POST" : "GET") {
    const headers = { "Content-Type": "application/json" };
    const { value } = await (await fetch(address + path, { method, headers, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  async function close() {
    await send("", undefined, "DELETE").catch(() => {});
    await end();
  }
  try {
    await expect(() => send("/status")).toPass({ timeout: 30_000 });
    address += `/session/${(await send("/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
    await send("/window/rect", { width: 450, height: 860 });
  } catch (error) {
    await close();
    throw error;
  }

  const run = (code, ...args) => send("/execute/sync", { script: `return (${code})(...arguments)`, args });
  async function find(selector, name = /(?:)/) {
    const pattern = name instanceof RegExp ? name.source : `^${name.replace(/[^\w ]/g, "\\$&")}$`;
    return eventually(`${selector} ${name}`, () => run(findInPage, selector, pattern));
  }
  const moveTo = (origin, duration = 0) => ({ type: "pointerMove", origin, x: 0, y: 0, duration });
  const press = (origin, ...moves) =>
    send("/actions", {
      actions: [
        {
          id: "finger",
          type: "pointer",
          parameters: { pointerType: finger },
          actions: [moveTo(origin), { type: "pointerDown", button: 0 }, ...moves, { type: "pointerUp", button: 0 }],
        },
      ],
    });
  /** Waits for an element to come into view and stop moving, as a finger would. */
  async function settled(element) {
    const place = () =>
      run((target) => {
        target.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = target.getBoundingClientRect();
        return target.contains(document.elementFromPoint(x + width / 2, y + height / 2)) && `${x} ${y}`;
      }, element);
    await eventually("a place to tap", async () => {
      const before = await place();
      await sleep(50);
      return before && before === (await place());
    });
    return element;
  }

  return {
    run,
    find,
    close,
    goto: (url) => send("/url", { url }),
    reload: () => send("/refresh", {}),
    tap: async (selector, name = undefined) => press(await settled(await find(selector, name))),
    drag: async (from, to) => press(await find(from), moveTo(await find(to), 200)),
    /** Selects what is in a field, and types over it. */
    async type(name, text) {
      const field = await find("input, textarea", name);
      await press(await settled(field));
      await run((target) => target.select(), field);
      const actions = [...text].flatMap((value) => [
        { type: "keyDown", value },
        { type: "keyUp", value },
      ]);
      await send("/actions", { actions: [{ id: "keyboard", type: "key", actions }] });
    },
    shows: (words) => expect.poll(() => run(() => document.body.textContent)).toMatch(words),
    picture: async () => Buffer.from(await send("/screenshot"), "base64"),
  };
}
