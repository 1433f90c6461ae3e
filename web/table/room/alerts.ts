import { effect } from "@preact/signals";
import { announce, withdrawAnnounced } from "../../shared/announce";
import { askToKeepStorage } from "../../shared/lasting";
import { playSound, type Sound } from "../../shared/sound";
import { clearToast, toast } from "../../shared/toast";
import { allOf, type Label, msg, player, sentences, theRank, type Words } from "../../shared/words";
import { cardList, narrate, standing, whoIs } from "../phrases";
import type { GameEvent, State } from "../protocol";
import type { Roster } from "../roster";
import { otherPlayers } from "../session/others";
import type { News } from "../session/session";
import type { Tabletop } from "../session/tabletop";
import type { Visit } from "../session/visit";
import { callTo } from "./notify";

/** Says and sounds what happens in a room. Round one phone, the session that looks on speaks for them all. It returns a function that stops. */
export function alertOf({ choices, words: t }: Tabletop, { session, people = [] }: Visit): () => void {
  const call = (title: Label) => void (choices.value.notify && callTo(t, session.room, title));
  session.listeners.on("news", (news) => alertTo(t, session.roster.peek(), news, call));
  for (const each of [session, ...people]) {
    each?.listeners.on("acting", clearToast);
    each?.listeners.on("refused", (reason) => {
      if (reason) toast(reason, "error");
      playSound("refuse");
    });
  }
  return effect(() => {
    const yours = session.state.value?.can.pass && !session.connection.ended.value;
    document.title = t(yours ? "room.yourTurnTab" : "guides.table");
  });
}

function alertTo(t: Words, roster: Roster, { before, state, said }: News, call: (title: Label) => void): void {
  const { game, you } = state;
  if (!before) return;
  if (!state.oneDevice) alertToSeats(t, before, state);
  if (state.seats[you - 1]?.idleInMs && !before.seats[you - 1]?.idleInMs) {
    announce(t("news.waitedFor"));
    playSound("turn");
    call("alert.waitedFor");
  }
  for (const { name, text, words } of said) announce(t("news.says", { who: player(name), text: words ?? text }));
  if (!game) return;

  const old = before.game?.number === game.number ? before.game.position : null;
  const fresh = (state.events ?? []).filter((event) => event.step > (old?.step ?? 0));
  if (!old) {
    const hand = game.position.hands[you - 1]?.cards;
    announce(t(sentences([msg("news.dealt"), hand && msg("news.youHold", { cards: cardList(hand) })])));
    const lying = game.position.table.map(({ card }) => card);
    if (lying.length > 0) announce(t("news.onTable", { cards: cardList(lying) }));
    playSound("shuffle");
  }
  for (const event of fresh) announce(t(narrate(event, roster)), event.step);
  if (game.firstStep > 1) withdrawAnnounced((step) => step > 0 && step < game.firstStep);
  const last = fresh.at(-1);
  if (last) playSound(soundOf(last));
  if (old?.turnNumber !== game.position.turnNumber || old.turn !== game.position.turn) {
    announce(t("news.standing", { standing: standing(game.position, roster) }));
    // After the answer's own sound.
    if (you && game.position.turn === you) {
      setTimeout(() => playSound("turn"), 400);
      if (otherPlayers(state).length > 0) call("turn.yours");
    }
    if (game.result && you) askToKeepStorage();
    if (game.result && (game.result.winners.includes(game.result.you) || state.oneDevice))
      setTimeout(() => playSound("win"), 400);
  }
  const claims = state.can.claim?.filter((rank) => !before.can.claim?.includes(rank)) ?? [];
  if (claims.length && !state.autoClaim) announce(t("news.canClaim", { ranks: allOf(claims.map(theRank)) }));
}

function soundOf(event: GameEvent): Sound {
  if (event.kind === "claim") return "claim";
  if (event.kind === "pass") return "undo";
  if (!event.yes) return "no";
  return event.kind === "lay" ? "place" : "yes";
}

function alertToSeats(t: Words, before: State, state: State): void {
  const { slow } = state.settings;
  const hostOf = (s: State) => s.seats[s.host - 1]?.player;
  for (const seat of state.seats) {
    const old = before.seats.find(({ player }) => player === seat.player);
    if (!seat.player || seat === state.seats[state.you - 1]) continue;
    const who = player(seat.name);
    if (!old) toast(msg("news.joined", { who }));
    else if (seat.bot && !old.bot) toast(msg(slow ? "news.botTakesTurn" : "news.botStandsIn", { who }));
    else if (seat.aids && !old.aids) toast(msg("news.givenAid", { who, aid: seat.aids }));
    else if (seat.away !== old.away && !slow) announce(t(seat.away ? "news.dropped" : "news.back", { who }));
  }
  for (const [i, old] of before.seats.entries()) {
    const gone = old.player && !state.seats.some(({ player }) => player === old.player);
    if (gone && i + 1 !== before.you) toast(msg("news.left", { who: player(old.name) }));
  }
  if (state.host && hostOf(state) !== hostOf(before)) {
    const owner = state.owner !== state.host && state.seats[(state.owner ?? 0) - 1]?.name;
    const who = whoIs({ names: state.seats.map(({ name }) => name), you: state.you }, state.host);
    toast(owner ? msg("news.hostUntil", { who, owner: player(owner) }) : msg("news.host", { who }));
  }
  for (const name of state.you ? (state.newcomers ?? []) : []) {
    if (!before.newcomers?.includes(name)) toast(msg("news.newcomer", { who: player(name) }));
  }
  if (slow && !before.settings.slow && state.game) toast(msg("news.slow"));
  if (state.removed && !before.removed) toast(msg("news.removed"), "error");
}
