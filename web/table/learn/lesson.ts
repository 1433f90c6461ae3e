import type { Message } from "../../shared/words";
import type { Aids, Meaning, Position } from "../protocol";
import type { Action } from "../session/session";

/** A scripted game, in which the learner is seat 1. */
export interface Lesson {
  /** Stored once it is done, and in links. */
  id: string;
  /** A record. The other seats play their turns from it. */
  script: string;
  aids: Aids;
  steps: (cast: Cast) => Step[];
  farewell: { title: Message; text: Message };
}

/** The players in the other seats. */
export interface Cast {
  second: Message;
  third: Message;
  fourth: Message;
}

export interface Step {
  title: Message;
  text: Message;
  done: (position: Position) => boolean;
  /** Whether an action belongs to this step. Without it, any does. */
  allows?: (action: Action, meaning?: Meaning) => boolean;
  /** What to say about one that does not. */
  nudge?: Message;
  /** What "Show me" puts in the composer. */
  example?: { seat: number; question?: Message; formula?: string; cards?: string[] };
}

export function laying(from: number, ...cards: string[]) {
  return {
    example: { seat: from, cards },
    allows: (action: Action) => action.type === "lay" && action.seat === from && cards.includes(action.card),
  };
}

export const claiming = ({ type }: Action) => type === "claim";
export const after = (step: number) => (position: Position) => position.step >= step;
