import { effect } from "@preact/signals";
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
import { callTo } from "./notify";

const title = "Diplomat at the table";

/** Says and sounds what happens in a room. Round one phone, the session that looks on speaks for them all. It returns a function that stops. */
export function alertOf({ choices }: Tabletop, { session, people = [] }: Visit): () => void {
  const call = (title: string) => void (choices.value.notify && callTo(session.room, title));
  session.listeners.on("news", (news) => alertTo(session.roster.peek(), news, call));
  for (const each of [session, ...people]) {
    each?.listeners.on("acting", clearToast);
    each?.listeners.on("refused", (reason) => {
      if (reason) toast(reason, "error");
      playSound("refuse");
    });
  }
  return effect(() => {
    const yours = session.state.value?.can.pass && !session.connection.ended.value;
    document.title = yours ? `● Your turn · ${title}` : title;
  });
}

function alertTo(roster: Roster, { before, state, said }: News, call: (title: string) => void): void {
  const { game, you } = state;
  if (!before) return;
  if (!state.oneDevice) alertToSeats(before, state);
  if (state.seats[you - 1]?.idleInMs && !before.seats[you - 1]?.idleInMs) {
    announce("The others are waiting for you.");
    playSound("turn");
    call("The others are waiting for you");
  }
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
      if (otherPlayers(state).length > 0) call("Your turn");
    }
    if (game.result && you) askToKeepStorage();
    if (game.result && (game.result.winners.includes(game.result.you) || state.oneDevice))
      setTimeout(() => playSound("win"), 400);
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
  const { slow } = state.settings;
  const hostOf = (s: State) => s.seats[s.host - 1]?.player;
  for (const seat of state.seats) {
    const old = before.seats.find(({ player }) => player === seat.player);
    if (!seat.player || seat === state.seats[state.you - 1]) continue;
    if (!old) toast(`${seat.name} joined.`);
    else if (seat.bot && !old.bot)
      toast(
        slow ? `${seat.name} ran out of time, so a bot plays.` : `A bot is playing for ${seat.name} until they return.`,
      );
    else if (seat.aids && !old.aids) toast(`${seat.name} has been given the ${seat.aids}.`);
    else if (seat.away !== old.away && !slow)
      announce(`${seat.name} ${seat.away ? "lost the connection" : "is back"}.`);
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
  for (const name of state.you ? (state.newcomers ?? []) : []) {
    if (!before.newcomers?.includes(name)) toast(`${name} is watching, and will join the next game.`);
  }
  if (slow && !before.settings.slow && state.game)
    toast("This is now a slow game. You can close the page, and play each turn when you have time.");
  if (state.removed && !before.removed) toast("The host removed you. You can still watch.", "error");
}
