import { announce, withdrawAnnounced } from "../../shared/announce";
import { cardName } from "../../shared/cards/names";
import { askToKeepStorage } from "../../shared/lasting";
import { playSound, type Sound } from "../../shared/sound";
import { clearToast, toast } from "../../shared/toast";
import type { GameEvent, State } from "../protocol";
import { otherPlayers } from "../session/others";
import type { News } from "../session/session";
import type { Tabletop } from "../session/tabletop";
import type { Visit } from "../session/visit";
import { listed, narrate, type Roster, rankPlural, standing } from "../words";
import { callToTurn } from "./notify";

const title = "Diplomat at the table";

/** Says and sounds what happens in a room. Round one phone, the session that looks on speaks for them all. */
export function alertOf({ choices }: Tabletop, { session, people = [] }: Visit): void {
  session.listeners.on("news", (news) => alertTo(session.roster.peek(), news, choices.value.notify));
  for (const each of [session, ...people]) {
    each?.listeners.on("acting", clearToast);
    each?.listeners.on("refused", (reason) => {
      if (reason) toast(reason, "error");
      playSound("refuse");
    });
  }
}

function alertTo(roster: Roster, { before, state, said }: News, wantsCalling: boolean): void {
  const { game, you } = state;
  document.title = you && game?.position.turn === you ? `● Your turn · ${title}` : title;
  if (!before) return;
  if (!state.oneDevice) alertToSeats(before, state);
  for (const line of said) announce(`${line.name} says: ${line.text}`);
  if (!game) return;

  const old = before.game?.number === game.number ? before.game.position : null;
  const fresh = (state.events ?? []).filter((event) => event.step > (old?.step ?? 0));
  if (!old) {
    const hand = game.position.hands[you - 1]?.cards;
    announce(`The cards are dealt.${hand ? ` You hold: ${listed(hand.map(cardName))}.` : ""}`);
    const lying = listed(game.position.table.map(({ card }) => cardName(card)));
    if (lying) announce(`On the table: ${lying}.`);
    playSound("shuffle");
  }
  for (const event of fresh) announce(narrate(event, roster), event.step);
  if (game.firstStep > 1) withdrawAnnounced((step) => step > 0 && step < game.firstStep);
  const last = fresh.at(-1);
  if (last) playSound(soundOf(last));
  if (old?.turnNumber !== game.position.turnNumber || old.turn !== game.position.turn) {
    announce(`${standing(game.position, roster)}.`);
    // After the answer's own sound.
    if (you && game.position.turn === you) {
      setTimeout(() => playSound("turn"), 400);
      if (wantsCalling && otherPlayers(state).length > 0) callToTurn();
    }
    if (game.result && you) askToKeepStorage();
    if (game.result && (game.result.winners.includes(you) || state.oneDevice)) setTimeout(() => playSound("win"), 400);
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
    const owner = state.owner !== state.host && state.seats[(state.owner ?? 0) - 1]?.name;
    const who = state.host === state.you ? "You are" : `${state.seats[state.host - 1]?.name} is`;
    toast(owner ? `${who} the host until ${owner} is back.` : `${who} now the host.`);
  }
  if (state.removed && !before.removed) toast("The host removed you. You can still watch.", "error");
}
