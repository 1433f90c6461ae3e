import { Component, type ComponentChildren, createRef, render } from "preact";
import { CardFace } from "../../shared/cards/Card";
import { prefersReducedMotion } from "../../shared/media";
import { type Words, WordsContext } from "../../shared/words";
import { cardsOf } from "../cards";
import { deed } from "../phrases";
import type { GameEvent, Position } from "../protocol";
import type { Roster } from "../roster";

interface Props {
  class: string;
  position: Position;
  events: GameEvent[];
  roster: Roster;
  children: ComponentChildren;
}

type Places = Map<string, DOMRect>;

const easing = "cubic-bezier(0.2, 0.8, 0.25, 1)";
const glideMs = 480;
const claimMs = 1500;
const seatCardWidth = 22;
/** A longer jump is a catching up, which is shown at once. */
const mostSteps = 6;

const centreOf = (box: DOMRect) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

function cardAt({ x, y }: { x: number; y: number }, width: number): DOMRect {
  return new DOMRect(x - width / 2, y - width * 0.7, width, width * 1.4);
}

/** The transform that shows a card which lies at `real` as if it lay at `box`. */
function seeming(real: DOMRect, box: DOMRect): string {
  const [from, to] = [centreOf(real), centreOf(box)];
  return `translate(${to.x - from.x}px, ${to.y - from.y}px) scale(${box.width / real.width})`;
}

/**
 * The board's element. It makes cards glide from where they were drawn to where they are now. The board is always up
 * to date underneath, so nothing waits for a flight. Only a class can measure the page just before it changes.
 */
export class Flights extends Component<Props> {
  static override contextType = WordsContext;
  declare context: Words;
  private readonly board = createRef<HTMLDivElement>();

  override getSnapshotBeforeUpdate(old: Props): Places | null {
    const steps = Math.abs(this.props.position.step - old.position.step);
    return steps === 0 || steps > mostSteps || prefersReducedMotion() || document.hidden ? null : this.places();
  }

  override componentDidUpdate(old: Props, _: unknown, before: Places | null): void {
    if (!before) return;
    const fresh = this.props.events.filter((event) => event.step > old.position.step);
    // Cards find their size in a second render, which comes before the next frame.
    requestAnimationFrame(() => {
      for (const event of fresh) {
        if (event.card && event.yes && !before.has(event.card)) before.set(event.card, this.seat(event.to));
      }
      const now = this.places();
      this.glide(before);
      for (const event of fresh) {
        const { returned = [], kind, rank = "", seat } = event;
        for (const { card, owner } of returned) if (!now.has(card)) this.sendBack(card, before, owner);
        if (kind !== "claim") continue;
        this.showClaim(rank, before, seat);
        this.hail(this.context(deed(event, this.props.roster)), seat);
      }
    });
  }

  private spots(): HTMLElement[] {
    return [...(this.board.current?.querySelectorAll<HTMLElement>("[data-spot]") ?? [])];
  }

  private places(): Places {
    return new Map(this.spots().map((spot) => [spot.dataset.spot ?? "", spot.getBoundingClientRect()]));
  }

  private boxOf(selector: string): DOMRect {
    return this.board.current?.querySelector(selector)?.getBoundingClientRect() ?? new DOMRect();
  }

  private seat(seat = 0): DOMRect {
    return cardAt(centreOf(this.boxOf(`[data-seat="${seat}"] .plate`)), seatCardWidth);
  }

  private glide(before: Places): void {
    for (const spot of this.spots()) {
      for (const running of spot.getAnimations()) running.finish();
      const [from, to] = [before.get(spot.dataset.spot ?? ""), spot.getBoundingClientRect()];
      if (!from?.width || !to.width || (from.x === to.x && from.y === to.y)) continue;
      spot.animate({ transform: [seeming(to, from), "none"] }, { duration: glideMs, easing });
    }
  }

  /** Flies a card that is no longer on the board, and then removes it. */
  private fly(card: string, box: DOMRect, frames: Keyframe[], duration: number): void {
    if (!box.width) return;
    const ghost = document.createElement("div");
    ghost.className = "flying";
    Object.assign(ghost.style, { left: `${box.x}px`, top: `${box.y}px`, width: `${box.width}px` });
    render(
      <WordsContext.Provider value={this.context}>
        <CardFace card={card} decorative />
      </WordsContext.Provider>,
      ghost,
    );
    document.body.append(ghost);
    const flight = ghost.animate(
      frames.map((frame) => ({ easing, ...frame })),
      duration,
    );
    flight.onfinish = flight.oncancel = () => {
      render(null, ghost);
      ghost.remove();
    };
  }

  private sendBack(card: string, before: Places, owner: number): void {
    const from = before.get(card);
    if (!from) return;
    const home = seeming(from, this.seat(owner));
    this.fly(
      card,
      from,
      [{ transform: "none" }, { transform: home, opacity: 1, offset: 0.85 }, { transform: home, opacity: 0 }],
      glideMs * 1.5,
    );
  }

  /** Names the claim over the cards, and cheers its seat as they arrive. */
  private hail(words: string, seat: number): void {
    const table = this.boxOf(".table-cards, .deck-grid");
    const banner = Object.assign(document.createElement("div"), { className: "hailing", ariaHidden: "true" });
    banner.dataset.words = words;
    banner.style.top = `${centreOf(table).y}px`;
    for (const earlier of document.querySelectorAll(".hailing")) earlier.remove();
    document.body.append(banner);
    const shown = banner.animate({ opacity: [0, 1, 1, 0], offset: [0, 0.2, 0.7, 1] }, claimMs);
    shown.onfinish = shown.oncancel = () => banner.remove();
    const cheer = { duration: 450, delay: claimMs * 0.85, easing };
    this.board.current?.querySelector(`[data-seat="${seat}"] .plate`)?.animate({ scale: [1, 1.2, 1] }, cheer);
  }

  /** The four cards are shown to all, and then go to the claimer. */
  private showClaim(rank: string, before: Places, seat: number): void {
    const table = this.boxOf(".table-cards, .deck-grid");
    const middle = centreOf(table.height ? table : this.boxOf(".centre"));
    const width = Math.min(92, Math.max(56, table.height / 1.6), innerWidth / 5.5);
    for (const [i, card] of cardsOf([rank]).entries()) {
      const shown = cardAt({ x: middle.x + (i - 1.5) * width * 0.92, y: middle.y }, width);
      const fanned = `translateY(${Math.abs(i - 1.5) * 6}px) rotate(${(i - 1.5) * 5}deg)`;
      const home = seeming(shown, this.seat(seat));
      const frames = [
        { transform: seeming(shown, before.get(card) ?? this.seat(seat)) },
        { transform: fanned, offset: 0.28 },
        { transform: fanned, offset: 0.66 },
        { transform: home, opacity: 1, offset: 0.94 },
        { transform: home, opacity: 0 },
      ];
      this.fly(card, shown, frames, claimMs);
    }
  }

  override render() {
    return (
      <div class={this.props.class} ref={this.board}>
        {this.props.children}
      </div>
    );
  }
}
