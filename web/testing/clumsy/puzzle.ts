import { expect } from "vitest";
import { hiddenCards, listMarks } from "../../table/puzzle/marks";
import { openSolving } from "../../table/puzzle/open";
import { boardOf, puzzleWork, solved, solvedDates } from "../../table/stored/puzzles";
import { until } from "../device";
import { distinct, pick } from "./model";

export const looks = {
  async puzzle(tab) {
    tab.solving = await openSolving(tab.tabletop, "");
  },
};

/** Changes the marks, and tells the model which boards the player thereby replaced. */
function marking(tab, change) {
  const { model } = tab.device;
  const { id } = tab.solving;
  change();
  for (const board of model.all("board").filter((board) => board.id === id)) model.note("replacedBoard", { board });
  model.note("board", { id, marks: tab.solving.marks.value });
}

export const acts = {
  /** Only crosses for one rival, so that the grid never fills. */
  mark(tab, n) {
    const { solving } = tab;
    if (!solving || solving.result.value) return;
    marking(tab, () => solving.toggle({ card: pick(hiddenCards(solving.puzzle).slice(1), n), seat: 2, holds: false }));
  },
  async finishPuzzle(tab) {
    const { solving } = tab;
    if (!solving || solving.result.value) return;
    solving.startOver();
    for (;;) {
      const query = { code: solving.puzzle.code, marks: listMarks(solving.marks.value, solving.puzzle) };
      const { kind, marks } = await tab.tabletop.browser.call("puzzleAdvice", query);
      if (kind === "solved") break;
      for (const mark of marks) if (solving.shown(mark.card, mark.seat) !== mark.holds) solving.toggle(mark);
    }
    await until(() => solving.result.value);
    tab.device.model.note("solved", { id: solving.id });
  },
};

export async function check({ store, device: { model } }) {
  await store.load(solved, puzzleWork);
  const dates = distinct(model.all("solved").map(({ id }) => id));
  expect(distinct(solvedDates(store))).toEqual(dates);
  const replaced = model.all("replacedBoard").map(({ board }) => board);
  const boards = model.all("board").filter((board) => !replaced.includes(board) && !dates.includes(board.id));
  for (const { id, marks } of boards) {
    const board = boardOf(store.get(puzzleWork, id));
    // Where it was worked on in two places, Undo leads to the other.
    const wasForked = boards.filter((other) => other.id === id).length > 1;
    expect([board.marks, ...(wasForked ? board.earlier : [])], `the puzzle of ${id}`).toContainEqual(marks);
  }
}
