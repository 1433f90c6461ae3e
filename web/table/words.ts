import { cardName, rankName } from "../shared/cards/names";
import { cardsOf } from "./cards";
import type { GameEvent, Position } from "./protocol";
import { type Roster, rosterAt } from "./roster";

export { type Roster, rosterAt };

export const nameOf = ({ names, you }: Roster, seat = 0) => (seat === you ? "You" : (names[seat - 1] ?? ""));

/** As the object of a verb. */
export const whom = (roster: Roster, seat = 0) => (seat === roster.you ? "you" : nameOf(roster, seat));

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const rankPlural = (rank = "") => `${rankName(rank)}s`;

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export { cardsOf };

export const listed = (names: string[]) => new Intl.ListFormat("en-GB").format(names);

const units = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** A clock's setting, exactly: "3 days", "90 seconds". */
export function clockName(seconds: number): string {
  const [unit, size] = units.find(([, size]) => seconds % size === 0) ?? ["second", 1];
  return counted(seconds / size, unit);
}

/** Time that is left, rounded down to the largest unit of which it has more than three. */
export function timeLeft(seconds: number): string {
  const [unit, size] = units.find(([, size]) => seconds > 3 * size) ?? ["second", 1];
  return counted(Math.floor(seconds / size), unit);
}

export function errorText(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A claim or a pass, in a few words. */
export function deed(event: GameEvent, roster: Roster): string {
  const who = nameOf(rosterAt(roster, event), event.seat);
  if (event.kind === "claim") return `${who} claimed the ${rankPlural(event.rank)}.`;
  return event.by === "clock" ? `${who} ran out of time.` : `${who} passed.`;
}

/** An event in full, for a screen reader. */
export function narrate(event: GameEvent, now: Roster): string {
  const roster = rosterAt(now, event);
  const asker = `${nameOf(roster, event.seat)} asked ${whom(roster, event.to)}`;
  const answer = event.yes ? "Yes." : "No.";
  const returned = event.returned ? ` Back in hand: ${listed(event.returned.map(({ card }) => cardName(card)))}.` : "";
  if (event.kind === "ask") return `${asker}: ${event.reading} ${answer}${returned}`;
  if (event.kind === "lay") return `${asker} to lay out the ${cardName(event.card ?? "")}. ${answer}${returned}`;
  return deed(event, roster) + returned;
}

export function outcome({ winners = [] }: Pick<Position, "winners">, roster: Roster): string {
  const [first] = winners;
  if (winners.length === 1) return first === roster.you ? "You win!" : `${nameOf(roster, first)} wins`;
  return `${listed(winners.map((seat, i) => (i ? whom : nameOf)(roster, seat)))} share the win`;
}

/** How the table stands, in a few words. */
export function standing(position: Position, roster: Roster): string {
  if (!position.turn) return outcome(position, roster);
  return position.turn === roster.you && !roster.shared ? "Your turn" : `${roster.names[position.turn - 1]}’s turn`;
}
