import { ranks, suits } from "../../shared/cards/names";
import type { Challenge } from "../stored/deals";

const piles = [..."12345678"];
const takeBacks = suits.flatMap((suit) => ranks.map((rank) => `f${suit}${rank}`.toLowerCase()));
const between = (sources: string[], targets: string[]) =>
  sources.flatMap((from) => targets.map((to) => `${from}-${to}`));

/** A link has each move as its place in this list, in UTF-8 and then base64url. The list may never change. */
const spellings = ["d", "r", ...between([..."12345678w"], [...piles, "f"]), ...between(takeBacks, piles)];

/** What follows the # of a challenge's link. It is short, and shows no move to someone who reads it. */
export function writeChallenge({ moves, elapsed, aided }: Omit<Challenge, "at">): string {
  const text = String.fromCharCode(...moves.split(" ").map((move) => spellings.indexOf(move)));
  const packed = btoa(String.fromCharCode(...new TextEncoder().encode(text)));
  const code = packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  // It ends in digits, which no chat program takes for punctuation.
  return `${aided ? "help=1&" : ""}challenge=${code}&time=${Math.floor(elapsed / 1000)}`;
}

/** There is none if the link is damaged. The rules have yet to check its moves. */
export function readChallenge(link: URLSearchParams): Omit<Challenge, "at"> | undefined {
  const [code, time] = [link.get("challenge") ?? "", link.get("time") ?? ""];
  if (!/^[\w-]+$/.test(code) || code.length % 4 === 1 || !/^\d{1,9}$/.test(time)) return undefined;
  const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  const moves = Array.from(new TextDecoder().decode(bytes), (letter) => spellings[letter.charCodeAt(0)]);
  if (moves.includes(undefined)) return undefined;
  return { moves: moves.join(" "), elapsed: 1000 * Number(time), aided: link.has("help") };
}
