import { batch } from "@preact/signals";
import type { Settings } from "../../shared/store/settings";
import { type Auto, type Grip, isFoundation, type Slot, stock } from "../engine/types";
import type { Session } from "../game/session";
import type { SolitaireSettings } from "../stored/settings";
import type { Adviser } from "./advice";

/** The player's moves, made so that they never upset what the coach is showing. Each reports whether it was allowed. */
export class Moves {
  constructor(
    private readonly session: Session,
    private readonly adviser: Adviser,
    private readonly settings: Settings<SolitaireSettings>,
  ) {}

  /** The slots that take some cards, if they can be lifted. Lifting them stops a plan that is playing itself. */
  lift({ slot, count }: Grip): Slot[] | false {
    this.adviser.pause();
    try {
      return this.session.engine("targets", slot, count);
    } catch (error) {
      return this.session.refuse(error);
    }
  }

  move(grip: Grip, to: Slot): boolean {
    if (this.isHinted(grip, to)) return this.followHint();
    return this.session.act("place", (engine) => engine("move", this.auto(), grip.slot, grip.count, to));
  }

  /** Sends cards to their best place. While the coach points at them, that is where it points. */
  sendToBest(grip: Grip): boolean {
    const shown = this.adviser.pointer.value;
    if (shown?.from === grip.slot && grip.count <= shown.count)
      return this.move({ ...grip, count: shown.count }, shown.to);
    return this.session.act("place", (engine) => engine("tap", this.auto(), grip.slot, grip.count));
  }

  draw(): boolean {
    const step = this.adviser.hintedStep.peek();
    if (step?.from === stock || step?.to === stock) return this.followHint();
    return this.session.act("draw", (engine) => engine("draw", this.auto()));
  }

  /** Takes the step that a hint, a solution or the guide shows. */
  playShown(): void {
    if (this.followHint()) return;
    const isSolution = this.adviser.advice.peek()?.kind === "solution";
    const moves = isSolution ? this.adviser.restOfWin.value.slice(0, 1) : this.adviser.pointer.value?.moves;
    if (moves) this.session.act(isSolution ? "shown" : "place", (engine) => engine("play", this.auto(), moves, []));
  }

  /** Plays the whole of the coach's plan, a step at a time. */
  playPlan(): void {
    const hint = this.adviser.advice.peek();
    if (hint?.kind !== "hint") return;
    this.adviser.advise({ ...hint, running: true });
    this.followHint();
  }

  undo(): boolean {
    this.adviser.pause();
    return this.session.act("back", (engine) => engine("undo"));
  }

  redo(): boolean {
    this.adviser.pause();
    return this.session.act("forward", (engine) => engine("redo"));
  }

  /** The clock runs on, or playing a won game's moves again would set a best time. */
  rewind(moves: number): boolean {
    this.adviser.pause();
    return this.session.act("back", (engine) => engine("rewind", moves));
  }

  /** A guide or a solution spells out every move, and an automatic one would derail it. */
  private auto(): Auto {
    const [{ guide, careful }, { auto }] = [this.session.current.save, this.settings.value];
    if (guide === "on" || this.adviser.advice.value?.kind === "solution") return "";
    return careful && auto === "all" ? "safe" : auto;
  }

  /** Takes the next step of the coach's plan. No automatic move may upset the plan, or undo what it has won. */
  private followHint(): boolean {
    const [hint, step] = [this.adviser.advice.peek(), this.adviser.hintedStep.peek()];
    if (hint?.kind !== "hint" || !step) return false;
    const last = hint.taken === hint.steps.length - 1;
    const after = !last ? "" : this.auto() === "all" ? "safe" : this.auto();
    return batch(() => {
      const action = step.from === stock ? "draw" : "place";
      const done = this.session.act(action, (engine) => engine("play", after, step.moves, step.automatic));
      if (done && !last) this.adviser.advise({ ...hint, taken: hint.taken + 1 });
      return done;
    });
  }

  private isHinted({ slot, count }: Grip, to: Slot): boolean {
    const step = this.adviser.hintedStep.peek();
    if (step?.from !== slot || (count > 0 && count !== step.count)) return false;
    return step.to === to || (isFoundation(step.to) && isFoundation(to));
  }
}
