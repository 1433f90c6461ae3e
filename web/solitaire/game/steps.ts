/** A step is one action, which sends a card home only by its first move, and then what followed by itself. */
export function wasAutomatic(steps: string[], index: number): boolean {
  return steps.flatMap((step) => step.split(" ").map((move, i) => i > 0 && move.endsWith("-f")))[index] ?? false;
}
