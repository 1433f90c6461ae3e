import { rivals } from "../protocol";

/** A game of the player's, with the level that its bots had. */
export interface Played {
  ended: number;
  against: string;
  won: boolean;
  you: number;
  names: string[];
  winners: number[];
}

/**
 * When each rival was first beaten. A rival who shared the win was not, and in a game with friends a name may be a
 * person's. Earlier releases gave easy's names to every level.
 */
export function firstWins(oldestFirst: Played[]): Map<string, number> {
  const first = new Map<string, number>();
  for (const { ended, against, won, you, names, winners } of oldestFirst) {
    const levels = Object.entries(rivals).filter(([level]) => against === level || against === "mixed");
    names.forEach((name, i) => {
      const beaten = won && i + 1 !== you && !winners.includes(i + 1);
      if (beaten && !first.has(name) && levels.some(([, all]) => all.includes(name))) first.set(name, ended);
    });
  }
  return first;
}
