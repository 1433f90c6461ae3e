import { duration } from "../../shared/time";
import { type Message, msg, type Words } from "../../shared/words";
import type { Pointer, Step } from "../engine/types";
import type { Challenge } from "../stored/deals";

/** An estimate is never shown as certain. */
export function chanceInWords(t: Words, chance: number): string {
  if (chance > 0.99 && chance < 1) return t("solReview.over", { chance: t.percent(0.99) });
  return chance > 0 && chance < 0.01 ? t("solReview.under", { chance: t.percent(0.01) }) : t.percent(chance);
}

/** An action, as a sentence. */
export const order = ({ words }: Pointer): Message => msg("solHint.plain", { action: words });

/** An action, as the step of a hint. */
export function stepOf(pointer: Pointer, more: Message = { kind: "" }): Step {
  return { ...pointer, sentence: order(pointer), more, automatic: [], goal: null };
}

export const lengthOf = ({ moves }: Challenge): number => moves.split(" ").length;

export const challengeInWords = (challenge: Challenge): Message =>
  msg("solGoal.challenge", { moves: lengthOf(challenge), time: duration(challenge.elapsed), aided: challenge.aided });

export function challengeOutcome(challenge: Challenge, moves: number): Message {
  const lead = lengthOf(challenge) - moves;
  return lead > 0
    ? msg("solGoal.challengeWon", { moves: lead })
    : msg("solGoal.challengeLost", { moves: Math.abs(lead) });
}
