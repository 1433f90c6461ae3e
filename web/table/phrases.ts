import {
  allOf,
  cardName,
  type Label,
  type Message,
  msg,
  player,
  sentences,
  theCard,
  theRank,
  you,
} from "../shared/words";
import { percent } from "./odds";
import type { Aids, GameEvent, Player, Position } from "./protocol";
import { type Roster, rosterAt } from "./roster";

function nameFor({ name, for: leaver, missed }: Player, seat: number): Message {
  const who = player(name);
  if (!name) return msg("name.seat", { n: seat });
  if (leaver) return msg("name.tookOver", { who, other: player(leaver) });
  return missed ? msg(missed === "clock" ? "name.away" : "name.standIn", { who }) : who;
}

/** A seat's player by name, even if that is the reader. */
export function nameOf({ names, players }: Roster, seat = 0): Message {
  const name = nameFor(players?.[seat - 1] ?? { name: names[seat - 1] ?? "" }, seat);
  // As a player, it takes every grammatical form.
  return name.kind === "player.named" ? name : msg("player.named", { name });
}

/** A seat's player in a sentence: "you" or a name. */
export const whoIs = (roster: Roster, seat = 0): Message => (seat === roster.you ? you : nameOf(roster, seat));

/** The same by itself, as on a seat: "You" or a name. */
export const labelOf = (roster: Roster, seat = 0): Message => msg("name.alone", { who: whoIs(roster, seat) });

const levels: Record<string, Label> = {
  easy: "level.easy",
  medium: "level.medium",
  sharp: "level.sharp",
  hard: "level.hard",
};

/** "easy". The baseline bots go by their own names. */
export const levelName = (level: string): Message =>
  levels[level] ? msg(levels[level]) : msg("phrase.verbatim", { text: level });

/** "easy bot". */
export const botName = (level: string): Message => msg("bot.ofLevel", { level: levelName(level) });

/** "3 easy bots". */
export const someBots = (n: number, level: string): Message => msg("bot.some", { n, level: levelName(level) });

/** "Memory", "Log" or "Notebook". */
export const aidName = (aid: Aids | string): Message => msg("aid.name", { aid });

/** "certainly", "certainly not" or "40%". */
export function chanceOf(chance: number): Message {
  if (chance === 0 || chance === 1) return msg(chance ? "chance.certain" : "chance.none");
  return msg("chance.some", { p: percent(chance) / 100 });
}

const units = [
  ["span.days", 86_400],
  ["span.hours", 3600],
  ["span.minutes", 60],
] as const;

/** A clock's setting, exactly: "3 days", "90 seconds". */
export function clockName(seconds: number): Message {
  const [unit, size] = units.find(([, size]) => seconds % size === 0) ?? ["span.seconds", 1];
  return msg(unit, { n: seconds / size });
}

/** Time that is left, rounded down to the largest unit of which it has more than three. */
export function timeLeft(seconds: number): Message {
  const [unit, size] = units.find(([, size]) => seconds > 3 * size) ?? ["span.seconds", 1];
  return msg(unit, { n: Math.floor(seconds / size) });
}

/** A question, or the request for a card. */
export function questionOf({ card = "", words }: GameEvent): Message {
  return words ?? msg("question.layOut", { card: theCard(card) });
}

/** A claim or a pass, in a few words. */
export function deed(event: GameEvent, roster: Roster): Message {
  const who = whoIs(rosterAt(roster, event), event.seat);
  if (event.kind === "claim") return msg("event.claimed", { who, ranks: theRank(event.rank ?? "") });
  return msg(event.by === "clock" ? "event.timedOut" : "event.passed", { who });
}

/** An event in full, for a screen reader. */
export function narrate(event: GameEvent, now: Roster): Message {
  const roster = rosterAt(now, event);
  const { kind, card = "", yes, returned } = event;
  const [who, whom] = [whoIs(roster, event.seat), whoIs(roster, event.to)];
  return sentences([
    kind === "ask" && msg("event.asked", { who, whom, question: questionOf(event) }),
    kind === "lay" && msg("event.requested", { who, whom, card: theCard(card) }),
    event.to ? msg(yes ? "event.yes" : "event.no") : deed(event, roster),
    returned && msg("event.returned", { cards: cardList(returned.map(({ card }) => card)) }),
  ]);
}

/** "2 of clubs and 5 of hearts". */
export const cardList = (cards: string[]): Message => allOf(cards.map(cardName));

export function outcome({ winners = [] }: Pick<Position, "winners">, roster: Roster): Message {
  if (winners.length === 1) return msg("outcome.won", { who: whoIs(roster, winners[0]) });
  const others = winners.filter((seat) => seat !== roster.you).map((seat) => nameOf(roster, seat));
  const withYou = others.length < winners.length;
  return msg(withYou ? "outcome.youShare" : "outcome.shared", { who: allOf([...others, withYou && you]) });
}

export const turnOf = (roster: Roster, seat: number): Message =>
  seat === roster.you && !roster.shared ? msg("turn.yours") : msg("turn.theirs", { who: nameOf(roster, seat) });

/** How the table stands, in a few words. */
export const standing = (position: Position, roster: Roster): Message =>
  position.turn ? turnOf(roster, position.turn) : outcome(position, roster);
