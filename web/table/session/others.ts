import type { State } from "../protocol";

/** The seats of those who have joined the room, apart from your own. Built-in bots are not among them. */
export const otherPlayers = ({ seats, you }: State) => seats.filter((seat, i) => seat.player && i + 1 !== you);
