import { useEffect, useRef } from "preact/hooks";
import { announce } from "../../shared/announce";
import { cardName } from "../../shared/cards/names";
import type { Acting } from "../draft/draft";
import { listed, nameOf, rankPlural } from "../words";

/** Tells a screen reader what the grid shows by appearing or by a flash, and of the Collect button. */
export function useSpokenGrid({ session, state, game, knowledge }: Acting): void {
  useEffect(() => {
    const hand = state.oneDevice && state.phase === "playing" && game.position.hands[state.you - 1]?.cards;
    if (hand) announce(hand.length > 0 ? `You hold: ${listed(hand.map(cardName))}.` : "Your hand is empty.");
  }, []);
  const lessons = knowledge.lessons.value;
  useEffect(() => {
    for (const { seat, holds, cards } of lessons) {
      const who = nameOf(session.roster.peek(), seat);
      if (holds && seat !== state.you) announce(`Now certain: ${who} has the ${listed(cards.map(cardName))}.`);
    }
  }, [lessons]);
  // The proved ranks lapse for a moment at each step, while the odds catch up.
  const told = useRef("");
  const ranks = listed(knowledge.provedRanks.value.map(rankPlural));
  const news = `${game.position.turnNumber} ${ranks}`;
  useEffect(() => {
    if (!ranks || told.current === news) return;
    told.current = news;
    announce(`You can collect the ${ranks}.`);
  }, [news]);
}
