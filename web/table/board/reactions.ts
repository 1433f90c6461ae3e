import type { GameEvent } from "../protocol";

export type Mood = "pleased" | "robbed" | "rueful";

const voices: Record<string, Record<Mood, string[]>> = {
  easy: { pleased: ["Hooray!", "I got one!"], robbed: ["Aww!", "Oh, those!"], rueful: ["Oops.", "Oh dear."] },
  medium: { pleased: ["Lovely.", "Thank you!"], robbed: ["So close!", "Too slow!"], rueful: ["Bother.", "Pity."] },
  sharp: { pleased: ["Mine.", "Too easy."], robbed: ["Thief!", "Hmph."], rueful: ["Tsk.", "Really?"] },
  hard: { pleased: ["Quite.", "There."], robbed: ["Well read.", "Neat."], rueful: ["Noted.", "I see."] },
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
export function reaction(events: GameEvent[], seat: number, level: string): { mood: Mood; words?: string } | undefined {
  const mood = moodOf(events, seat);
  return mood && { mood, words: voices[level]?.[mood][(events.at(-1)?.step ?? 0) % 2] };
}
