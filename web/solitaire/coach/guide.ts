import { computed } from "@preact/signals";
import type { Session } from "../game/session";

const lessons: { title: string; text: string; move?: string }[] = [
  { move: "5-f", title: "Aces go home.", text: "Every card must reach a foundation. Tap or drag the ace of hearts." },
  { move: "5-f", title: "Foundations build up in suit.", text: "Send the 2 of hearts after its ace." },
  { move: "5-3", title: "Piles build down.", text: "Put the 6 on the 7." },
  { move: "5-2", title: "Suits do not matter in piles.", text: "Put the 10 on the jack, and its pile is empty." },
  { move: "6-5", title: "Any card fills a space.", text: "Move the king there, to free the ace under it." },
  { move: "6-f", title: "That is what spaces are for.", text: "Send the ace of spades home." },
  { move: "d", title: "Draw when you are ready.", text: "Tap the stock. You go through it only once." },
  { move: "w-6", title: "Play from the waste.", text: "Do not let low cards get buried there. Put the 2 on the 3." },
  { title: "That is the whole game.", text: "This deal can be won. Undo is free, and Hint is there if you need it." },
];

/** The guided game. */
export class Guide {
  /** How many of the guide's moves the game has begun with. */
  readonly followed = computed(() => {
    const moves = this.session.open.value?.view.moves ?? [];
    return lessons.findIndex(({ move }, i) => !move || move !== moves[i]);
  });

  readonly isOn = computed(() => this.session.open.value?.save.guide === "on");

  /** The lesson at hand. There is none outside the guided game, or once the learner has strayed from it. */
  readonly lesson = computed(() =>
    this.isOn.value && this.session.current.view.moves.length === this.followed.value
      ? lessons[this.followed.value]
      : undefined,
  );

  constructor(private readonly session: Session) {
    session.events.on("acted", () => {
      // Playing on after the last lesson ends the guide.
      if (this.isOn.value && this.followed.value === lessons.length - 1 && !this.lesson.value) this.end();
    });
  }

  end(): void {
    this.session.note({ guide: "ended" });
  }
}
