import { sitePath } from "../../shared/site";
import { type Message, msg } from "../../shared/words";
import { decks, type SettingsChange } from "../protocol";

export interface Rung {
  /** Stored with results, and in links. */
  id: string;
  /** The one thing that it changes. */
  adds: Message;
  /** What it takes to win, in a few words and then in full. */
  idea: Message;
  advice: Message;
  bots: string[];
  settings: SettingsChange;
}

const three = (level: string): string[] => [level, level, level];

const steps: (Omit<Rung, "bots" | "settings"> & Partial<Rung>)[] = [
  {
    id: "faces",
    adds: msg("rung.faces.adds"),
    idea: msg("rung.faces.idea"),
    advice: msg("rung.faces.advice"),
    bots: three("easy"),
    settings: { ranks: decks.faces, aids: "notebook", sets: "up" },
  },
  {
    id: "five-ranks",
    adds: msg("rung.fiveRanks.adds"),
    idea: msg("tableStrategy.nearest.title"),
    advice: msg("rung.fiveRanks.advice"),
    settings: { ranks: decks.even },
  },
  {
    id: "medium",
    adds: msg("rung.medium.adds"),
    idea: msg("rung.medium.idea"),
    advice: msg("rung.medium.advice"),
    bots: three("medium"),
  },
  {
    id: "nine-ranks",
    adds: msg("rung.nineRanks.adds"),
    idea: msg("tableStrategy.wide.title"),
    advice: msg("rung.nineRanks.advice"),
    settings: { ranks: decks.numbers },
  },
  {
    id: "sharp",
    adds: msg("rung.sharp.adds"),
    idea: msg("rung.sharp.idea"),
    advice: msg("rung.sharp.advice"),
    bots: three("sharp"),
  },
  {
    id: "full-deck",
    adds: msg("rung.fullDeck.adds"),
    idea: msg("rung.fullDeck.idea"),
    advice: msg("rung.fullDeck.advice"),
    settings: { ranks: decks.all },
  },
  {
    id: "hard",
    adds: msg("rung.hard.adds"),
    idea: msg("tableStrategy.vary.title"),
    advice: msg("rung.hard.advice"),
    bots: three("hard"),
  },
  {
    id: "log",
    adds: msg("rung.log.adds"),
    idea: msg("rung.log.idea"),
    advice: msg("rung.log.advice"),
    settings: { aids: "log" },
  },
  {
    id: "memory",
    adds: msg("rung.memory.adds"),
    idea: msg("rung.memory.idea"),
    advice: msg("rung.memory.advice"),
    settings: { aids: "memory" },
  },
  {
    id: "face-down",
    adds: msg("rung.faceDown.adds"),
    idea: msg("rung.faceDown.idea"),
    advice: msg("rung.faceDown.advice"),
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
