import { batch } from "@preact/signals";
import { announce } from "../../shared/announce";
import { playSound, type Sound } from "../../shared/sound";
import { clearToast, toast } from "../../shared/toast";
import { show } from "../board/stage";
import { advice, advise, hintedStep, pause } from "../coach/advice";
import { engine } from "../engine/engine";
import { type Auto, isFoundation, type Outcome, Refusal, type Slot, stock } from "../engine/types";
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

/** Takes the next step of the coach's plan. No automatic move may upset the plan, or undo what it has won. */
export function followHint(): boolean {
  const hint = advice.peek();
  const step = hintedStep.peek();
  if (hint?.kind !== "hint" || !step) return false;
  const last = hint.taken === hint.steps.length - 1;
  const after = !last ? "" : auto() === "all" ? "safe" : auto();
  return batch(() => {
    const done = act(step.from === stock ? "draw" : "place", () => engine("play", after, step.moves, step.automatic));
    if (done && !last) advise({ ...hint, taken: hint.taken + 1 });
    return done;
  });
}

function isHinted({ slot, count }: Grip, to: Slot): boolean {
  const step = hintedStep.peek();
  if (step?.from !== slot || (count > 0 && count !== step.count)) return false;
  return step.to === to || (isFoundation(step.to) && isFoundation(to));
}

export function move(grip: Grip, to: Slot): boolean {
  return isHinted(grip, to) ? followHint() : act("place", () => engine("move", auto(), grip.slot, grip.count, to));
}

export function draw(): boolean {
  const step = hintedStep.peek();
  return step?.from === stock || step?.to === stock ? followHint() : act("draw", () => engine("draw", auto()));
}

export const tap = ({ slot, count }: Grip) => act("place", () => engine("tap", auto(), slot, count));
export const play = (moves: string[]) => act("place", () => engine("play", auto(), moves, []));

function retrace(sound: Sound, step: () => Outcome): boolean {
  pause();
  return act(sound, step, false);
}

export const undo = () => retrace("undo", () => engine("undo"));
export const redo = () => retrace("place", () => engine("redo"));
export const rewind = (moves: number) => retrace("undo", () => engine("rewind", moves));

/** The clock runs on, or redoing a won game would set a best time. */
export const restart = () => rewind(0);
