import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { createNanoEvents } from "nanoevents";
import type { Clock } from "../../shared/clock";
import { newToken } from "../../shared/random";
import { same } from "../../shared/store/merges";
import type { Store } from "../../shared/store/store";
import { type Message, Refusal } from "../../shared/words";
import type { Engine } from "../engine/engine";
import type { Outcome, View } from "../engine/types";
import { dealKey, deals, type Facts, mergeFacts } from "../stored/deals";
import { noteResult, noteWin } from "../stored/results";
import { factsOf, keepFacts, keepGame, type Save, storedDeal, successorOf } from "../stored/saves";
import { Stopwatch } from "./stopwatch";

export interface OpenGame {
  view: View;
  save: Save;
}

/** The first three make new moves, and "shown" is the solver's. The others step through those already made. */
export type Action = "place" | "draw" | "shown" | "back" | "forward";

interface Events {
  /** Another game is on the board, or this one has `moved` on in another tab or on another device. */
  opened(view: View, how: "dealt" | "resumed" | "moved"): void;
  acted(action: Action, outcome: Outcome): void;
  refused(reason: Message): void;
  /** A link with this many moves led to a game that the player has since played on. */
  playedOn(moves: number): void;
  /** A link has made the open game a challenge. */
  challenged(): void;
  /** Something that the player should be told in passing. */
  notice(message: Message, kind?: "error"): void;
}

/** A game is the solver's if it made most of the moves from where it first played. */
export function isSolversWin({ view, save: { shown = [] } }: OpenGame): boolean {
  return view.status === "won" && 2 * shown.length > view.moves.length - (shown[0] ?? 0);
}

const isPlayersWin = (open: OpenGame) => open.view.status === "won" && !open.save.lookedAt && !isSolversWin(open);
const clockRuns = ({ view, save }: OpenGame) => !save.lookedAt && view.steps.length > 0 && view.status !== "won";

/** The open game. Every change is stored before anything hears of it. */
export class Session {
  /** It is null only until the first game opens. */
  readonly open = signal<OpenGame | null>(null);
  readonly won = computed(() => this.open.value !== null && isPlayersWin(this.open.value));
  /** The open position, as its record. */
  readonly position = computed(() => this.open.value?.view.record ?? "");
  readonly events = createNanoEvents<Events>();
  readonly stopwatch: Stopwatch;
  readonly close: () => void;

  constructor(
    readonly engine: Engine,
    readonly store: Store,
    readonly clock: Clock,
  ) {
    this.stopwatch = new Stopwatch(clock);
    this.close = effect(() => {
      const save = this.open.value?.save;
      const stored = save && !save.lookedAt && successorOf(storedDeal(store, save), save);
      if (save && stored) untracked(() => this.follow(save, stored));
    });
  }

  get current(): OpenGame {
    if (!this.open.value) throw new Error("no game is open");
    return this.open.value;
  }

  /** Opens a record at its end, as a new game. Nothing is stored until the player moves. */
  begin(record: string, details: Partial<Save> = {}): void {
    this.keepTime();
    this.engine("openRecord", record);
    const view = this.engine("view");
    const { game, deal, layout, steps, done, home } = view;
    const save = { id: newToken(), elapsed: 0, updated: 0, aided: false, ...details };
    this.show({ view, save: { ...save, game, deal, layout, steps, done, home } }, "dealt");
  }

  /** It throws a Refusal if the save is damaged. */
  resume(save: Save): void {
    this.keepTime();
    this.load(save, "resumed");
  }

  /** Does something to the engine's game. It reports whether the rules allowed it. */
  act(action: Action, perform: (engine: Engine) => Outcome): boolean {
    let outcome: Outcome;
    try {
      outcome = perform(this.engine);
    } catch (error) {
      return this.refuse(error);
    }
    batch(() => {
      this.commit(action);
      this.events.emit("acted", action, outcome);
    });
    return true;
  }

