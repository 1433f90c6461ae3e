import { effect } from "@preact/signals";
import { toast } from "../../shared/toast";
import { paced, settled } from "../board/stage";
import { coachSearcher, reasonOf, solverSearcher } from "../engine/searcher";
import type { Auto, Outlook, Step } from "../engine/types";
import { followHint, play } from "../game/actions";
import { amend, current, session } from "../game/session";
import { settings } from "../game/settings";
import { advice, advise, dismissAdvice, pause, pointer, position, rememberWin, restOfWin } from "./advice";

const restBeforeThinking = 120;
const solutionPace = 260;
const planPace = 450;
const homePace = 65;

let prepared: { record: string; auto: Auto; hint: Promise<Step[]> } | undefined;

function hintFor(record: string): Promise<Step[]> {
  const auto = current().save.guided ? "off" : settings.peek().auto;
  if (prepared?.record !== record || prepared.auto !== auto) {
    prepared = { record, auto, hint: coachSearcher.ask("hint", record, auto) };
  }
  return prepared.hint;
}

/** Waits for an answer, and passes it on unless the player has moved on. */
async function consult<T>(about: "hint" | "outlook", ask: (record: string) => Promise<T>, tell: (answer: T) => void) {
  const { view } = current();
  if (view.status === "won") return toast("This game is won.");
  dismissAdvice();
  advise({ kind: "thinking", about });
  const waiting = advice.peek();
  try {
    const answer = await ask(view.record);
    if (advice.peek() !== waiting) return;
    amend({ aided: true });
    tell(answer);
  } catch (error) {
    prepared = undefined;
    dismissAdvice();
    toast(reasonOf(error), "error");
  }
}

export function askHint(): void {
  if (advice.peek()?.kind === "hint") return;
  consult("hint", hintFor, (steps) => {
    if (steps.length > 0) return advise({ kind: "hint", steps, taken: 0 });
    // Having no idea is not the same as there being none, so this does not say "stuck".
    dismissAdvice();
    toast("The coach sees no move that helps. Try undo, or ask whether this can still be won.");
  });
}

async function outlookFor(record: string): Promise<Outlook> {
  return restOfWin.value.length > 0 ? { result: "won", moves: restOfWin.value } : solverSearcher.ask("outlook", record);
}

export function askOutlook(): void {
  consult("outlook", outlookFor, (outlook) => {
    if (outlook.result === "won") rememberWin(outlook.moves);
    advise({ kind: "outlook", outlook });
  });
}

export function showSolution(running = false): void {
  advise({ kind: "solution", running });
}

export function playShown(): void {
  if (followHint()) return;
  const moves = advice.peek()?.kind === "solution" ? restOfWin.value.slice(0, 1) : pointer.value?.moves;
  if (moves) play(moves);
}

/** Plays the whole of the coach's plan, a step at a time. */
export function playPlan(): void {
  const hint = advice.peek();
  if (hint?.kind !== "hint") return;
  advise({ ...hint, running: true });
  followHint();
}

/** Plays solutions and plans, and uses the player's pauses to ready a hint and to see whether any useful move is left. */
export function startCoach(): void {
  effect(() => {
    const shown = advice.value;
    if (!shown || !("running" in shown) || !shown.running || !settled.value) return;
    const rest = shown.kind === "hint" ? shown.steps.slice(shown.taken).flatMap((step) => step.moves) : restOfWin.value;
    const pace = rest.every((move) => move.endsWith("-f")) ? homePace : shown.kind === "hint" ? planPace : solutionPace;
    const timer = setTimeout(playShown, paced(pace));
    return () => clearTimeout(timer);
  });

  document.addEventListener("visibilitychange", pause);

  let busy: Promise<unknown> = Promise.resolve();
  effect(() => {
    const record = position.value;
    const timer = setTimeout(() => {
      busy = busy.then(() => thinkAhead(record)).catch(() => {});
    }, restBeforeThinking);
    return () => clearTimeout(timer);
  });
}

async function thinkAhead(record: string): Promise<void> {
  const open = () => position.peek() === record && advice.peek()?.kind !== "solution";
  const status = session.peek()?.view.status;
  if (!open() || !status || status === "won") return;
  if (status === "playing") await hintFor(record);
  const stuck = status === "stuck" || (open() && (await coachSearcher.ask("noUsefulMove", record)));
  if (stuck && open() && !advice.peek()) advise({ kind: "stuck", noLegalMove: status === "stuck" });
}
