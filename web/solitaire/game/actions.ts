import { batch } from "@preact/signals";
import { announce } from "../../shared/announce";
import { playSound, type Sound } from "../../shared/sound";
import { clearToast, toast } from "../../shared/toast";
import { show } from "../board/stage";
import { advice, pauseSolution } from "../coach/advice";
import { engine } from "../engine/engine";
import { type Auto, isFoundation, type Outcome, Refusal, type Slot } from "../engine/types";
import { capitalised } from "./format";
import { commit, current } from "./session";
import { settings } from "./settings";

/** The top cards of a slot. A count of 0 is the top card, or as much of a run as the target needs. */
export interface Grip {
  slot: Slot;
  count: number;
}

export function refuse(error: unknown): false {
  if (!(error instanceof Refusal)) throw error;
  playSound("refuse");
  toast(error.message, "error");
  return false;
}

/** The game changes and is saved at once. The cards catch up, so input never waits for them. */
function act(sound: Sound, action: () => Outcome, newMove = true): boolean {
  let outcome: Outcome;
  try {
    outcome = action();
  } catch (error) {
    return refuse(error);
  }
  batch(() => {
    clearToast();
    commit(newMove);
    show(outcome.frames);
  });
  playSound(sound === "place" && isFoundation(current().view.last) && outcome.frames.length === 1 ? "home" : sound);
  announce(capitalised(outcome.said));
  return true;
}

/** A guide or a solution spells out every move, and an automatic one would derail it. */
function auto(): Auto {
  const { guided, careful } = current().save;
  if (guided || advice.value?.kind === "solution") return "";
  return careful && settings.value.auto === "all" ? "safe" : settings.value.auto;
}

export const move = ({ slot, count }: Grip, to: Slot) => act("place", () => engine("move", auto(), slot, count, to));
export const tap = ({ slot, count }: Grip) => act("place", () => engine("tap", auto(), slot, count));
export const draw = () => act("draw", () => engine("draw", auto()));
export const play = (notation: string) => act("place", () => engine("play", auto(), notation));

function retrace(sound: Sound, step: () => Outcome): boolean {
  pauseSolution();
  return act(sound, step, false);
}

export const undo = () => retrace("undo", () => engine("undo"));
export const redo = () => retrace("place", () => engine("redo"));
export const rewind = (moves: number) => retrace("undo", () => engine("rewind", moves));

/** The clock runs on, or redoing a won game would set a best time. */
export const restart = () => rewind(0);
