import { expect, test } from "../support";
import { button, fromMenu, open, ready, sample } from "./support";

// FUZZ_SECONDS=300 npx playwright test import-fuzz runs it for longer.
const seconds = Number(process.env.FUZZ_SECONDS ?? 0);

/** Feeds the page spoilt copies of an export, and returns what it said to each. */
async function importMutants([good, seed]) {
  let state = seed;
  const below = (n) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (state >>> 8) % n;
  };
  const pick = (list) => list[below(list.length)];
  const odd = [
    null,
    true,
    -1,
    0,
    3,
    0.5,
    104,
    9e15,
    1e300,
    "",
    "d",
    "r",
    "fha-1",
    "congress",
    "2026-02-31",
    "__proto__",
    "<b>",
    [],
    {},
    [""],
  ];
  const spoil = (node) => {
    const key = pick(Object.keys(node));
    if (node[key] && Object.keys(node[key]).length > 0 && typeof node[key] === "object" && below(8)) spoil(node[key]);
    else node[key] = below(6) ? structuredClone(pick(odd)) : undefined;
  };
  const said = [];
  for (let i = 0; i < 60; i++) {
    const backup = JSON.parse(good);
    for (let n = 1 + below(3); n > 0; n--) spoil(backup);
    let text = JSON.stringify(backup);
    if (below(4) === 0) text = text.replace(text.substr(below(text.length), 3), pick(["", '"', "9", "\0"]));
    HTMLInputElement.prototype.click = function () {
      const chosen = new DataTransfer();
      chosen.items.add(new File([text], "f"));
      this.files = chosen.files;
      this.dispatchEvent(new Event("change"));
    };
    const log = document.querySelector("dialog [role=log]");
    log.replaceChildren();
    document.querySelector(".dialog-actions button").click();
    while (!log.textContent) await new Promise((next) => setTimeout(next));
    said.push(log.textContent);
  }
  return said;
}

test("a spoilt export is merged or refused with a cause, and the page still works", async ({ page }) => {
  test.setTimeout(1000 * (seconds + 120));
  await page.emulateMedia({ reducedMotion: "reduce" });
  const end = Date.now() + 1000 * seconds;
  let seed = 0;
  do {
    await open(page, "?deal=9");
    await fromMenu(page, "Statistics");
    const said = await page.evaluate(importMutants, [sample("export-v1.json"), ++seed]);
    expect(said.filter((line) => !/^(Merged|Nothing was imported)/.test(line) || /Error/.test(line))).toEqual([]);
    await open(page);
    await page.keyboard.press("d");
    await fromMenu(page, "Daily deals");
    await button(page, "Play today's deal").click();
    await button(page, "New").click();
    await ready(page);
    await page.evaluate(() => localStorage.clear());
  } while (Date.now() < end);
});