  refuse(error: unknown): false {
    if (!(error instanceof Refusal)) throw error;
    this.events.emit("refused", error.words);
    return false;
  }

  /** Notes something about the open game that is not a move. */
  note(facts: Partial<Facts>): void {
    const open = this.open.peek();
    if (!open) return;
    // A win stands as it was.
    const { aided, ...others } = facts;
    const save = { ...open.save, ...(open.save.won ? { ...others, ...(aided && { helpedSince: true }) } : facts) };
    batch(() => {
      if (save.write) keepFacts(this.store, save);
      this.open.value = { ...open, save };
    });
  }

  /** Moves are stored as they are made, so this only keeps the seconds since the last. */
  keepTime(): void {
    const save = this.open.peek()?.save;
    if (save?.write && !save.won) this.note({ elapsed: this.stopwatch.elapsed() });
  }

  /** Marks the open game as given up. It can still be resumed. */
  abandon(): void {
    const { view, save } = this.current;
    const isDiscarded = !successorOf(storedDeal(this.store, save), save);
    if (!save.write || save.won || isDiscarded) return;
    batch(() => {
      this.open.value = { view, save: keepGame(this.store, { ...save, givenUp: true }) };
    });
  }

  private load(save: Save, how: "resumed" | "moved"): void {
    this.engine("openHistory", save.layout, save.steps, save.done);
    this.show({ view: this.engine("view"), save }, how);
  }

  private show(open: OpenGame, how: "dealt" | "resumed" | "moved"): void {
    this.stopwatch.set(clockRuns(open), open.save.elapsed);
    void this.store.fetch(deals, dealKey(open.save));
    batch(() => {
      this.open.value = open;
      this.events.emit("opened", open.view, how);
    });
  }

  /** Catches up with the stored game, after another tab, an import or another device has changed it. */
  private follow(save: Save, stored: Save): void {
    if (stored.write === save.write) {
      const noted = { ...save, ...mergeFacts(factsOf(save), factsOf(stored)) };
      if (!same(noted, save)) this.open.value = { ...this.current, save: noted };
    } else if (save.write || save.guide !== "on") {
      try {
        this.load(stored, "moved");
      } catch {
        // A damaged line is no reason to stop this one.
      }
    }
  }

  private commit(action: Action): void {
    const before = this.current;
    const view = this.engine("view");
    const isNew = action !== "back" && action !== "forward";
    const moved = isNew ? afterNewMove(before, view, action) : before.save;
    this.stopwatch.set(clockRuns({ view, save: moved }));
    const save = { ...moved, steps: view.steps, done: view.done, home: view.home };
    const isOnlyLooking = save.lookedAt || save.won || view.steps.length === 0;
    this.open.value = { view, save: isOnlyLooking ? save : this.keep({ view, save }) };
  }

  private keep(open: OpenGame): Save {
    const [now, elapsed, won] = [this.clock.now(), this.stopwatch.elapsed(), isPlayersWin(open)];
    const save = { ...open.save, elapsed, updated: now, givenUp: undefined, won: won || undefined };
    if (won) noteWin(this.store, save);
    else noteResult(this.store, save, now);
    return keepGame(this.store, save);
  }
}

/** A move makes a game that was looked at the player's own, and starts a new game from one that was won. */
function afterNewMove({ view: before, save }: OpenGame, view: View, action: Action): Save {
  const kept = save.shown?.filter((move) => move < before.moves.length) ?? [];
  const shown = action === "shown" ? [...kept, ...[...view.moves.keys()].slice(before.moves.length)] : kept;
  const again = { id: newToken(), write: undefined, won: undefined, aided: save.aided || Boolean(save.helpedSince) };
  return {
    ...save,
    ...(save.lookedAt === "seen" && { lookedAt: undefined, continued: true }),
    ...(save.won && { ...again, helpedSince: undefined }),
    shown: shown.length > 0 ? shown : undefined,
  };
}
