import { computed } from "@preact/signals";
import { amend, session } from "../game/session";

export const guidedDeal = "61186";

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

/** How many of the guide's moves the game has begun with. */
export const lessonsFollowed = computed(() => {
  const moves = session.value?.view.moves ?? [];
  return lessons.findIndex(({ move }, i) => !move || move !== moves[i]);
});

/** The lesson at hand. There is none outside the guided game, or once the learner has strayed from it. */
export const lesson = computed(() => {
  const open = session.value;
  return open?.save.guided && open.view.moves.length === lessonsFollowed.value
    ? lessons[lessonsFollowed.value]
    : undefined;
});

export function endGuide(): void {
  amend({ guided: undefined });
}

/** Playing on after the last lesson ends the guide. */
export const outgrown = computed(
  () => Boolean(session.value?.save.guided) && lessonsFollowed.value === lessons.length - 1 && !lesson.value,
);
