import type { Settings } from "../../shared/store/settings";
import { causeOf, msg } from "../../shared/words";
import type { Searchers } from "../engine/searcher";
import type { Auto, ChartPoint, Detour, Review, Step, Turning } from "../engine/types";
import type { Session } from "../game/session";
import type { SolitaireSettings } from "../stored/settings";
import type { Advice, Adviser } from "./advice";
import type { Moves } from "./moves";
import { stepOf } from "./words";

/** The help that a player can ask for. Only help that was given marks a game as aided. */
export class Help {
  private prepared?: { record: string; auto: Auto; hint: Promise<Step[]> };

  constructor(
    private readonly session: Session,
    private readonly adviser: Adviser,
    private readonly moves: Moves,
    private readonly settings: Settings<SolitaireSettings>,
    private readonly searchers: Searchers,
  ) {}

  async hint(): Promise<void> {
    if (this.adviser.advice.peek()?.kind === "hint") return;
    const steps = await this.consult("hint", (record) => this.hintFor(record));
    if (steps?.length) return this.give({ kind: "hint", steps, taken: 0 });
    // Having no idea is not the same as there being none, so this does not say "stuck".
    if (steps) this.session.events.emit("notice", msg("solCoach.noHint"));
  }

  async outlook(): Promise<void> {
    const known = this.adviser.restOfWin.value;
    const outlook = await this.consult("outlook", async (record) =>
      known.length > 0 ? { result: "won" as const, moves: known } : this.searchers.solver.ask("outlook", record),
    );
    if (outlook?.result === "won") this.adviser.rememberWin(outlook.moves);
    if (outlook) this.give({ kind: "outlook", outlook });
  }

  /** The chances so far. After a win they are no help. */
  async story(): Promise<ChartPoint[]> {
    const { record, status } = this.session.current.view;
    const points = await this.searchers.solver.ask("story", record);
    if (status !== "won") this.session.note({ aided: true });
    return points;
  }

  async review(): Promise<Review> {
    const findings = await this.searchers.solver.ask("review", this.session.current.view.record);
    this.session.note({ aided: true });
    return findings;
  }

  /** Goes back to where a review says that the game slipped away, and shows the better move. */
  playOnFromTurning({ at, better, line }: Turning): void {
    this.moves.rewind(at);
    this.session.note({ careful: true });
    this.adviser.rememberWin(line);
    this.adviser.advise({ kind: "hint", steps: [stepOf(better, msg("solCoach.keepsWinnable"))], taken: 0 });
  }

  /** Goes back to a point in a review. */
  playOnFrom(moves: number): void {
    this.session.note({ aided: true });
    this.moves.rewind(moves);
  }

  /** Goes back to where a win wasted moves, and shows the shorter way. */
  tryShorterWay({ from, way, wins }: Detour): void {
    this.playOnFrom(from);
    if (wins) {
      this.adviser.rememberWin(way.flatMap(({ moves }) => moves));
      this.adviser.advise({ kind: "solution", running: false });
    } else if (way.length > 0) {
      this.adviser.advise({ kind: "hint", steps: way.map((action) => stepOf(action)), taken: 0 });
    }
  }

  /** Uses the player's pause to ready a hint, and to see whether any useful move is left. */
  async thinkAhead(record: string): Promise<void> {
    const { session, adviser } = this;
    const isOpen = () => session.position.peek() === record && adviser.advice.peek()?.kind !== "solution";
    const status = session.open.peek()?.view.status;
    if (!isOpen() || !status || status === "won") return;
    if (status === "playing") await this.hintFor(record);
    const stuck = status === "stuck" || (isOpen() && (await this.searchers.coach.ask("noUsefulMove", record)));
    if (stuck && isOpen() && !adviser.advice.peek()) adviser.advise({ kind: "stuck", noLegalMove: status === "stuck" });
  }

  private give(advice: Advice): void {
    this.session.note({ aided: true });
    this.adviser.advise(advice);
  }

  private hintFor(record: string): Promise<Step[]> {
    const auto = this.session.current.save.guide === "on" ? "off" : this.settings.value.auto;
    if (this.prepared?.record !== record || this.prepared.auto !== auto) {
      this.prepared = { record, auto, hint: this.searchers.coach.ask("hint", record, auto) };
    }
    return this.prepared.hint;
  }

  /** Waits for an answer. There is none if the search fails, or the player has moved on. */
  private async consult<T>(about: "hint" | "outlook", ask: (record: string) => Promise<T>): Promise<T | undefined> {
    const { session, adviser } = this;
    const { view } = session.current;
    if (view.status === "won") return void session.events.emit("notice", msg("solHint.won"));
    adviser.dismiss();
    adviser.advise({ kind: "thinking", about });
    const waiting = adviser.advice.peek();
    const answer = await ask(view.record).catch((error) => {
      this.prepared = undefined;
      session.events.emit("notice", causeOf(error), "error");
      return undefined;
    });
    if (adviser.advice.peek() !== waiting) return undefined;
    adviser.dismiss();
    return answer;
  }
}
