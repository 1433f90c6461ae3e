/** What the Go engine (cmd/solitaire-wasm) takes and gives. Cards are codes such as "TH", and moves are in notation. */

export type GameName = "diplomat" | "rows-of-four" | "forty-and-eight" | "congress";
export type Difficulty = "easy" | "medium" | "hard";

/** 0 to 7 are the piles, and 8 to 15 the foundations. */
export type Slot = number;
export const firstFoundation = 8;
export const waste = 16;
export const stock = 17;
export const slots = Array.from({ length: stock + 1 }, (_, slot) => slot);
export const isPile = (slot: Slot) => slot < firstFoundation;
export const isFoundation = (slot: Slot) => slot >= firstFoundation && slot < waste;
export const allCards = 104;

export interface Frame {
  /** The face-up cards of each slot but the stock, bottom first. */
  cards: string[][];
  stock: number;
}

export interface View extends Frame {
  game: GameName;
  /** "" for a layout with no number. */
  deal: string;
  layout: string;
  record: string;
  moves: string[];
  steps: string[];
  done: number;
  status: "playing" | "won" | "stuck";
  home: number;
  redealsLeft: number;
  /** The slot whose top card moved last. */
  last: Slot;
}

export interface Outcome {
  frames: Frame[];
  said: string;
}

/** A move as it is shown on the board. */
export interface Pointer {
  move: string;
  from: Slot;
  to: Slot;
  words: string;
}

/** "" adds no move at all, not even the finish of a game that is plainly won. */
export type Auto = "off" | "safe" | "all" | "";

/** Calls that answer at once. They act on the one open game. A count of 0 grips as much of a run as fits. */
export interface BoardCalls {
  openDeal(game: string, deal: string, moves: string): void;
  openRecord(text: string): void;
  openHistory(layout: string, steps: string[], done: number): void;
  checkHistory(layout: string, steps: string[], done: number): void;
  dealNumber(typed: string): string;
  gameName(typed: string): GameName;
  daily(game: GameName, date: string): string;
  view(): View;
  targets(slot: Slot, count: number): Slot[];
  point(move: string): Pointer;
  move(auto: Auto, slot: Slot, count: number, to: Slot): Outcome;
  tap(auto: Auto, slot: Slot, count: number): Outcome;
  draw(auto: Auto): Outcome;
  play(auto: Auto, move: string): Outcome;
  undo(): Outcome;
  redo(): Outcome;
  rewind(moves: number): Outcome;
}

export interface Outlook {
  result: "won" | "lost" | "unknown";
  moves: string[];
}

export interface Turning {
  /** How many moves lead to the last position known to be winnable. */
  at: number;
  frame: Frame;
  played: Pointer;
  better: Pointer;
  /** The whole win from there, starting with the better move. */
  line: string[];
  provedLost: boolean;
  coach: "finds" | "misses" | "unsure";
}

export interface Review {
  /** The verdict on the deal. If it is won and there is no turning point, the game can still be won. */
  result: Outlook["result"];
  turning: Turning | null;
}

/** Calls that search, and so run in a worker. */
export interface SearchCalls {
  hint(record: string): (Pointer & { reason: string }) | null;
  noUsefulMove(record: string): boolean;
  outlook(record: string): Outlook;
  review(record: string): Review;
  find(game: GameName, difficulty: Difficulty | "any", seed: number): string;
}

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
