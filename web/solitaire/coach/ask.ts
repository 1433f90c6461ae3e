import { batch, effect } from "@preact/signals";
import { toast } from "../../shared/toast";
import { coachSearcher, reasonOf, solverSearcher } from "../engine/searcher";
import type { SearchCalls } from "../engine/types";
import { play, undo } from "../game/actions";
import { amend, current, session } from "../game/session";
import { advice, advise, dismissAdvice, pointer, position } from "./advice";

const restBeforeThinking = 120;
const solutionPace = 260;

let prepared: { record: string; hint: Promise<ReturnType<SearchCalls["hint"]>> } | undefined;

function hintFor(record: string) {
  if (prepared?.record !== record) prepared = { record, hint: coachSearcher.ask("hint", record) };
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
  consult("hint", hintFor, (hint) => {
    if (hint) return advise({ kind: "hint", pointer: hint, reason: hint.reason });
    // Having no idea is not the same as there being none, so this does not say "stuck".
    dismissAdvice();
    toast("The coach sees no move that helps. Try undo, or ask whether this can still be won.");
  });
}

export function askOutlook(): void {
  consult(
    "outlook",
    (record) => solverSearcher.ask("outlook", record),
    (outlook) => advise({ kind: "outlook", outlook }),
  );
}

/** Goes one move forward or back along the solution that is being shown. */
export function stepSolution(by: 1 | -1, running = false): void {
  const shown = advice.peek();
  if (shown?.kind !== "solution") return;
  batch(() => {
    const at = shown.at + by;
    const moved = by > 0 ? play(shown.moves[shown.at] ?? "", "") : undo();
    if (moved && at < shown.moves.length) advise({ ...shown, at, running });
  });
}

export function playShown(): void {
  if (advice.peek()?.kind === "solution") stepSolution(1);
  else if (pointer.value) play(pointer.value.move);
}

/** Plays solutions, and uses the player's pauses to ready a hint and to see whether any useful move is left. */
export function startCoach(): void {
  effect(() => {
    const shown = advice.value;
    if (shown?.kind !== "solution" || !shown.running) return;
    const goingHome = shown.moves.slice(shown.at).every((move) => move.endsWith("-f"));
    const timer = setTimeout(() => stepSolution(1, true), goingHome ? solutionPace / 4 : solutionPace);
    return () => clearTimeout(timer);
  });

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
