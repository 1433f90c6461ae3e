import type { PuzzleAdvice } from "../protocol";

/** What the lesson teaches along with each of its clues. The first is for the step that needs none. */
const teaching = [
  "Every hand is as large as yours, and that is a clue too.",
  "Ada and Bo hold the other cards. You asked them four questions. Tap the ringed cards to place them.",
  "A “no” tells you something too. Choose Hasn’t, and cross the ringed cards out. A card with one place left goes there by itself.",
  "Most clues only help once other cards are placed. Tap any clue to light up its cards.",
  "When a clue has no more to tell, tap its number to tick it off.",
];

export function teachingFor({ kind, clues }: PuzzleAdvice): string | undefined {
  return kind === "step" ? teaching[clues[0] ?? 0] : "Has places a card, and Hasn’t crosses it out. Choose one first.";
}
