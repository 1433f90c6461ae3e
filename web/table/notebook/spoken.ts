import { useEffect, useRef } from "preact/hooks";
import { announce } from "../../shared/announce";
import { allOf, theCard, theRank, useWords } from "../../shared/words";
import type { Acting } from "../draft/draft";
import { cardList, nameOf } from "../phrases";

/** Tells a screen reader what the grid shows by appearing or by a flash, and of the Collect button. */
export function useSpokenGrid({ session, state, game, knowledge }: Acting): void {
  const t = useWords();
  useEffect(() => {
    const hand = state.oneDevice && state.phase === "playing" && game.position.hands[state.you - 1]?.cards;
    if (hand) announce(hand.length > 0 ? t("notebook.youHold", { cards: cardList(hand) }) : t("notebook.emptyHand"));
  }, []);
  const lessons = knowledge.lessons.value;
  useEffect(() => {
    for (const { seat, holds, cards } of lessons) {
      const who = nameOf(session.roster.peek(), seat);
      if (holds && seat !== state.you) announce(t("notebook.nowCertain", { who, cards: allOf(cards.map(theCard)) }));
    }
  }, [lessons]);
  // The proved ranks lapse for a moment at each step, while the odds catch up.
  const told = useRef("");
  const ranks = knowledge.provedRanks.value;
  const news = `${game.position.turnNumber} ${ranks}`;
  useEffect(() => {
    if (ranks.length === 0 || told.current === news) return;
    told.current = news;
    announce(t("notebook.canCollect", { ranks: allOf(ranks.map(theRank)) }));
  }, [news]);
}
