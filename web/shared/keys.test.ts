import { expect, test } from "vitest";
import { keyOf } from "./keys";

test.each([
  ["a Russian letter", { key: "я", code: "KeyZ" }, "z"],
  ["a French layout", { key: "A", code: "KeyQ" }, "a"],
  ["a sign on a letter's key", { key: "?", code: "KeyM" }, "?"],
  ["a named key", { key: "ArrowDown", code: "ArrowDown" }, "ArrowDown"],
  ["an input method's key", { key: "Escape", code: "Escape", isComposing: true }, ""],
  ["the key that ends a composition in Safari", { key: "Enter", code: "Enter", keyCode: 229 }, ""],
])("%s", (_, press, want) => expect(keyOf(press)).toBe(want));
