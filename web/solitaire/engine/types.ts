import { type Message, msg, Refusal } from "../../shared/words";
import { firstFoundation, type Slot, stock, waste } from "./calls";

export * from "./calls";

export type Difficulty = "easy" | "medium" | "hard";

export const slots = Array.from({ length: stock + 1 }, (_, slot) => slot);
export const isPile = (slot: Slot) => slot < firstFoundation;
export const isFoundation = (slot: Slot) => slot >= firstFoundation && slot < waste;

export type Reply = { value: unknown } | { refusal: Message };
export type Call = (name: string, ...args: unknown[]) => Reply;

export function unwrap(reply: Reply): unknown {
  if ("refusal" in reply) throw new Refusal(msg("solNo.sentence", { cause: reply.refusal }));
  return reply.value;
}

/** The top cards of a slot. A count of 0 is the top card, or as much of a run as the target needs. */
export interface Grip {
  slot: Slot;
  count: number;
}
