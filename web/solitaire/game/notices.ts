import { computed, effect } from "@preact/signals";
import { announce } from "../../shared/announce";
import { reducedMotion } from "../../shared/preferences";
import { playSound } from "../../shared/sound";
import { storageFailing } from "../../shared/storage";
import { toast } from "../../shared/toast";
import { settled } from "../board/stage";
import { dialog, openDialog } from "../dialogs/route";
import { endGuide, outgrown } from "../learn/guide";
import { games } from "./games";
import { session, wonByPlayer } from "./session";

const celebrationTime = 1900;

export function explainStorage(): void {
  toast(
    "This browser's storage is full or blocked. You can play on, but the game will not outlast this page.",
    "error",
  );
}

/** Reacts to what becomes of the game: the tab's title, the end of the guide, a win, and storage that fails. */
export function watchGame(): void {
  const game = computed(() => session.value?.view.game ?? "diplomat");
  effect(() => {
    document.title = `${games[game.value].title} solitaire`;
  });

  effect(() => {
    if (outgrown.value) endGuide();
  });

  // The session is set only after its result is stored, so a win is safe before it is celebrated.
  const won = computed(() => wonByPlayer.value && settled.value);
  effect(() => {
    if (!won.value) return;
    playSound("win");
    announce("You won!");
    const timer = setTimeout(() => dialog.peek() ?? openDialog("won"), reducedMotion.peek() ? 0 : celebrationTime);
    return () => clearTimeout(timer);
  });

  effect(() => {
    if (!storageFailing.value) return;
    // It waits, or the move that failed to be saved would clear it.
    const timer = setTimeout(explainStorage);
    return () => clearTimeout(timer);
  });
}
