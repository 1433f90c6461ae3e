import type { Label } from "../../shared/words";
import type { GameEvent } from "../protocol";

export type Mood = "pleased" | "robbed" | "rueful";

const voices: Record<string, Record<Mood, [Label, Label]>> = {
  easy: {
    pleased: ["reaction.easyPleased1", "reaction.easyPleased2"],
    robbed: ["reaction.easyRobbed1", "reaction.easyRobbed2"],
    rueful: ["reaction.easyRueful1", "reaction.easyRueful2"],
  },
  medium: {
    pleased: ["reaction.mediumPleased1", "reaction.mediumPleased2"],
    robbed: ["reaction.mediumRobbed1", "reaction.mediumRobbed2"],
    rueful: ["reaction.mediumRueful1", "reaction.mediumRueful2"],
  },
  sharp: {
    pleased: ["reaction.sharpPleased1", "reaction.sharpPleased2"],
    robbed: ["reaction.sharpRobbed1", "reaction.sharpRobbed2"],
    rueful: ["reaction.sharpRueful1", "reaction.sharpRueful2"],
  },
  hard: {
    pleased: ["reaction.hardPleased1", "reaction.hardPleased2"],
    robbed: ["reaction.hardRobbed1", "reaction.hardRobbed2"],
    rueful: ["reaction.hardRueful1", "reaction.hardRueful2"],
  },
};

function moodOf(events: GameEvent[], seat: number): Mood | undefined {
  const last = events.at(-1);
  if (last?.kind === "claim") {
    const asked = events.findLast((event) => event.seat === seat && event.to)?.about ?? [];
    if (last.seat === seat) return "pleased";
    if (asked.length <= 4 && asked.some((card) => card[0] === last.rank)) return "robbed";
  }
  // Nearly every turn ends with a no, so most pass without a word.
  return last?.seat === seat && last.to && !last.yes && last.step % 3 === 0 ? "rueful" : undefined;
}

/** What a rival says to the latest event. It is given only what everyone saw, so it can give no card away. */
export function reaction(events: GameEvent[], seat: number, level: string): { mood: Mood; words?: Label } | undefined {
  const mood = moodOf(events, seat);
  return mood && { mood, words: voices[level]?.[mood][(events.at(-1)?.step ?? 0) % 2] };
}
