import { isFoundation, isPile, type Slot, stock, waste } from "../engine/types";
import { dropAt, type Hit, hitAt } from "./aim";
import { type Point, place } from "./geometry";
import type { Measured } from "./props";
import type { Stage } from "./stage";

/** A press that wanders less than this many pixels is a tap. */
const slop = 8;

/** Taps on one spot that come quicker than this are one burst. */
const burstMs = 300;

interface Press {
  id: number;
  hit: Hit;
  start: Point;
  /** Set once the press is a drag. It is empty if the cards would not lift. */
  dragged?: HTMLElement[];
}

/** It reports whether the tap sent a card to its best place. */
function tapped(hit: Hit, board: HTMLElement, { view, hand, stage, tap, onLookAtWaste }: Measured): boolean {
  const { held, intentions } = hand;
  const empty = view?.cards[hit.slot]?.length === 0;
  if (hit.slot === waste && hit.count > 1) {
    onLookAtWaste();
  } else if (held.value) {
    const { slot, targets } = held.value;
    // Nothing goes to the waste, so a tap there is a change of mind.
    if (hit.slot === waste && slot !== waste && !empty) hand.release();
    if (hit.onFelt && !targets.includes(hit.slot)) hand.release();
    else hand.choose(hit);
  } else if (empty || hit.onFelt) {
    return false;
  } else if (tap === "selects" || isFoundation(hit.slot)) {
    hand.choose(hit);
  } else if (intentions.sendToBest(hit)) {
    return true;
  } else if (!stage.motion.isReduced()) {
    stage.settle();
    for (const element of elementsOf(hit, board, stage))
      element.animate({ translate: ["0", "-4px", "4px", "-2px", "0"] }, 240);
  }
  return false;
}

function elementsOf({ slot, count }: Hit, board: HTMLElement, stage: Stage): HTMLElement[] {
  return stage.raise(slot, count).flatMap(({ id }) => board.querySelector<HTMLElement>(`[data-piece="${id}"]`) ?? []);
}

/** Follows mouse, pen and touch on the board. It returns a function that stops. */
export function followPointer(board: HTMLElement, props: () => Measured): () => void {
  const { hand, stage } = props();
  const { held, aimedAt, intentions } = hand;
  let lastLifted = -Infinity;
  /** The last tap, and its place in a burst, from 1. */
  let last = { x: 0, y: 0, at: -Infinity, count: 0, played: false };
  /** The system counts a mouse's clicks itself, by the player's own setting. */
  let clicks = 0;
  let press: Press | undefined;
  /** A tap whose finger had not yet lifted when the other thumb came down. */
  let overtaken: Press | undefined;

  function pointOf(event: PointerEvent): Point {
    const { left, top } = board.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  function landing({ hit, start }: Press, now: Point): Slot | undefined {
    const { geometry: g, view } = props();
    if (!view) return undefined;
    const length = view.cards[hit.slot]?.length ?? 0;
    const { x, y } = place(g, hit.slot, length - hit.count, length);
    const middle = { x: x + now.x - start.x + g.card.width / 2, y: y + now.y - start.y + g.card.height / 2 };
    const targets = held.value?.targets ?? [];
    const byCard = dropAt(g, view, hit.slot, targets, middle);
    // Some people aim the card, and some the finger.
    const byFinger = dropAt(g, view, hit.slot, targets, now);
    return [byCard, byFinger].find((slot) => slot !== undefined && targets.includes(slot)) ?? byCard;
  }

  function letGo(): void {
    for (const element of press?.dragged ?? []) {
      delete element.dataset.dragged;
      element.style.translate = "";
    }
    if (press?.dragged) hand.release();
    press = undefined;
    aimedAt.value = undefined;
  }

  function down(event: PointerEvent): void {
    if (event.button !== 0 || (event.target as Element).closest(".look, .coach, .reader-tip")) return;
    if (press?.dragged && !event.isPrimary) return;
    overtaken = event.isPrimary ? undefined : press;
    letGo();
    const { geometry, view } = props();
    if (!view) return;
    const start = pointOf(event);
    const hit = hitAt(geometry, view, start);
    if (view.status === "won") stage.settle();
    else if (!hit) hand.release();
    else if (hit.slot === stock) intentions.draw();
    else {
      press = { id: event.pointerId, hit, start };
      board.setPointerCapture(event.pointerId);
    }
  }

  function drag(event: PointerEvent): void {
    if (press?.id !== event.pointerId) return;
    const now = pointOf(event);
    const [dx, dy] = [now.x - press.start.x, now.y - press.start.y];
    if (!press.dragged) {
      const { hit } = press;
      if (Math.hypot(dx, dy) < slop || hit.onFelt || !props().view?.cards[hit.slot]?.length) return;
      if (!isPile(hit.slot)) hit.count = 1;
      press.dragged = hand.hold(hit) ? elementsOf(hit, board, stage) : [];
    }
    // The cards would not lift, or a key has changed the game under the drag.
    if (!held.value) {
      letGo();
      return;
    }
    for (const element of press.dragged) {
      element.dataset.dragged = "";
      element.style.translate = `${dx}px ${dy}px`;
    }
    aimedAt.value = landing(press, now);
  }

  /** The second half of a double tap would play the card under the first. Taps beyond it are meant. */
  function tap({ hit, start }: Press, { timeStamp: at, pointerType }: PointerEvent): void {
    const follows = at - last.at < burstMs && Math.hypot(start.x - last.x, start.y - last.y) < 2 * slop;
    const count = pointerType === "mouse" ? clicks : follows ? last.count + 1 : 1;
    const played = !(count === 2 && last.played) && tapped(hit, board, props());
    last = { ...start, at, count, played };
  }

  function countClicks({ detail }: MouseEvent): void {
    clicks = detail;
  }

  function up(event: PointerEvent): void {
    lastLifted = event.timeStamp;
    if (overtaken?.id === event.pointerId) tap(overtaken, event);
    if (press?.id !== event.pointerId) return;
    const ended = press;
    const { hit, dragged, start } = ended;
    const now = pointOf(event);
    const to = dragged && held.value ? landing(press, now) : undefined;
    // A quick thumb slides a little as it taps.
    const slid = to === undefined && Math.hypot(now.x - start.x, now.y - start.y) < 2 * slop;
    letGo();
    if (!dragged || slid) tap(ended, event);
    else if (to !== undefined) intentions.move(hit, to);
  }

  /** The click that ends a press is already dealt with, unlike that of a key or a screen reader. */
  function swallowClick(click: MouseEvent): void {
    const endsAPress = click.timeStamp - lastLifted < (click.detail > 0 ? 1000 : 20);
    if (endsAPress && (click.target as Element).closest(".slot")) click.stopPropagation();
  }

  const listening = new AbortController();
  board.addEventListener("click", swallowClick, { capture: true, signal: listening.signal });
  board.addEventListener("pointerdown", down, listening);
  board.addEventListener("mousedown", countClicks, listening);
  board.addEventListener("pointermove", drag, listening);
  board.addEventListener("pointerup", up, listening);
  board.addEventListener("pointercancel", letGo, listening);
  return () => listening.abort();
}
