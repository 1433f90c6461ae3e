import { computed, effect, signal, untracked } from "@preact/signals";
import { announce } from "../../shared/announce";
import { askToKeepStorage } from "../../shared/lasting";
import { playSound, type Sound } from "../../shared/sound";
import { clearToast, toast } from "../../shared/toast";
import type { Hand } from "../board/hand";
import type { Stage } from "../board/stage";
import { allCards, isFoundation } from "../engine/types";
import { dealLabel, fullTitle, games } from "../game/games";
import type { Action, Session } from "../game/session";
import type { Solitaire } from "../play/solitaire";

const celebrationTime = 1900;

/** The cards home in a game that shows a real player. */
const worthKeeping = 26;

const sounds: Record<Action, Sound> = { place: "place", shown: "place", forward: "place", draw: "draw", back: "undo" };

/** Draws, sounds and says what the session does. The cards catch up, so input never waits for them. */
export function showEvents({ session, dialog, words: t }: Solitaire, stage: Stage, hand: Hand): void {
  session.events.on("opened", (view, how) => {
    hand.release();
    if (view.steps.length === 0) stage.dealOut(view);
    else stage.show([view]);
    if (how !== "moved")
      announce(t("solBoard.opened", { game: games[view.game].title, deal: dealLabel(t, session.current.save) }));
  });
  session.events.on("acted", (action, { frames, said }) => {
    clearToast();
    hand.release();
    stage.show(frames);
    const wentHome = sounds[action] === "place" && isFoundation(session.current.view.last) && frames.length === 1;
    playSound(wentHome ? "home" : sounds[action]);
    announce(t(said));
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

/** The open game's id, once it has so many cards home. */
const reached = (session: Session, home: number) =>
  computed(() => (session.open.value?.view.home ?? -1) >= home && session.current.save.id);

/** The coach plays each deal as it opens. Par takes seconds of a phone's battery, so it waits for a likely win. */
export function setTargets({ session, targets }: Solitaire): void {
  for (const [target, home] of [
    ["coach", 0],
    ["par", allCards / 2],
  ] as const) {
    const due = reached(session, home);
    effect(() => {
      if (due.value) queueMicrotask(() => targets.seek(target));
    });
  }
}

/** Reacts to what becomes of the game: the tab's title, a game worth keeping, and a win. */
export function watchGame({ session, dialog, openDialog, words: t }: Solitaire, stage: Stage): void {
  const game = computed(() => session.open.value?.view.game ?? "diplomat");
  effect(() => {
    document.title = t(fullTitle(game.value));
  });

  const begunWell = reached(session, worthKeeping);
  effect(() => {
    if (begunWell.value && session.open.peek()?.save.write) askToKeepStorage();
  });

  const won = computed(() => session.won.value && stage.settled.value);
  effect(() => {
    if (!won.value) return;
    playSound("win");
    announce(untracked(() => t("solWin.won")));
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
