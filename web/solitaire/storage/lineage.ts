import type { Save } from "./saves";

type History = Pick<Save, "layout" | "steps">;

/** Steps group the same moves differently, by how they were made or read. */
export const movesOf = (steps: string[]) => steps.flatMap((step) => step.split(" ").filter(Boolean));

/** A game is its cards and its moves, however it arrived. This says whether one is another, or its beginning. */
export function begins(shorter: History, longer: History): boolean {
  if (shorter.layout !== longer.layout) return false;
  const moves = movesOf(longer.steps);
  return movesOf(shorter.steps).every((move, i) => move === moves[i]);
}

/** The saves to store so that the incoming games are here. A longer game takes the place of its own beginning. */
export function mergeSaves(here: Save[], incoming: Save[], newToken: () => string): Save[] {
  const known = new Map(here.map((save) => [save.id, save]));
  const changed = new Map<string, Save>();
  for (const save of incoming) {
    const kin = [...known.values()].filter((other) => other.layout === save.layout);
    if (kin.some((other) => begins(save, other))) continue;
    const start = kin.find((other) => begins(other, save));
    const id = start?.id ?? (known.has(save.id) ? newToken() : save.id);
    const merged = { ...save, id, revision: newToken(), aided: save.aided || Boolean(start?.aided) };
    known.set(id, merged);
    changed.set(id, merged);
  }
  return [...changed.values()];
}
