import { sitePath } from "../../shared/site";
import { decks, type SettingsChange } from "../protocol";

export interface Rung {
  /** Stored with results, and in links. */
  id: string;
  /** The one thing that it changes. */
  adds: string;
  /** What it takes to win, in a few words and then in full. */
  idea: string;
  advice: string;
  bots: string[];
  settings: SettingsChange;
}

const three = (level: string): string[] => [level, level, level];

const steps: (Omit<Rung, "bots" | "settings"> & Partial<Rung>)[] = [
  {
    id: "faces",
    adds: "The face cards",
    idea: "Listen to every answer",
    advice: "Three easy bots, twelve cards and the notebook. A “no” on someone else’s turn is a clue for you too.",
    bots: three("easy"),
    settings: { ranks: decks.faces, aids: "notebook", sets: "up" },
  },
  {
    id: "five-ranks",
    adds: "Five ranks",
    idea: "Go for your nearest set",
    advice: "Go after the rank with the fewest cards left to find. The answers find some for you.",
    settings: { ranks: decks.even },
  },
  {
    id: "medium",
    adds: "Medium bots",
    idea: "Find all, then lay out",
    advice: "These bots take what you leave on the table. Know where a whole set is before you bring it out.",
    bots: three("medium"),
  },
  {
    id: "nine-ranks",
    adds: "Nine ranks",
    idea: "Ask about a rank or a colour",
    advice: "“Any 9s?” can tell you as much as naming the 9 that you want, and tells the others less.",
    settings: { ranks: decks.numbers },
  },
  {
    id: "sharp",
    adds: "Sharp bots",
    idea: "Read their choices",
    advice: "Someone who asks about a rank usually holds some of it. Each of these bots has a habit too.",
    bots: three("sharp"),
  },
  {
    id: "full-deck",
    adds: "The full deck",
    idea: "Count the hands",
    advice:
      "Late in the game, the size of a hand settles what no answer has. Be ready to take several sets in one turn.",
    settings: { ranks: decks.all },
  },
  {
    id: "hard",
    adds: "Hard bots",
    idea: "Have no favourite trick",
    advice: "These bots read your habits. A trick that you use every time shows them your hand.",
    bots: three("hard"),
  },
  {
    id: "log",
    adds: "No notebook",
    idea: "Mark as you go",
    advice: "You have the log, and the deducing is yours. Mark a card as soon as an answer rules someone out.",
    settings: { aids: "log" },
  },
  {
    id: "memory",
    adds: "No log",
    idea: "Follow a few ranks",
    advice: "Nobody can remember every answer. Pick the two or three ranks that you could win, and let the rest go.",
    settings: { aids: "memory" },
  },
  {
    id: "face-down",
    adds: "Sets face down",
    idea: "Remember what has gone",
    advice: "The whole game, as at a real table. Asking for a card that has been claimed ends your turn.",
    settings: { sets: "down" },
  },
];

/** Each rung is the one before, with one change. */
export const rungs: Rung[] = steps.map((step, i) => {
  const climbed = steps.slice(0, i + 1);
  return {
    ...step,
    bots: climbed.findLast(({ bots }) => bots)?.bots ?? [],
    settings: Object.assign({}, ...climbed.map(({ settings }) => settings)),
  };
});

export const rungPath = ({ id }: Rung): string => sitePath(`table/?rung=${id}`);
