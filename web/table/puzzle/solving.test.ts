import { expect, test, vi } from "vitest";
import { newDevice, openTab, sample, until } from "../../testing/device";
import { wordsIn } from "../../testing/words";
import { puzzleWork } from "../stored/puzzles";
import { shareText } from "./links";
import { hiddenCards } from "./marks";
import { openSolving } from "./open";

test("a hint that is taken again after a reload counts once", async () => {
  const device = newDevice();
  for (let visits = 0; visits < 2; visits++) {
    const tab = await openTab(device);
    const solving = await openSolving(tab.tabletop, "");
    await solving.hint();
    expect(tab.store.get(puzzleWork, solving.id).hints).toHaveLength(1);
    await tab.store.refresh();
  }
});

test("each wrong answer counts, and the same one only once", async () => {
  const tab = await openTab(newDevice());
  tab.tabletop.choices.choose({ allClues: true });
  const solving = await openSolving(tab.tabletop, "");
  const cards = hiddenCards(solving.puzzle);
  let refused = 0;
  solving.events.on("wrong", () => refused++);
  for (const card of cards) solving.toggle({ card, seat: 2, holds: true });
  await until(() => refused === 1);
  for (const [card, seat] of [
    [cards[0], 3],
    [cards[1], 3],
    [cards[1], 2],
  ]) {
    const before = refused;
    solving.toggle({ card, seat, holds: true });
    await until(() => refused > before);
  }
  expect(tab.store.get(puzzleWork, solving.id).wrongAnswers).toHaveLength(3);
});

/** The teaching puzzle, by its code. Ada has JS, QD, KC and KS. */
const code = "aeb3gezsgiyscesbjubebiabitagayimai";

test("a true guess and a false one are turned back alike, and counted", async () => {
  const tab = await openTab(newDevice());
  const solving = await openSolving(tab.tabletop, code);
  const said = [];
  solving.events.on("said", (text) => said.push(JSON.stringify(text)));
  for (const seat of [2, 3, 3]) await solving.toggle({ card: "QD", seat, holds: true });
  expect([solving.marks.value, solving.clues.value, new Set(said).size]).toEqual([{}, [1], 1]);
  expect(tab.store.get(puzzleWork, code).wrongAnswers).toHaveLength(2);
});

test("deductions earn the clues, outlast a reload, and are shared as a picture with no card in it", async () => {
  vi.stubGlobal("location", { origin: "https://cards.example" });
  const device = newDevice();
  const first = await openTab(device);
  const begun = await openSolving(first.tabletop, code);
  await Promise.all(["KC", "KS"].map((card) => begun.toggle({ card, seat: 2, holds: true })));
  expect(begun.clues.value).toEqual([1, 2]);
  await begun.toggle({ card: "QD", seat: 2, holds: true });
  await first.store.refresh();

  const solving = await openSolving((await openTab(device)).tabletop, code);
  expect([solving.clues.value, solving.unfolded.value.spent]).toEqual([[1, 2], [1]]);
  while (!solving.workbook.result.value) {
    await solving.hint();
    await solving.follow();
  }
  const [, ...rows] = shareText(wordsIn(), code, solving.workbook.result.value, 4).split("\n");
  expect(rows.slice(0, 2).join("")).toMatch(/^🟩🟩🟥(🟩|🟨){5}$/u);
  expect(rows[2]).toMatch(/hints and 1 slip\.$/);
});

test("work that an earlier release stored goes on with all its clues", async () => {
  const tab = await openTab(newDevice(JSON.parse(sample("table/samples/puzzles-v1.json"))));
  const solving = await openSolving(tab.tabletop, code);
  expect([solving.clues.value, solving.shown("KC", 2)]).toEqual([[1, 2, 3, 4], true]);
});
