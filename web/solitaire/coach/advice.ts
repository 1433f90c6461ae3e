import { computed, effect, signal } from "@preact/signals";
import type { Searcher } from "../engine/searcher";
import { type Outlook, type Step, waste } from "../engine/types";
import type { Session } from "../game/session";
import type { Guide } from "./guide";

export type Advice =
  | { kind: "thinking"; about: "hint" | "outlook" }
  | { kind: "hint"; steps: Step[]; taken: number; running?: boolean }
  | { kind: "outlook"; outlook: Outlook }
  | { kind: "solution"; running: boolean }
  | { kind: "stuck"; noLegalMove: boolean }
  | { kind: "playedOn"; at: number }
  | { kind: "challenge" }
  | { kind: "welcome" };

/** What the coach is saying and pointing at. */
export class Adviser {
  private readonly knownWin = signal<{ layout: string; moves: string[]; from: number } | null>(null);
  private readonly given = signal<{ advice: Advice; position: string } | null>(null);

  /** The moves still to make, while the game is on the way to a known win. */
  readonly restOfWin = computed(() => {
    const [view, known] = [this.session.open.value?.view, this.knownWin.value];
    const onTheWay = known && view?.layout === known.layout && view.moves.every((move, i) => move === known.moves[i]);
    return onTheWay && view.moves.length >= known.from ? known.moves.slice(view.moves.length) : [];
  });

  readonly atStartOfWin = computed(() => this.session.open.value?.view.moves.length === this.knownWin.value?.from);

  /** A solution holds for as long as it is followed, and other advice for one position. */
  readonly advice = computed(() => {
    const said = this.given.value;
    const holds =
      said?.advice.kind === "solution"
        ? this.restOfWin.value.length > 0
        : said?.position === this.session.position.value;
    return said && holds ? said.advice : null;
  });

  /** The step of the coach's plan that comes next. */
  readonly hintedStep = computed(() => {
    const now = this.advice.value;
    return (now?.kind === "hint" && now.steps[now.taken]) || null;
  });

  /** True if an arrow starts from the waste, now or in a later step. */
  readonly pointsFromWaste = computed(() => {
    const now = this.advice.value;
    if (now?.kind === "hint") return now.steps.some((step) => step.from === waste && step.count > 0);
    return now ? now.kind === "solution" : Boolean(this.guide.lesson.value?.move?.startsWith("w"));
  });

  /** The move to show on the board. */
  readonly pointer = computed(() => {
    const now = this.advice.value;
    if (now?.kind === "hint") return this.hintedStep.value;
    const move =
      now?.kind === "solution" ? !now.running && this.restOfWin.value[0] : !now && this.guide.lesson.value?.move;
    return move ? this.session.engine("point", move) : null;
  });

  constructor(
    private readonly session: Session,
    private readonly guide: Guide,
    private readonly solver: Searcher,
  ) {
    session.events.on("playedOn", (at) => this.advise({ kind: "playedOn", at }));
    session.events.on("challenged", () => this.advise({ kind: "challenge" }));
    effect(() => {
      if (this.given.value && !this.advice.value) this.dismiss();
    });
  }

  advise(advice: Advice): void {
    this.given.value = { advice, position: this.session.position.peek() };
  }

  /** Keeps a way to win from the open position. The solver might not find it again from part of the way along. */
  rememberWin(rest: string[]): void {
    const { layout, moves } = this.session.current.view;
    this.knownWin.value = { layout, moves: [...moves, ...rest], from: moves.length };
    const { won, shortestShown = Infinity } = this.session.current.save;
    // A win keeps the par that it was played against.
    if (!won) this.session.note({ shortestShown: Math.min(shortestShown, moves.length + rest.length) });
  }

  /** Stops a solution or a plan that is playing itself. */
  pause(): void {
    const now = this.advice.peek();
    if (now && "running" in now && now.running) this.advise({ ...now, running: false });
  }

  dismiss(): void {
    if (this.given.peek()?.advice.kind === "thinking") this.solver.cancel();
    this.given.value = null;
  }
}
