import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { Catalogue } from "../../web/shared/words/catalogue";
import { wordsFrom } from "../../web/shared/words/words";
import { compiledIn } from "../../web/testing/words";
import { phone } from "./browser";

const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const accented = "áƀçðéƒĝĥíĵķļɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞɊŔŠŢÚṼŴẊÝŽ";
const growth = 0.4;

/** Every letter gains an accent, and the text grows by repeating letters, so words are longer but no more in number. */
function stretched(text) {
  let owed = 0.5;
  return text.replace(/./g, (letter) => {
    owed += growth;
    const marked = accented[plain.indexOf(letter)];
    if (!marked || owed < 1) return marked ?? letter;
    owed--;
    return marked + marked.toLowerCase();
  });
}

/** These forms give a word for another message to choose by, and no player sees it. */
const isToken = (argument, option) => argument === "form" && ["person", "gender"].includes(option);

function inPseudo(node) {
  if (typeof node === "string") return stretched(node);
  if (!Array.isArray(node)) return node;
  return node.map((part) => {
    if (!Array.isArray(part)) return inPseudo(part);
    const [name, type, options] = part;
    const isTag = part.length > 1 && (typeof type !== "number" || type === 0);
    if (isTag) return [name, ...inPseudo(part.slice(1))];
    if (!(type <= 3)) return part;
    const branches = Object.entries(options).map(([key, branch]) => [
      key,
      isToken(name, key) ? branch : inPseudo(branch),
    ]);
    return [name, type, Object.fromEntries(branches)];
  });
}

const messages = Object.fromEntries(Object.entries(compiledIn("en")).map(([kind, text]) => [kind, inPseudo(text)]));
const catalogue = new Catalogue("es", "es", messages);

/** Words a message as a page in the pseudo-language does, to find a button by. */
export const say = wordsFrom({ catalogue: () => catalogue, hasLocalLetters: () => false, drawCard: String });

/** The options of a browser context for a tour: the narrowest phone, which asks for Spanish. */
export const narrowest = {
  ...phone,
  viewport: { width: 320, height: 568 },
  locale: "es",
  reducedMotion: "reduce",
  serviceWorkers: "block",
} as const;

/** Serves the pseudo-language in place of Spanish, with the same kinds, so that one which a page lacks shows too. */
export const speakPseudo = (context) =>
  context.route("**/assets/words-*-es-*.json", async (route) => {
    const kinds = Object.keys(await (await route.fetch()).json());
    await route.fulfill({ json: Object.fromEntries(kinds.map((kind) => [kind, messages[kind]])) });
  });

/** What Intl writes in Spanish dates and units. */
const intlWords = Array.from({ length: 12 }, (_, i) => new Date(2027, i, 1)).flatMap((day) =>
  (["long", "short"] as const).flatMap((length) =>
    day.toLocaleDateString("es", { weekday: length, day: "numeric", month: length, year: "numeric" }).split(/[\s,]+/),
  ),
);
const bots = readFileSync(new URL("../../internal/table/habit/rivals.go", import.meta.url), "utf8").match(
  /(?<=")[A-Z][a-z]+(?=")/g,
);
const names = "Diplomat Ada Bo Cy Chrome Android Linux";
const neverTranslated = [...intlWords, ...bots, ...`${names} English Español Français Deutsch`.split(" ")];

/** Runs in the page. */
function faultsOnScreen(allowed) {
  const faults = new Set();
  function read(text, element) {
    const words = text.replace(/\S*:\/\/\S+/g, "").match(/[\p{L}\p{M}]+/gu) ?? [];
    const isEnglish = (word) => /^[a-z]{2,}$/i.test(word) && !allowed.includes(word.toLowerCase());
    if (words.some(isEnglish) && !element.closest('[translate="no"]')) faults.add(`English: ${text.trim()}`);
  }
  function isCut(text) {
    const range = document.createRange();
    range.selectNodeContents(text);
    const lines = [...range.getClientRects()].filter(({ width }) => width > 0);
    let [acrossFree, downFree] = [false, false];
    for (let box = text.parentElement; box !== document.body; box = box.parentElement) {
      const { overflowX, overflowY, display, position } = getComputedStyle(box);
      acrossFree ||= /auto|scroll/.test(overflowX) && !box.matches(".dialog-body");
      downFree ||= /auto|scroll/.test(overflowY);
      const isButton = box.matches("button, .button") && display !== "inline";
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const across = !acrossFree && (isButton || overflowX !== "visible");
      const down = !downFree && (isButton || overflowY !== "visible");
      // A line's box is taller than its letters.
      const isOut = (line) =>
        (across && (line.left < left - 1 || line.right > right + 1)) ||
        (down && (line.top < top - line.height / 3 || line.bottom > bottom + line.height / 3));
      if (lines.some(isOut)) return true;
      if (position === "fixed" || box.matches("dialog")) break;
    }
    return (
      !acrossFree && lines.some(({ left, right }) => left < -1 || right > document.documentElement.clientWidth + 1)
    );
  }
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const isForReaders = (element) => {
    for (let box = element; box; box = box.parentElement)
      if (box.offsetWidth === 1 && box.offsetHeight === 1) return true;
    return false;
  };
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text = walker.nextNode(); text; text = walker.nextNode()) {
    const element = text.parentElement;
    if (element.closest("script, noscript, textarea") || !text.data.trim()) continue;
    read(text.data, element);
    const isOurs = /[^\0-\x7f\P{L}]/u.test(text.data);
    if (isOurs && isShown(element) && !isForReaders(element) && isCut(text)) faults.add(`Cut off: ${text.data}`);
  }
  for (const element of document.body.querySelectorAll("*")) {
    for (const name of ["aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt"]) {
      read(element.getAttribute(name) ?? "", element);
    }
    for (const side of ["::before", "::after"])
      read(/^"(.*)"$/.exec(getComputedStyle(element, side).content)?.[1] ?? "", element);
  }
  read(document.title, document.body);
  if (document.documentElement.scrollWidth > 320) faults.add("The page scrolls sideways.");
  return [...faults];
}

/** Lists the English on a screen, and the words that are cut off. `typed` is what the test's own players wrote. */
export async function faultsOf(page, typed = "") {
  await page.evaluate(async () => {
    await document.fonts.ready;
    await new Promise(requestAnimationFrame);
    for (const animation of document.getAnimations()) {
      if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
    }
  });
  const allowed = [...neverTranslated, ...typed.split(/\P{L}+/u)].map((word) => word.toLowerCase());
  return page.evaluate(faultsOnScreen, allowed);
}

/** The tour goes on after a fault, so that one run shows them all. With SHOTS=FOLDER it also takes pictures. */
export async function expectTranslated(page, screen, typed = "") {
  expect.soft(await faultsOf(page, typed), screen).toEqual([]);
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${screen}.png` });
}

export const named = (page, kind, args = undefined, role = "button") =>
  page.getByRole(role, { name: say(kind, args), exact: true });
