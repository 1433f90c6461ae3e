import { batch, computed, signal } from "@preact/signals";
import { askToKeepStorage } from "../../shared/backup/lasting";
import { onStoredElsewhere } from "../../shared/storage";
import { dealOut, show } from "../board/stage";
import { engine } from "../engine/engine";
import type { View } from "../engine/types";
import { noteResult } from "../storage/results";
import { isOwn, loadSave, newToken, pruneSaves, type Save, savePrefix, storeSave } from "../storage/saves";
import { elapsed, setClock } from "./clock";
import { rememberInTab } from "./links";

export interface Session {
  view: View;
  save: Save;
}

/** The open game. It is null only until the first one opens. */
export const session = signal<Session | null>(null);

export const wonByPlayer = computed(() => session.value?.view.status === "won" && isOwn(session.value.save));

export function current(): Session {
  if (!session.value) throw new Error("no game is open");
  return session.value;
}

const clockRuns = (view: View, save: Save) => isOwn(save) && view.steps.length > 0 && view.status !== "won";

/** The cards home in a game that shows a real player. */
const worthKeeping = 26;

function keep(view: View, save: Save): void {
  const { steps, done, home } = view;
  const kept = { ...save, steps, done, home, elapsed: elapsed(), updated: Date.now() };
  storeSave(kept);
  rememberInTab(kept.game, kept.id);
  session.value = { view, save: kept };
}

function playedElsewhere(save: Save): boolean {
  const stored = loadSave(save.id);
  return stored !== undefined && stored.revision !== save.revision;
}

/** Saves a change to the open game that is not a move. */
export function amend(change: Partial<Save> = {}): void {
  const open = session.peek();
  if (!open) return;
  const save = { ...open.save, ...change };
  if (playedElsewhere(save)) session.value = { ...open, save };
  else keep(open.view, save);
}

function count(view: View, save: Save): void {
  if (!isOwn(save)) return;
  const score = { at: Date.now(), ...(save.origin ? {} : { elapsed: elapsed(), moves: view.moves.length }) };
  noteResult(save, view.status !== "won" ? {} : save.aided ? { aided: score } : { unaided: score });
  if (view.home >= worthKeeping) askToKeepStorage();
}

/** Saves the engine's game and its result, after a move or a step through the moves already made. */
export function commit(newMove: boolean): void {
  const before = current();
  const view = engine("view");
  // A tab that missed another's moves goes on with a copy, so neither game is lost.
  const id = playedElsewhere(before.save) ? newToken() : before.save.id;
  const aided = before.save.aided || Boolean(loadSave(id)?.aided);
  const origin = newMove && before.save.origin === "seen" ? "continued" : before.save.origin;
  const save = { ...before.save, id, aided, origin, revision: newToken(), givenUp: undefined };
  setClock(clockRuns(view, save));
  count(view, save);
  keep(view, save);
}

/** Shows the game that the engine has just opened. */
export function begin(details: Partial<Save>): void {
  amend();
  const view = engine("view");
  const { game, deal, layout, steps, done, home } = view;
  const fresh = { id: newToken(), revision: newToken(), elapsed: 0, updated: 0, aided: false };
  const save = { ...fresh, ...details, game, deal, layout, steps, done, home };
  setClock(clockRuns(view, save), save.elapsed);
  batch(() => {
    keep(view, save);
    if (steps.length === 0) dealOut(view);
    else show([view]);
  });
  pruneSaves();
}

/** Catches up with the stored game, after another tab or an import has carried it on. */
export function follow(): void {
  const open = session.peek()?.save;
  const save = open && playedElsewhere(open) && loadSave(open.id);
  if (!save) return;
  try {
    engine("openHistory", save.layout, save.steps, save.done);
  } catch {
    return;
  }
  const view = engine("view");
  setClock(clockRuns(view, save), save.elapsed);
  batch(() => {
    session.value = { view, save };
    show([view]);
  });
}

onStoredElsewhere(savePrefix, follow);

// Moves are saved as they are made, so hiding only keeps the seconds since the last. A hidden page may have been
// frozen, and have missed what other tabs did.
document.addEventListener("visibilitychange", () => (document.hidden ? amend() : follow()));
