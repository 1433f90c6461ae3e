import { computed } from "@preact/signals";
import { type Message, msg } from "../../shared/words";
import type { Session } from "../game/session";

const lessons: { title: Message; text: Message; move?: string }[] = [
  { move: "5-f", title: msg("solGuide.acesTitle"), text: msg("solGuide.aces") },
  { move: "5-f", title: msg("solGuide.upTitle"), text: msg("solGuide.up") },
  { move: "5-3", title: msg("solGuide.downTitle"), text: msg("solGuide.down") },
  { move: "5-2", title: msg("solGuide.suitsTitle"), text: msg("solGuide.suits") },
  { move: "6-5", title: msg("solGuide.spaceTitle"), text: msg("solGuide.space") },
  { move: "6-f", title: msg("solGuide.freedTitle"), text: msg("solGuide.freed") },
  { move: "d", title: msg("solGuide.drawTitle"), text: msg("solGuide.draw") },
  { move: "w-6", title: msg("solGuide.wasteTitle"), text: msg("solGuide.waste") },
  { title: msg("solGuide.endTitle"), text: msg("solGuide.end") },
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
