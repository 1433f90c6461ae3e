import { firstFoundation, type Slot, stock, waste } from "./calls";

export * from "./calls";

export type Difficulty = "easy" | "medium" | "hard";

export const slots = Array.from({ length: stock + 1 }, (_, slot) => slot);
export const isPile = (slot: Slot) => slot < firstFoundation;
export const isFoundation = (slot: Slot) => slot >= firstFoundation && slot < waste;

export type Reply = { value: unknown } | { refusal: string };
export type Call = (name: string, ...args: unknown[]) => Reply;

/** The engine's reason for not doing something, as a sentence. */
export class Refusal extends Error {
  constructor(reason: string) {
    super(`${reason.charAt(0).toUpperCase()}${reason.slice(1)}${/[.?]$/.test(reason) ? "" : "."}`);
  }
}

export function unwrap(reply: Reply): unknown {
  if ("refusal" in reply) throw new Refusal(reply.refusal);
  return reply.value;
}

/** The top cards of a slot. A count of 0 is the top card, or as much of a run as the target needs. */
export interface Grip {
  slot: Slot;
  count: number;
}
