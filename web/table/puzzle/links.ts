import { siteLink, sitePath } from "../../shared/site";
import { dateOf, duration } from "../../shared/time";
import { type Message, msg, type Words } from "../../shared/words";
import { useTabletop } from "../session/tabletop";
import { isDate, type PuzzleResult } from "../stored/puzzles";

/** `name` is a date, a code, "first", or "level3" for a new one. With none it is today's. */
const puzzlePath = (name: string) => `table/?puzzle${name && `=${name}`}`;

export const puzzleLink = (name: string) => siteLink(puzzlePath(name));

export function useOpenPuzzle(): (name?: string) => void {
  const { goTo } = useTabletop();
  return (name = "") => goTo(sitePath(puzzlePath(name)), "push");
}

/**
 * Makes a reload keep the puzzle in hand: a new practice one, or today's after midnight. The date stays out of the
 * address, so that a bookmark does not go stale.
 */
export function rememberInTab(asked: string, id: string): void {
  history.replaceState({ ...history.state, puzzle: id }, "", sitePath(puzzlePath(isDate(id) ? asked : id)));
}

export const rememberedInTab = (): string | undefined => history.state?.puzzle;

/** The time and the help that a solve took. A mistake in a puzzle that unfolds is only a slip. */
export function effortOf({ milliseconds, hints, wrongAnswers, shown }: PuzzleResult, shared: boolean): Message {
  const [slips, wrong] = shown ? [wrongAnswers, 0] : [0, wrongAnswers];
  return msg("puzzle.effort", { shared, time: duration(milliseconds), hints, slips, wrong });
}

/** A square for each card, in the order that they were placed, so it shows how the solve went and nothing of the deal. */
export function pictureOf({ trail = "" }: PuzzleResult, handSize: number): string[] {
  // A wrong answer may come after the last card was first placed.
  const squares = (trail.replace(/p([hw]+)$/, "$1p").match(/[hw]*p/g) ?? []).map((went) =>
    went.includes("w") ? "🟥" : went.includes("h") ? "🟨" : "🟩",
  );
  return Array.from({ length: Math.ceil(squares.length / handSize) }, (_, row) =>
    squares.slice(row * handSize, (row + 1) * handSize).join(""),
  );
}

/** It names no card, and owns up to every hint. */
export function shareText(t: Words, id: string, result: PuzzleResult, handSize: number): string {
  const { date, level } = result;
  return [
    date ? t("puzzle.sharedDaily", { date: dateOf(t, date), level }) : t("puzzle.sharedPractice", { level }),
    ...pictureOf(result, handSize),
    t(effortOf(result, true)),
    puzzleLink(id),
  ].join("\n");
}
