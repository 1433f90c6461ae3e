import * as v from "valibot";
import { canonical, entries, fingerprint, highest, whole } from "./merges";

/**
 * Work that can go on in two places. A write replaces only the versions that its writer saw, so work done apart is all
 * kept, and no clock is asked which came first. It is an observed-remove set with a version vector.
 */
export interface Versions<T> {
  /** How many writes of each writer are known. A known write that is not among `kept` was replaced or deleted. */
  seen: Record<string, number>;
  /** By the name of the write: "writer.count". */
  kept: Record<string, T>;
}

const writeSchema = v.pipe(v.string(), v.regex(/^\w{1,40}\.[1-9]\d{0,14}$/));

function hasSeen({ seen }: Versions<unknown>, write: string): boolean {
  const [writer = "", count] = write.split(".");
  return Number(count) <= (seen[writer] ?? 0);
}

export const versionsSchema = <T>(value: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, Versions<T>> =>
  v.pipe(
    v.object({ seen: v.record(v.string(), whole), kept: v.record(writeSchema, value) }),
    v.check((versions) => Object.keys(versions.kept).every((write) => hasSeen(versions, write))),
  );

export const noVersions = <T>(): Versions<T> => ({ seen: {}, kept: {} });

export function mergeVersions<T>(a: Versions<T>, b: Versions<T>): Versions<T> {
  const survives = (write: string) => [a, b].every((side) => write in side.kept || !hasSeen(side, write));
  const all = Object.entries(entries(highest<T>())(a.kept, b.kept));
  return {
    seen: entries(Math.max)(a.seen, b.seen),
    kept: Object.fromEntries(all.filter(([write]) => survives(write))),
  };
}

export function withoutVersions<T>({ seen, kept }: Versions<T>, writes = Object.keys(kept)): Versions<T> {
  return { seen, kept: Object.fromEntries(Object.entries(kept).filter(([write]) => !writes.includes(write))) };
}

/** The name that this writer's next write will have. */
export const nextWrite = ({ seen }: Versions<unknown>, writer: string) => `${writer}.${(seen[writer] ?? 0) + 1}`;

/** Adds a version in place of the writes that are named, or else of all. */
export function withVersion<T>(old: Versions<T>, writer: string, value: T, replaced?: string[]): Versions<T> {
  return {
    seen: { ...old.seen, [writer]: (old.seen[writer] ?? 0) + 1 },
    kept: { ...withoutVersions(old, replaced).kept, [nextWrite(old, writer)]: value },
  };
}

/** For work that an earlier release stored. It is named by its content, so reading it twice adds nothing. */
export const inherited = <T>(value: T): Versions<T> => withVersion(noVersions(), fingerprint(canonical(value)), value);
