import { computed, effect, signal } from "@preact/signals";
import { engine } from "../engine/engine";
import { solverSearcher } from "../engine/searcher";
import type { Outlook, Pointer } from "../engine/types";
import { session } from "../game/session";
import { lesson } from "../learn/guide";

export type Advice =
  | { kind: "thinking"; about: "hint" | "outlook" }
  | { kind: "hint"; pointer: Pointer; reason: string }
  | { kind: "outlook"; outlook: Outlook }
  | { kind: "solution"; moves: string[]; at: number; running: boolean }
  | { kind: "stuck"; noLegalMove: boolean }
  | { kind: "welcome" };

/** The position that is open, as its record. */
export const position = computed(() => session.value?.view.record ?? "");

const given = signal<{ advice: Advice; position: string } | null>(null);

/** What the coach is saying. Advice holds only for the position that it was given in. */
export const advice = computed(() => (given.value?.position === position.value ? given.value.advice : null));

export function advise(advice: Advice): void {
  given.value = { advice, position: position.peek() };
}

export function dismissAdvice(): void {
  if (advice.peek()?.kind === "thinking") solverSearcher.cancel();
  given.value = null;
}

effect(() => {
  if (given.value && given.value.position !== position.value) {
    solverSearcher.cancel();
    given.value = null;
  }
});

/** The move to show on the board. */
export const pointer = computed(() => {
  const now = advice.value;
  if (now?.kind === "hint") return now.pointer;
  const move = now?.kind === "solution" ? !now.running && now.moves[now.at] : !now && lesson.value?.move;
  return move ? engine("point", move) : null;
});
