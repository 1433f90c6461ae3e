import { effect } from "@preact/signals";
import { toast } from "../../shared/toast";
import { coachSearcher, reasonOf, solverSearcher } from "../engine/searcher";
import type { Outlook, SearchCalls } from "../engine/types";
import { play } from "../game/actions";
import { amend, current, session } from "../game/session";
import { advice, advise, dismissAdvice, pauseSolution, pointer, position, rememberWin, restOfWin } from "./advice";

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
  const move = advice.peek()?.kind === "solution" ? restOfWin.value[0] : pointer.value?.move;
  if (move) play(move);
}

/** Plays solutions, and uses the player's pauses to ready a hint and to see whether any useful move is left. */
export function startCoach(): void {
  effect(() => {
    const shown = advice.value;
    if (shown?.kind !== "solution" || !shown.running) return;
    const goingHome = restOfWin.value.every((move) => move.endsWith("-f"));
    const timer = setTimeout(playShown, goingHome ? solutionPace / 4 : solutionPace);
    return () => clearTimeout(timer);
  });

  document.addEventListener("visibilitychange", pauseSolution);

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
