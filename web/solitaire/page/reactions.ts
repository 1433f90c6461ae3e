import { computed, effect, signal } from "@preact/signals";
import { announce } from "../../shared/announce";
import { askToKeepStorage } from "../../shared/lasting";
import { playSound, type Sound } from "../../shared/sound";
import { clearToast, toast } from "../../shared/toast";
import type { Hand } from "../board/hand";
import type { Stage } from "../board/stage";
import { allCards, isFoundation } from "../engine/types";
import { games } from "../game/games";
import type { Action } from "../game/session";
import type { Solitaire } from "../play/solitaire";
import { capitalised, dealLabel } from "../words";

const celebrationTime = 1900;

/** The cards home in a game that shows a real player. */
const worthKeeping = 26;

const sounds: Record<Action, Sound> = { place: "place", shown: "place", forward: "place", draw: "draw", back: "undo" };

/** Draws, sounds and says what the session does. The cards catch up, so input never waits for them. */
export function showEvents({ session, dialog }: Solitaire, stage: Stage, hand: Hand): void {
  session.events.on("opened", (view, how) => {
    hand.release();
    if (view.steps.length === 0) stage.dealOut(view);
    else stage.show([view]);
    if (how !== "moved") announce(`${games[view.game].title}. ${dealLabel(session.current.save)}.`);
  });
  session.events.on("acted", (action, { frames, said }) => {
    clearToast();
    hand.release();
    stage.show(frames);
    const wentHome = sounds[action] === "place" && isFoundation(session.current.view.last) && frames.length === 1;
    playSound(wentHome ? "home" : sounds[action]);
    announce(capitalised(said));
  });
  session.events.on("refused", (reason) => {
    playSound("refuse");
    toast(reason, "error");
  });
  session.events.on("notice", toast);
  effect(() => {
    if (dialog.value) clearToast();
  });
}

/** Reacts to what becomes of the game: the tab's title, a game worth keeping, and a win. */
export function watchGame({ session, par, dialog, openDialog }: Solitaire, stage: Stage): void {
  const game = computed(() => session.open.value?.view.game ?? "diplomat");
  effect(() => {
    document.title = `${games[game.value].title} solitaire`;
  });

  const reached = (home: number) =>
    computed(() => (session.open.value?.view.home ?? 0) >= home && session.current.save.id);
  const [begunWell, halfway] = [reached(worthKeeping), reached(allCards / 2)];
  effect(() => {
    if (begunWell.value && session.open.peek()?.save.write) askToKeepStorage();
  });
  // The search for par takes seconds of a phone's battery, so it waits for a game that looks like being won.
  effect(() => {
    if (halfway.value) queueMicrotask(() => par.seek());
  });

  const won = computed(() => session.won.value && stage.settled.value);
  effect(() => {
    if (!won.value) return;
    playSound("win");
    announce("You won!");
    const timer = setTimeout(() => dialog.peek() ?? openDialog("won"), stage.motion.isReduced() ? 0 : celebrationTime);
    return () => clearTimeout(timer);
  });
}

/** The clock stands while the board is out of sight, and what is pending is stored before the page goes. */
export function followAttention({ session, adviser, dealer, dialog }: Solitaire): void {
  const hidden = signal(document.hidden);
  effect(() => session.stopwatch.pause(hidden.value || (dialog.value !== null && dialog.value !== "waste")));
  document.addEventListener("visibilitychange", () => {
    hidden.value = document.hidden;
    adviser.pause();
    if (document.hidden) session.keepTime();
  });
  addEventListener("pagehide", () => dealer.bin.settle());
}
