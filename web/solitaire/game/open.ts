import { signal } from "@preact/signals";
import { announce } from "../../shared/announce";
import { localDate } from "../../shared/time";
import { toast } from "../../shared/toast";
import { advise } from "../coach/advice";
import { engine } from "../engine/engine";
import { dealSearcher, reasonOf } from "../engine/searcher";
import { allCards, type GameName, Refusal } from "../engine/types";
import { guidedDeal } from "../learn/guide";
import { begins } from "../storage/lineage";
import { noteResult } from "../storage/results";
import { allSaves, forgetSave, inProgress, isOwn, loadSave, newToken, type Save } from "../storage/saves";
import { redo } from "./actions";
import { capitalised, dealLabel } from "./format";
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

function opened(details: Partial<Save>, resumed = false): void {
  const displaced = session.peek()?.save ?? allSaves()[0];
  stopDealing();
  begin(details);
  const { save } = current();
  announce(`${games[save.game].title}. ${dealLabel(save)}.`);
  if (
    displaced &&
    !resumed &&
    displaced.id !== save.id &&
    displaced.game === save.game &&
    inProgress(displaced) &&
    !displaced.givenUp
  ) {
    toast("Your other game is kept. Find it under New.");
  }
}

export function resume(save: Save): void {
  stopDealing();
  if (save.id === session.peek()?.save.id) return;
  engine("openHistory", save.layout, save.steps, save.done);
  opened(save, true);
}

/** Opens a numbered deal, or goes on with it if it is already under way. */
export function openDeal(game: GameName, typed: string, details: Partial<Save> = {}): void {
  const deal = engine("dealNumber", typed);
  details = { daily: engine("dailyDate", game, deal) || undefined, ...details };
  const begun = allSaves().find((save) => save.game === game && save.deal === deal && inProgress(save));
  if (begun && !details.guided && tryResume(begun)) {
    amend(details);
    return;
  }
  engine("openRecord", engine("layout", game, deal));
  opened(details);
}

/** Opens a record or a position link. If it is one of the player's games, or carries on from one, there is no twin. */
export function openRecord(text: string): void {
  const arrived = engine("read", text);
  const kin = allSaves().filter((save) => save.layout === arrived.layout && !save.guided);
  // A won game stays won: only its whole record opens it again.
  const open = (save: Save) => save.home < allCards || begins(save, arrived);
  const longer = kin.find((save) => isOwn(save) && open(save) && begins(arrived, save));
  if (longer && tryResume(longer)) {
    while (current().view.moves.length < arrived.moves.length) redo();
    const at = arrived.moves.length;
    if (at > 0 && current().view.moves.length > at) advise({ kind: "playedOn", at });
    return;
  }
  const won = arrived.status === "won";
  const start = kin.find((save) => begins(save, arrived) && !(won && inProgress(save)));
  const origin = won ? "theirs" : start && inProgress(start) ? "continued" : "seen";
  engine("openRecord", text);
  opened({
    ...(start && { id: start.id, elapsed: start.elapsed, revision: newToken() }),
    ...(arrived.moves.length > 0 && { aided: true, origin }),
    daily: engine("dailyDate", arrived.game, arrived.deal) || undefined,
  });
}

/** Starts the open game's cards afresh, or goes on with the player's own game of them. */
export const playSameDeal = () => openRecord(current().view.layout);

/** Leaving a lesson is no defeat, and nor is leaving one of two tries at a deal. */
function giveUp(save: Save): void {
  const tried = (other: Save) =>
    other.id !== save.id && other.layout === save.layout && inProgress(other) && !other.givenUp;
  if (inProgress(save) && !save.guided && !allSaves().some(tried)) noteResult(save, { givenUp: Date.now() });
}

export function discard(save: Save): void {
  giveUp(save);
  forgetSave(save);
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
  // A first visit borrows an old daily deal, which is not played as that day's.
  openDeal(game, found || String(seed + 1), { daily: undefined, ...(found && difficulty !== "any" && { difficulty }) });
}

export function startGuide(): void {
  openDeal("diplomat", guidedDeal, { guided: true, aided: true });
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

/** Goes back to the unfinished game of this kind that was played last, or of any kind, or else deals one. */
export async function switchTo(game?: GameName): Promise<void> {
  const saves = allSaves().filter((save) => !game || save.game === game);
  const unfinished = saves.filter((save) => isOwn(save) && !save.givenUp && save.home < allCards);
  if (!unfinished.some(tryResume)) await newDeal(game ?? saves[0]?.game ?? "diplomat");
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
    if (link.deal) return openRecord(`${engine("layout", game ?? "diplomat", link.deal)}\n${link.moves}`);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await switchTo(game);
    return toast(`That link does not open. ${capitalised(error.message.replace(/^Line \d+: /, ""))}`, "error");
  }
  await switchTo(game);
}
