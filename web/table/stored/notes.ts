import * as v from "valibot";
import type { Collection } from "../../shared/store/collection";
import { entries, fields, highest, type Latest, latest, latestSchema, union, whole } from "../../shared/store/merges";
import { mergeVersions, type Versions, versionsSchema } from "../../shared/store/versions";

// All of these are by room, and are read only when it is opened.
const isArchived = () => true;

export const markSchema = v.picklist(["yes", "no"]);
export type Mark = v.InferOutput<typeof markSchema>;

/** One seat's notes on one game. */
export interface Sheet {
  text: Versions<string>;
  /** By card and seat, as "KS 2". */
  marks: Record<string, Latest<Mark | null>>;
}

const sheetSchema = v.object({
  text: versionsSchema(v.string()),
  marks: v.record(v.string(), latestSchema(v.nullable(markSchema))),
});

/** A room's sheets are by game and seat, as "1.3". The first release did not say whose they were, which is seat 0. */
export const notes: Collection<Record<string, Sheet>> = {
  name: "table.notes",
  reach: "devices",
  schema: v.record(v.string(), sheetSchema),
  merge: entries(fields<Sheet>({ text: mergeVersions, marks: entries(latest) })),
  isArchived,
};

/** Notes that were written in two places are shown one after the other, unless one has the other in it. */
export function textOf({ kept }: Versions<string>): string {
  const texts = [...new Set(Object.values(kept))].sort();
  return texts.filter((text) => !texts.some((other) => other !== text && other.includes(text))).join("\n");
}

/** An action that was put together and not sent. */
export const draftSchema = v.object({
  target: v.number(),
  text: v.string(),
  chosen: v.array(v.string()),
  shape: v.string(),
  amount: v.number(),
  layOut: v.optional(v.boolean()),
});
export type KeptDraft = v.InferOutput<typeof draftSchema>;

/** By game and seat, like the sheets. They change with every key, so they are kept apart. */
export const drafts: Collection<Record<string, Latest<KeptDraft>>> = {
  name: "table.drafts",
  reach: "export",
  schema: v.record(v.string(), latestSchema(draftSchema)),
  merge: entries(latest),
  isArchived,
};

const roomSchema = v.object({
  rung: v.optional(v.string()),
  /** The numbers of the games in which a hint was taken. */
  hinted: v.optional(
    v.pipe(
      v.array(whole),
      v.transform((games) => union(games, [])),
    ),
  ),
  /** By player. */
  muted: v.optional(v.record(v.string(), latestSchema(v.boolean()))),
});
export type AboutRoom = v.InferOutput<typeof roomSchema>;

export const rooms: Collection<AboutRoom> = {
  name: "table.rooms",
  reach: "devices",
  schema: roomSchema,
  merge: fields<AboutRoom>({ rung: highest(), hinted: union, muted: entries(latest) }),
  isArchived,
};
