import { signal } from "@preact/signals";
import { afterEach, expect, test, vi } from "vitest";
import { stayAwake } from "./wake";

afterEach(() => vi.unstubAllGlobals());

test("the screen stays on through a live game, also after the page was hidden, and no longer", async () => {
  const held = new Set();
  const page = Object.assign(new EventTarget(), { hidden: false });
  async function request() {
    const lock = { release: () => held.delete(lock) };
    held.add(lock);
    return lock;
  }
  vi.stubGlobal("document", page);
  vi.stubGlobal("navigator", { wakeLock: { request } });
  const state = signal({ you: 1, phase: "playing", settings: {} });
  stayAwake({ state, connection: { ended: signal(null) } });
  expect(held.size).toBe(1);

  held.clear();
  page.dispatchEvent(new Event("visibilitychange"));
  expect(held.size).toBe(1);
  state.value = { ...state.value, phase: "over" };
  await vi.waitFor(() => expect(held.size).toBe(0));

  state.value = { you: 1, phase: "playing", settings: { slow: true } };
  page.dispatchEvent(new Event("visibilitychange"));
  expect(held.size).toBe(0);
});
