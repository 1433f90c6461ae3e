import * as v from "valibot";
import { forget, load, store, storedKeys } from "../../shared/storage";
import { allCards } from "../engine/types";
import { gameSchema } from "../game/games";

/** Each game has a key of its own, so tabs that play different games never write to the same place. */
export const savePrefix = "solitaire.game.v1.";
const lastFew = 5;

export const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const token = v.pipe(v.string(), v.regex(/^\w{1,40}$/));
export const date = v.pipe(v.string(), v.isoDate());

export const saveSchema = v.object({
  id: token,
  /** Changes with every move, so that a tab can tell when another has played this game. */
  revision: token,
  game: gameSchema,
  deal: v.pipe(v.string(), v.regex(/^\d{0,21}$/)),
  layout: v.string(),
  steps: v.array(v.string()),
  done: whole,
  home: whole,
  elapsed: whole,
  updated: whole,
  aided: v.boolean(),
  daily: v.optional(date),
  difficulty: v.optional(v.picklist(["easy", "medium", "hard"])),
  guided: v.optional(v.boolean()),
  givenUp: v.optional(v.boolean()),
  /**
   * For a game whose moves came from a link or a record. Until the player makes a move of their own it is "seen", and
   * then "continued". One that came already won is "theirs" for good.
   */
  origin: v.optional(v.picklist(["seen", "continued", "theirs"])),
  /** Automatic moves are at most the safe ones, since the others would undo a review's advice. */
  careful: v.optional(v.boolean()),
  /** The deal's par, once it has been worked out. It is 0 if the solver found no win. */
  par: v.optional(whole),
});

export type Save = v.InferOutput<typeof saveSchema>;

export function newToken(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36)).join("");
}

export const loadSave = (id: string) => load(savePrefix + id, saveSchema);
export const storeSave = (save: Save) => store(savePrefix + save.id, save);
export const forgetSave = (save: Save) => forget(savePrefix + save.id);
/** Looking at someone's game is free: it is not timed, counted or kept. */
export const isOwn = (save: Save) => save.origin !== "seen" && save.origin !== "theirs";
export const inProgress = (save: Save) => isOwn(save) && save.steps.length > 0 && save.home < allCards;

/** Every saved game, the one played last first. */
export function allSaves(): Save[] {
  return storedKeys(savePrefix)
    .flatMap((key) => load(key, saveSchema) ?? [])
    .sort((a, b) => b.updated - a.updated);
}

/** Drops what nobody will resume: won and untouched games beyond the last few, and all but the last few given up. */
export function pruneSaves(): void {
  const saves = allSaves();
  const latest = (save: Save) => saves.find((other) => other.game === save.game) === save;
  const spent = saves.filter((save) => !inProgress(save) && !latest(save));
  const givenUp = saves.filter((save) => inProgress(save) && save.givenUp);
  for (const save of [...spent.slice(lastFew), ...givenUp.slice(lastFew)]) forgetSave(save);
}
