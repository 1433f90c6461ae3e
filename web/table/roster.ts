import type { GameEvent, Player } from "./protocol";

/** Who sits where. Seat n is names[n - 1], and `you` is 0 for someone watching. phrases.ts puts the names into words. */
export interface Roster {
  names: string[];
  you: number;
  /** Once a game is over, these say who stood in for whom. */
  players?: (Player | undefined)[];
  /** Several people look at this screen, so a hand or a turn must bear its owner's name. */
  shared?: boolean;
}

/** The seats of a result or a replay. */
export const rosterOf = ({ players }: { players: Player[] }, you: number): Roster => ({
  names: players.map(({ name }) => name),
  players,
  you,
});

/** The seats as they were named at an event. One may since have changed hands. */
export function rosterAt(roster: Roster, { seat, name, to, toName }: GameEvent): Roster {
  const then = (i: number) => (i + 1 === seat && name) || (i + 1 === to && toName);
  return {
    ...roster,
    names: roster.names.map((now, i) => then(i) || now),
    players: roster.players?.map((now, i) => (then(i) ? undefined : now)),
  };
}
