import { expect } from "vitest";
import { hiddenCards, listMarks } from "../../table/puzzle/marks";
import { openSolving } from "../../table/puzzle/open";
import { boardOf, puzzleWork, solved, solvedDates } from "../../table/stored/puzzles";
import { distinct, pick } from "./model";

export const looks = {
  async puzzle(tab) {
    tab.solving = await openSolving(tab.tabletop, "");
    // Marks from two devices may add up to the answer.
    if (tab.solving.workbook.result.value) tab.device.model.note("solved", { id: tab.solving.id });
  },
};

/** Changes the marks, and tells the model which boards the player thereby replaced. */
async function marking(tab, change) {
  const { model } = tab.device;
  const { id, marks, workbook } = tab.solving;
  const before = marks.value;
  await change();
  if (workbook.result.value) return void model.note("solved", { id });
  if (marks.value === before) return;
  for (const board of model.all("board").filter((board) => board.id === id)) model.note("replacedBoard", { board });
  model.note("board", { id, marks: marks.value });
}

async function nextMark({ solving, tabletop }) {
  const shown = solving.unfolds.value ? solving.clues.value : undefined;
  const query = { code: solving.puzzle.code, marks: listMarks(solving.marks.value, solving.puzzle), shown };
  const { kind, marks } = await tabletop.browser.call("puzzleAdvice", query);
  if (kind === "step") await solving.toggle(marks[0]);
  else solving.startOver();
}

const isOpen = async ({ solving }) => solving && !(await solving.catchUp()) && !solving.workbook.result.value;

export const acts = {
  /** A deduction, or a guess. */
  async mark(tab, n) {
    if (!tab.solving) return;
    const guess = { card: pick(hiddenCards(tab.solving.puzzle), n), seat: 2, holds: false };
    await marking(tab, async () => (await isOpen(tab)) && (n % 2 ? tab.solving.toggle(guess) : nextMark(tab)));
  },
  async allClues(tab, n) {
    if (!tab.solving || n % 2) return;
    tab.solving.showAllClues(true);
    await marking(tab, () => tab.solving.catchUp());
  },
  async finishPuzzle(tab) {
    if (!tab.solving) return;
    await marking(tab, async () => {
      while (await isOpen(tab)) await nextMark(tab);
    });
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
    // Where it was worked on in two places, the marks add up, or Undo leads to the other's.
    const wasForked = boards.filter((other) => other.id === id).length > 1;
    const places = [board.marks, ...(wasForked ? board.earlier : [])];
    expect(places, `the puzzle of ${id}`).toContainEqual(wasForked ? expect.objectContaining(marks) : marks);
  }
}
