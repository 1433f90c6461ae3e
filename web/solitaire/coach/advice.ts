import { computed, effect, signal } from "@preact/signals";
import { engine } from "../engine/engine";
import { solverSearcher } from "../engine/searcher";
import { type Outlook, type Step, waste } from "../engine/types";
import { current, session } from "../game/session";
import { lesson } from "../learn/guide";

export type Advice =
  | { kind: "thinking"; about: "hint" | "outlook" }
  | { kind: "hint"; steps: Step[]; taken: number; running?: boolean }
  | { kind: "outlook"; outlook: Outlook }
  | { kind: "solution"; running: boolean }
  | { kind: "stuck"; noLegalMove: boolean }
  | { kind: "playedOn"; at: number }
  | { kind: "welcome" };

/** The position that is open, as its record. */
export const position = computed(() => session.value?.view.record ?? "");

const knownWin = signal<{ layout: string; moves: string[]; from: number } | null>(null);

/** Keeps a way to win from the open position. The solver might not find it again from part of the way along. */
export function rememberWin(rest: string[]): void {
  const { layout, moves } = current().view;
  knownWin.value = { layout, moves: [...moves, ...rest], from: moves.length };
}

/** The moves still to make, while the game is on the way to a known win. */
export const restOfWin = computed(() => {
  const [view, known] = [session.value?.view, knownWin.value];
  const onTheWay = known && view?.layout === known.layout && view.moves.every((move, i) => move === known.moves[i]);
  return onTheWay && view.moves.length >= known.from ? known.moves.slice(view.moves.length) : [];
});

export const atStartOfWin = computed(() => session.value?.view.moves.length === knownWin.value?.from);

const given = signal<{ advice: Advice; position: string } | null>(null);

/** What the coach is saying. A solution holds for as long as it is followed, and other advice for one position. */
export const advice = computed(() => {
  const said = given.value;
  const holds = said?.advice.kind === "solution" ? restOfWin.value.length > 0 : said?.position === position.value;
  return said && holds ? said.advice : null;
});

export function advise(advice: Advice): void {
  given.value = { advice, position: position.peek() };
}

/** Stops a solution or a plan that is playing itself. */
export function pause(): void {
  const now = advice.peek();
  if (now && "running" in now && now.running) advise({ ...now, running: false });
}

export function dismissAdvice(): void {
  if (given.peek()?.advice.kind === "thinking") solverSearcher.cancel();
  given.value = null;
}

effect(() => {
  if (given.value && !advice.value) dismissAdvice();
});

/** The step of the coach's plan that comes next. */
export const hintedStep = computed(
  () => (advice.value?.kind === "hint" && advice.value.steps[advice.value.taken]) || null,
);

/** True if an arrow starts from the waste, now or in a later step. */
export const pointsFromWaste = computed(() => {
  const now = advice.value;
  if (now?.kind === "hint") return now.steps.some((step) => step.from === waste && step.count > 0);
  return now ? now.kind === "solution" : Boolean(lesson.value?.move?.startsWith("w"));
});

/** The move to show on the board. */
export const pointer = computed(() => {
  const now = advice.value;
  if (now?.kind === "hint") return hintedStep.value;
  const move = now?.kind === "solution" ? !now.running && restOfWin.value[0] : !now && lesson.value?.move;
  return move ? engine("point", move) : null;
});
