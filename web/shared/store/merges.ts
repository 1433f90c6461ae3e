// The pieces that collections build their merges from. Each is commutative, associative and idempotent.
import * as v from "valibot";

export type Merge<T> = (a: T, b: T) => T;

export const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** JSON that is the same for equal values, whatever the order of their keys. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part) =>
    part && typeof part === "object" && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

export const same = (a: unknown, b: unknown): boolean => a === b || canonical(a) === canonical(b);

/** A short name for some text: its FNV-1a hash. */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (const letter of text) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** Keeps the value that ranks higher. Equal ranks are settled the same way everywhere. */
export function highest<T>(rank: (value: T) => number = () => 0): Merge<T> {
  return (a, b) => ((rank(a) === rank(b) ? canonical(a) >= canonical(b) : rank(a) > rank(b)) ? a : b);
}

export const either: Merge<boolean> = (a, b) => a || b;

export const union = <T extends string | number>(a: T[], b: T[]): T[] => [...new Set([...a, ...b])].sort();

/** Merges objects by the merge that `mergeOf` gives for each key. A key that only one has is kept. */
function byKey<T extends object>(mergeOf: (key: keyof T) => Merge<never>): Merge<T> {
  return (a, b) => {
    const merged = { ...a };
    for (const key of Object.keys(b) as (keyof T)[]) {
      if (b[key] !== undefined)
        merged[key] = a[key] === undefined ? b[key] : mergeOf(key)(a[key] as never, b[key] as never);
    }
    return merged;
  };
}

/** Merges objects field by field. */
export const fields = <T extends object>(merges: { [Key in keyof T]-?: Merge<NonNullable<T[Key]>> }): Merge<T> =>
  byKey<T>((key) => merges[key] as unknown as Merge<never>);

/** Merges maps entry by entry. */
export const entries = <T>(merge: Merge<T>): Merge<Record<string, T>> =>
  byKey<Record<string, T>>(() => merge as unknown as Merge<never>);

/** A choice, of which the last stands. It suits only what is no loss to replace. */
export interface Latest<T> {
  at: number;
  value: T;
}

export const latestSchema = <T>(value: v.GenericSchema<unknown, T>) =>
  v.object({ at: whole, value }) as v.GenericSchema<unknown, Latest<T>>;

export const latest = <T>(a: Latest<T>, b: Latest<T>): Latest<T> => highest<Latest<T>>(({ at }) => at)(a, b);

/** A choice always outranks the one that it replaces, even if that was made by a clock that runs fast. */
export const replacing = <T>(old: Latest<unknown> | undefined, value: T, now: number): Latest<T> => ({
  at: Math.max(now, (old?.at ?? 0) + 1),
  value,
});
