import { signal } from "@preact/signals";
import { announce } from "../../shared/announce";
import { toast } from "../../shared/toast";
import { engine } from "../engine/engine";
import { dealSearcher, reasonOf } from "../engine/searcher";
import { type GameName, Refusal } from "../engine/types";
import { noteResult } from "../storage/results";
import { allSaves, inProgress, loadSave, type Save } from "../storage/saves";
import { dealLabel, localDate } from "./format";
import { games } from "./games";
import { readLink, tabsGame } from "./links";
import { amend, begin, current, session } from "./session";
import { settings } from "./settings";

/** True while a winnable deal is being looked for. */
export const dealing = signal(false);

export function stopDealing(): void {
  dealSearcher.cancel();
  dealing.value = false;
}

function opened(details: Partial<Save>): void {
  const displaced = session.peek()?.save ?? allSaves()[0];
  stopDealing();
  begin(details);
  const { save } = current();
  announce(`${games[save.game].title}. ${dealLabel(save)}.`);
  if (displaced && !details.id && displaced.game === save.game && inProgress(displaced) && !displaced.givenUp) {
    toast("Your other game is kept. Find it under New.");
  }
}

export function resume(save: Save): void {
  stopDealing();
  if (save.id === session.peek()?.save.id) return;
  engine("openHistory", save.layout, save.steps, save.done);
  opened(save);
}

/** Opens a numbered deal, or goes on with it if it is already under way. */
export function openDeal(game: GameName, typed: string, details: Partial<Save> = {}): void {
  const deal = engine("dealNumber", typed);
  const begun = allSaves().find((save) => save.game === game && save.deal === deal && inProgress(save));
  if (begun && !details.guided && tryResume(begun)) {
    amend(details);
    return;
  }
  engine("openDeal", game, deal, "");
  opened(details);
}

/** A game that starts from someone's moves counts as aided. */
function openedWithMoves(): void {
  opened({ aided: engine("view").moves.length > 0 });
}

export function openRecord(text: string): void {
  engine("openRecord", text);
  openedWithMoves();
}

export function giveUp(save: Save): void {
  // Leaving a lesson is no defeat.
  if (inProgress(save) && !save.guided) noteResult(save, { givenUp: Date.now() });
}

/** Old daily deals are known to be winnable, so a first visit need not wait for a search. */
function oldDaily(game: GameName, seed: number): string {
  const date = new Date(Date.UTC(2026, 0, 1 + (seed % 334)));
  return engine("daily", game, date.toISOString().slice(0, 10));
}

async function findWinnable(game: GameName, seed: number): Promise<string> {
  stopDealing();
  if (allSaves().length === 0 && settings.value.difficulty === "any") return oldDaily(game, seed);
  dealing.value = true;
  try {
    return await dealSearcher.ask("find", game, settings.value.difficulty, seed);
  } catch (error) {
    toast(`This deal is not known to be winnable. ${reasonOf(error)}`, "error");
    return "";
  }
}

/** Deals a random game, by the player's choices. It gives up the open game if that is of the same kind. */
export async function newDeal(game: GameName): Promise<void> {
  const { winnableOnly, difficulty } = settings.value;
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  const found = winnableOnly && (await findWinnable(game, seed));
  const left = session.peek()?.save;
  if (left?.game === game && !left.daily) {
    giveUp(left);
    amend({ givenUp: true });
  }
  openDeal(game, found || String(seed + 1), found && difficulty !== "any" ? { difficulty } : {});
}

export function openDaily(game: GameName, date = localDate()): void {
  openDeal(game, engine("daily", game, date), { daily: date });
}

function tryResume(save: Save): boolean {
  try {
    resume(save);
    return true;
  } catch (error) {
    toast(`A saved game could not be opened. ${reasonOf(error)}`, "error");
    return false;
  }
}

/** Goes back to the game of this kind that was played last, or of any kind, or else deals one. */
export async function switchTo(game?: GameName): Promise<void> {
  const saves = allSaves().filter((save) => !save.givenUp && (!game || save.game === game));
  if (!saves.some(tryResume)) await newDeal(game ?? "diplomat");
}

/** Opens what the address asks for. A reload finds the tab's own game. */
export async function openFromAddress(): Promise<void> {
  const own = loadSave(tabsGame() ?? "");
  if (own && tryResume(own)) return;
  const link = readLink();
  let game: GameName | undefined;
  try {
    game = link.game ? engine("gameName", link.game) : undefined;
    if (link.layout) return openRecord(`${link.layout}\n${link.moves}`);
    if (link.daily !== null) return openDaily(game ?? "diplomat", link.daily || undefined);
    if (link.deal && !link.moves) return openDeal(game ?? "diplomat", link.deal);
    if (link.deal) {
      engine("openDeal", game ?? "diplomat", link.deal, link.moves);
      return openedWithMoves();
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await switchTo(game);
    return toast(`That link does not open. ${error.message}`, "error");
  }
  await switchTo(game);
}
