import { randomWord } from "../../shared/random";
import { localDate } from "../../shared/time";
import { msg, Refusal } from "../../shared/words";
import type { Puzzle } from "../protocol";
import type { Tabletop } from "../session/tabletop";
import { isDate, puzzleWork, solved } from "../stored/puzzles";
import { Solving } from "./solving";
import { lessonId } from "./workbook";

const dayMs = 24 * 60 * 60_000;

function deal({ browser, clock }: Tabletop, name: string): Promise<Puzzle> {
  if (name === lessonId) return browser.call("puzzle", {});
  if (isDate(name)) {
    // A friend further east may already have tomorrow's.
    if (name > localDate(new Date(clock.now() + dayMs))) throw new Refusal(msg("puzzle.notYet"));
    return browser.call("puzzle", { date: name });
  }
  const level = Number(name.match(/^level([1-9])$/)?.[1]);
  return browser.call("puzzle", level ? { level, seed: randomWord() } : { code: name });
}

/** `asked` is a date, a code, "first", or "level3" for a new one. With none it is today's. */
export async function openSolving(tabletop: Tabletop, asked: string): Promise<Solving> {
  const name = asked.toLowerCase() || tabletop.clock.today.peek();
  const puzzle = await deal(tabletop, name);
  const id = name === lessonId || isDate(name) ? name : puzzle.code;
  await Promise.all([tabletop.store.fetch(puzzleWork, id), tabletop.store.fetch(solved, id)]);
  const solving = new Solving(tabletop, id, puzzle);
  await solving.catchUp();
  return solving;
}
