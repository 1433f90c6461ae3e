import * as v from "valibot";
import type { Store } from "../../shared/store/store";
import { nextWrite, noVersions, withoutVersions, withVersion } from "../../shared/store/versions";
import { type Cards, cardsSchema, type Deal, dealKey, deals, type Facts, factsSchema, lineSchema } from "./deals";

export const saveSchema = v.object({
  ...cardsSchema.entries,
  ...lineSchema.entries,
  ...factsSchema.entries,
  /** The write that stored its line. A game that is untouched or only looked at has none. */
  write: v.optional(v.string()),
  /** Its moves came from a link or a record, and the player has made none. One that came won is "theirs" for good. */
  lookedAt: v.optional(v.picklist(["seen", "theirs"])),
  /** Help was taken after the win. It counts only for a new game that goes on from this one. */
  helpedSince: v.optional(v.boolean()),
});

/** One game, with all that is known of it. */
export type Save = v.InferOutput<typeof saveSchema>;

type History = Pick<Save, "layout" | "steps">;

/** Steps group the same moves differently, by how they were made or read. */
export const movesOf = (steps: string[]) => steps.flatMap((step) => step.match(/[\w-]+/g) ?? []);

function sharedMoves(a: History, b: History): number {
  const [first, second] = [movesOf(a.steps), movesOf(b.steps)];
  const differs = first.findIndex((move, i) => move !== second[i]);
  return differs < 0 ? first.length : differs;
}

/** Whether one game's moves are another's, or their beginning. */
export const begins = (shorter: History, longer: History): boolean =>
  shorter.layout === longer.layout && sharedMoves(shorter, longer) === movesOf(shorter.steps).length;

/**
 * Whether one line is only an earlier state of another. A new try at a deal is not part of an old win, and the player's
 * own moves are not part of a friend's or the guide's, however alike they start.
 */
function covers(longer: Save, shorter: Save): boolean {
  const alike =
    !longer.won && !longer.continued === !shorter.continued && (longer.guide !== "on" || shorter.guide === "on");
  return !shorter.won && (longer.id === shorter.id || alike) && begins(shorter, longer);
}

const latestFirst = (a: Save, b: Save) => b.updated - a.updated || ((a.write ?? "") < (b.write ?? "") ? -1 : 1);

/** Every line of a deal, the one played last first. */
export function linesOf(deal: Deal | undefined): Save[] {
  if (!deal) return [];
  const { cards, lines, facts } = deal;
  return Object.entries(lines.kept)
    .map(([write, line]) => ({ elapsed: 0, aided: false, ...facts[line.id], ...cards, ...line, write }))
    .sort(latestFirst);
}

/** A deal's games: a longer line stands for its own beginning, and a fork is two games. */
export function gamesOf(deal: Deal | undefined): Save[] {
  const lines = linesOf(deal);
  return lines.filter((line, i) => !lines.some((other, j) => covers(other, line) && (j < i || !covers(line, other))));
}

/** The games that can be resumed, the one played last first. Load `deals` first. */
export const unfinishedGames = (store: Store): Save[] =>
  store
    .values(deals)
    .flatMap(gamesOf)
    .filter(({ won }) => !won)
    .sort(latestFirst);

/** A write's name is unique only within its deal. */
export const isSameLine = (a: Save, b: Save | undefined): boolean =>
  Boolean(a.write && b && a.write === b.write && dealKey(a) === dealKey(b));

export const storedDeal = (store: Store, cards: Cards): Deal | undefined => store.get(deals, dealKey(cards));

/** The player's shortest win of a deal, from its start. */
export const bestWin = (store: Store, cards: Cards): Save | undefined =>
  linesOf(storedDeal(store, cards))
    .filter(({ won, continued }) => won && !continued)
    .sort((a, b) => movesOf(a.steps).length - movesOf(b.steps).length)[0];

/** What has become of a game: itself, or the line that carries it on. There is none if it was discarded. */
export function successorOf(deal: Deal | undefined, save: Save): Save | undefined {
  const heirs = gamesOf(deal).filter((game) => game.id === save.id || covers(game, save));
  const closest = heirs.sort((a, b) => sharedMoves(b, save) - sharedMoves(a, save))[0];
  return linesOf(deal).find(({ write }) => write && write === save.write) ?? closest;
}

/** The writes that a game's next one replaces: its own, and those of its beginnings. */
function writesOf(deal: Deal | undefined, { write }: Save): string[] {
  const lines = linesOf(deal);
  const own = lines.find((line) => line.write === write);
  return own ? lines.flatMap((line) => (line === own || covers(own, line) ? (line.write ?? []) : [])) : [];
}

export const factsOf = (save: Save): Facts => v.parse(factsSchema, save);

function put(store: Store, save: Save, lines: Deal["lines"]): void {
  store.put(deals, dealKey(save), { cards: v.parse(cardsSchema, save), lines, facts: { [save.id]: factsOf(save) } });
}

export const keepFacts = (store: Store, save: Save): void => put(store, save, noVersions());

/** Stores a game in place of the line that it came from, and returns it with its new write. */
export function keepGame(store: Store, save: Save): Save {
  const deal = storedDeal(store, save);
  const lines = deal?.lines ?? noVersions();
  put(store, save, withVersion(lines, store.writer, v.parse(lineSchema, save), writesOf(deal, save)));
  return { ...save, write: nextWrite(lines, store.writer) };
}

/** Deletes a game everywhere, but not moves that were made in it elsewhere and have yet to arrive. */
export function dropGame(store: Store, save: Save): void {
  const deal = storedDeal(store, save);
  if (deal) put(store, save, withoutVersions(deal.lines, writesOf(deal, save)));
}
