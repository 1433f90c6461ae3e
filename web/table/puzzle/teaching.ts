import { type Label, type Message, msg } from "../../shared/words";
import type { PuzzleAdvice } from "../protocol";

/** What the lesson teaches along with each of its clues. */
const byClue: Label[] = ["puzzle.teach.place", "puzzle.teach.cross", "puzzle.teach.light", "puzzle.teach.guess"];

export const teachingFor = ({ clues: [clue = 0] }: PuzzleAdvice): Message =>
  msg(byClue[clue - 1] ?? "puzzle.teach.size");
