import type { PuzzleAdvice } from "../protocol";

/** What the lesson teaches along with each of its clues. The first is for the step that needs none. */
const teaching = [
  "Every hand is as large as yours, and that is a clue too.",
  "Ada and Bo hold the other cards, and answer your questions truly. Tap the ringed cards to place them.",
  "That earned a new clue. A “no” tells you something too. Choose Hasn’t, and cross the ringed cards out. A card with one place left goes there by itself.",
  "Most clues only help once other cards are placed. Tap any clue to light up its cards.",
  "A guess is turned back, even a true one. Mark only what must be so.",
];

export const teachingFor = ({ clues }: PuzzleAdvice): string | undefined => teaching[clues[0] ?? 0];
