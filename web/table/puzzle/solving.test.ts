import { expect, test } from "vitest";
import { newDevice, openTab, until } from "../../testing/device";
import { puzzleWork } from "../stored/puzzles";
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
