import { siteLink, sitePath } from "../../shared/site";
import { dateInWords, duration } from "../../shared/time";
import { goTo } from "../route";
import { counted } from "../words";
import type { PuzzleResult } from "./stored";

/** `name` is a date, a code, "first", or "level3" for a new one. With none it is today's. */
const puzzlePath = (name: string) => `table/?puzzle${name && `=${name}`}`;

export const puzzleLink = (name: string) => siteLink(puzzlePath(name));

export function openPuzzle(name = ""): void {
  goTo(sitePath(puzzlePath(name)), "push");
}

/** Makes a reload keep a new practice puzzle. */
export function keepInAddress(code: string): void {
  history.replaceState(null, "", sitePath(puzzlePath(code)));
}

export function helpTaken({ hints, wrongAnswers }: PuzzleResult): string {
  const help = hints ? counted(hints, "hint") : "no hints";
  return wrongAnswers ? `${help} and ${counted(wrongAnswers, "wrong answer")}` : help;
}

/** It names no card, and owns up to every hint. */
export function shareText(id: string, result: PuzzleResult): string {
  const { date, level, milliseconds } = result;
  return [
    `Diplomat: Who holds what? ${date ? `${dateInWords(date)}, level` : "Level"} ${level}`,
    `Solved in ${duration(milliseconds)}, with ${helpTaken(result)}.`,
    puzzleLink(id),
  ].join("\n");
}
