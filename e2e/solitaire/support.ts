import { readFileSync } from "node:fs";
import { diplomat, expect } from "../support";
import { seedStore, storedIn } from "../support/store";

export const waste = 16;
export const stock = 17;

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const slot = (page, n) => page.locator(`[data-slot="${n}"]`);
export const coach = (page) => page.getByRole("region", { name: "Coach" });
export const toast = (page) => page.locator(".toast");
export const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), "utf8");

/** The board as a screen reader has it. */
export const labels = (page) => page.locator(".slot").evaluateAll((all) => all.map((slot) => slot.ariaLabel));

/** Every line of every deal, as it is stored. */
export const storedGames = async (page) =>
  Object.values(await storedIn(page, "solitaire.deals")).flatMap(({ cards, lines, facts }) =>
    Object.entries(lines.kept).map(([write, line]) => ({ ...cards, ...facts[line.id], ...line, write })),
  );

/** The tab's game as it is stored, or as the tab remembers it if it is untouched, won or only looked at. */
export async function saved(page) {
  const save = await page.evaluate(() => dispatchEvent(new Event("beforeunload")) && history.state.save);
  if (!save.write || save.won) return save;
  return (await storedGames(page)).find(({ id, write }) => id === save.id && write === save.write) ?? saved(page);
}

export async function played(page) {
  const { steps, done } = await saved(page);
  return steps.slice(0, done).join(" ");
}

export const replay = (record) => JSON.parse(diplomat(["solitaire", "replay", "-", "--json"], record));
export const solve = (game, deal) => JSON.parse(diplomat(["solitaire", "solve", deal, "--game", game, "--json"]));

export async function open(page, query = "", settings = undefined) {
  for (const [name, value] of Object.entries(settings ?? {})) {
    const collection = ["auto", "winnableOnly", "difficulty"].includes(name) ? "settings" : "screen";
    await seedStore(page, { [collection]: { [`solitaire.${name}`]: { at: Date.now(), value } } });
  }
  await page.goto(`/solitaire/${query}`);
  await ready(page);
}

export const ready = (page) => expect(slot(page, stock)).toBeVisible();

export async function fromMenu(page, name) {
  await button(page, "Menu").click();
  await button(page, name).click();
}

export async function upload(page, name, content) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, name).click();
  await (await chooser).setFiles({ name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(content) });
}

export async function download(page, name) {
  const file = page.waitForEvent("download");
  await button(page, name).click();
  return readFileSync(await (await file).path(), "utf8");
}

export const figure = (page, name) =>
  page.locator(".figures div", { has: page.getByText(name, { exact: true }) }).locator("dd");

/** A Diplomat layout with these piles, whose stock begins with `drawn`. */
export function layout(piles, drawn = "") {
  const first = drawn.split(",").filter(Boolean);
  const deck = [..."A23456789TJQK"].flatMap((rank) => [..."CCDDHHSS"].map((suit) => rank + suit));
  for (const card of [...piles.split(/[,/]/), ...first]) deck.splice(deck.indexOf(card), 1);
  return `diplomat - ${piles} ${[...first, ...deck]}`;
}

export const link = (line, moves = "") =>
  `?${new URLSearchParams({ layout: line })}#moves=${moves.trim().replaceAll(" ", "_")}`;

/** Piles 1 and 2 go home whole, and pile 3 is a run. */
export const lesson = layout(
  "4C,3C,2C,AC/4D,3D,2D,AD/9H,8S,7H,6S/KC,KD,KH,TC/QC,QD,AH,9C/JC,JD,JH,TD/KS,QH,QS,7C/KS,JS,5C,5D",
  "8D,KH",
);
export const twoSpaces = "1-f 1-f 1-f 1-f 2-f 2-f 2-f 2-f";

/** The cards come in the order that they go home. */
export const sorted = layout([..."CCDDHHSS"].map((suit) => [..."KQJT"].map((rank) => rank + suit)).join("/"));
export const allButOneDraw = "d w-f ".repeat(71);

/** The slots that a move is made between, in a game whose cards came back from first foundations only. */
export function slotsOf(move) {
  const [from, to] = move.split("-");
  const place = (name) =>
    name === "w" ? waste : name[0] === "f" ? 8 + 2 * Math.max(0, "cdhs".indexOf(name[1])) : name - 1;
  return [place(from), place(to)];
}

export async function middle(page, n) {
  const { x, y, width, height } = await slot(page, n).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function dragMouse(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await page.mouse.up();
}

export async function dragFinger(page, from, to) {
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  await touch("touchMove", to);
  await touch("touchEnd");
  await device.detach();
}

export async function pressMove(page, move) {
  if (move === "d" || move === "r") return page.keyboard.press("d");
  const [from, to] = move.split("-");
  if (from[0] === "f") {
    await page.keyboard.press("f");
    const suit = "cdhs".indexOf(from[1]);
    const first = await slot(page, 8 + 2 * suit).getAttribute("aria-label");
    const rank = { a: "ace", t: "10", j: "jack", q: "queen", k: "king" }[from[2]] ?? from[2];
    for (let i = 2 * suit + (first.includes(`: ${rank} of`) ? 0 : 1); i > 0; i--)
      await page.keyboard.press("ArrowRight");
  }
  await page.keyboard.press(from[0] === "f" ? "Enter" : from);
  await page.keyboard.press(to);
}
