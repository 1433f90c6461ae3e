import { computed, type ReadonlySignal } from "@preact/signals";
import * as v from "valibot";
import type { Clock } from "../clock";
import { type Collection, type Item, item } from "./collection";
import { type Latest, latest, latestSchema, replacing, same } from "./merges";
import type { Store } from "./store";

const choices = (name: string, reach: "devices" | "export"): Collection<Latest<unknown>> => ({
  name,
  reach,
  schema: latestSchema(v.unknown()),
  merge: latest,
});

/** Each setting has a key of its own, as "solitaire.speed", so that choosing one never undoes another. */
export const playerSettings = choices("settings", "devices");
export const screenSettings = choices("screen", "export");

export interface SettingsGroup<T> {
  name: string;
  /** It must give every field a fallback. */
  schema: v.GenericSchema<unknown, T>;
  /** The fields that follow the player to other devices. The rest belong to one screen. */
  following: (keyof T)[];
}

function placeOf<T>({ name, following }: SettingsGroup<T>, field: string) {
  return {
    collection: following.includes(field as keyof T) ? playerSettings : screenSettings,
    key: `${name}.${field}`,
  };
}

/** Earlier releases stored a whole group at once, so only what differs from the default counts as chosen. */
export function earlierSettings<T extends object>(group: SettingsGroup<T>, stored: unknown, at: number): Item[] {
  const defaults = v.parse(group.schema, {});
  return Object.entries(v.parse(group.schema, stored)).flatMap(([field, value]) => {
    const { collection, key } = placeOf(group, field);
    return same(value, defaults[field as keyof T]) ? [] : [item(collection, key, { at, value })];
  });
}

/** One group of settings, as it now stands. */
export class Settings<T extends object> {
  private readonly current: ReadonlySignal<T>;

  constructor(
    private readonly group: SettingsGroup<T>,
    private readonly store: Store,
    private readonly clock: Clock,
  ) {
    const fields = Object.keys(v.parse(group.schema, {}));
    // As text, so that a change to another group redraws nothing.
    const chosen = computed(() =>
      JSON.stringify(Object.fromEntries(fields.map((field) => [field, this.stored(field)?.value]))),
    );
    this.current = computed(() => v.parse(group.schema, JSON.parse(chosen.value)));
  }

  get value(): T {
    return this.current.value;
  }

  choose(change: Partial<T>): void {
    for (const [field, value] of Object.entries(change)) {
      const [{ collection, key }, old] = [placeOf(this.group, field), this.stored(field)];
      if (!same(old?.value, value)) this.store.put(collection, key, replacing(old, value, this.clock.now()));
    }
  }

  private stored(field: string): Latest<unknown> | undefined {
    const { collection, key } = placeOf(this.group, field);
    return this.store.get(collection, key);
  }
}
