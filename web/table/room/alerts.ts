import { announce } from "../../shared/announce";
import { cardName } from "../../shared/cards/names";
import { playSound, type Sound } from "../../shared/sound";
import { toast } from "../../shared/toast";
import { pack } from "../links";
import type { ChatLine, Game, GameEvent, State } from "../protocol";
import { keepFinished } from "../stored";
import { listed, narrate, type Roster, rankPlural, standing } from "../words";

const title = "Diplomat at the table";

/** Says and sounds what is new in a state. */
export function alertTo(room: string, roster: Roster, before: State | null, state: State, said: ChatLine[]): void {
  const { game, you } = state;
  document.title = you && game?.position.turn === you ? `● Your turn · ${title}` : title;
  if (game?.record && you && !state.tutorial) keepRecord(room, game, roster);
  if (!before) return;
  alertToSeats(before, state);
  for (const line of said) announce(`${line.name} says: ${line.text}`);
  if (!game) return;

  const old = before.game?.number === game.number ? before.game.position : null;
  const fresh = (state.events ?? []).filter((event) => event.step > (old?.step ?? 0));
  if (!old) {
    const hand = game.position.hands[you - 1]?.cards;
    announce(`The cards are dealt.${hand ? ` You hold: ${listed(hand.map(cardName))}.` : ""}`);
    playSound("shuffle");
  }
  for (const event of fresh) announce(narrate(event, roster));
  const last = fresh.at(-1);
  if (last) playSound(soundOf(last));
  if (old?.turnNumber !== game.position.turnNumber || old.turn !== game.position.turn) {
    announce(`${standing(game.position, roster)}.`);
    // After the answer's own sound.
    if (you && game.position.turn === you) setTimeout(() => playSound("turn"), 400);
    if (game.position.winners?.includes(you)) setTimeout(() => playSound("win"), 400);
  }
  const claims = state.can.claim?.filter((rank) => !before.can.claim?.includes(rank)) ?? [];
  if (claims.length && !state.autoClaim) announce(`You can claim the ${listed(claims.map(rankPlural))}.`);
}

function soundOf(event: GameEvent): Sound {
  if (event.kind === "claim") return "claim";
  if (event.kind === "pass") return "undo";
  if (!event.yes) return "no";
  return event.kind === "lay" ? "place" : "yes";
}

function alertToSeats(before: State, state: State): void {
  const hostOf = (s: State) => s.seats[s.host - 1]?.player;
  for (const seat of state.seats) {
    const old = before.seats.find(({ player }) => player === seat.player);
    if (!seat.player || seat === state.seats[state.you - 1]) continue;
    if (!old) toast(`${seat.name} joined.`);
    else if (seat.bot && !old.bot) toast(`A bot is playing for ${seat.name} until they return.`);
    else if (seat.away !== old.away) announce(`${seat.name} ${seat.away ? "lost the connection" : "is back"}.`);
  }
  for (const [i, old] of before.seats.entries()) {
    const gone = old.player && !state.seats.some(({ player }) => player === old.player);
    if (gone && i + 1 !== before.you) toast(`${old.name} left the table.`);
  }
  if (state.host && hostOf(state) !== hostOf(before)) {
    toast(state.host === state.you ? "You are now the host." : `${state.seats[state.host - 1]?.name} is now the host.`);
  }
  if (state.removed && !before.removed) toast("The host removed you. You can still watch.", "error");
}

async function keepRecord(room: string, { number, record = "", position }: Game, roster: Roster): Promise<void> {
  const sets = position.hands.map((hand) => hand.sets);
  keepFinished(number, { room, ...roster, sets, winners: position.winners ?? [], packed: await pack(record) });
}
