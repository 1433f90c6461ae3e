// Reads the table game as the first two releases stored and exported it.
import { type IDBPDatabase, openDB } from "idb";
import * as v from "valibot";
import { checked, Damage, type Item, item, keySchema } from "../../shared/store/collection";
import { patiently } from "../../shared/store/database";
import type { EarlierKeys } from "../../shared/store/holdings";
import { whole } from "../../shared/store/merges";
import { earlierSettings } from "../../shared/store/settings";
import { inherited } from "../../shared/store/versions";
import { choicesGroup } from "./choices";
import { eventSchema, hosted, movesAfter, summarySchema } from "./hosted";
import { draftSchema, drafts, markSchema, notes, rooms } from "./notes";
import { boardSchema, puzzleWork, solved } from "./puzzles";
import { records, tallies } from "./results";
import { seats, tokenSchema } from "./seats";

const sheetSchema = v.object({
  game: whole,
  text: v.string(),
  marks: v.record(v.string(), markSchema),
  draft: v.optional(draftSchema),
});

const visitSchema = v.object({
  token: v.union([v.literal(""), tokenSchema]),
  seated: v.boolean(),
  seen: whole,
  local: v.optional(v.boolean()),
  summary: v.optional(summarySchema),
  tokens: v.optional(v.array(v.string())),
  rung: v.optional(v.string()),
  hintedIn: v.optional(whole),
  muted: v.optional(v.array(whole)),
  notesBySeat: v.optional(v.record(v.string(), sheetSchema)),
  notes: v.optional(sheetSchema),
});
type Visit = v.InferOutput<typeof visitSchema>;

const isEvent = (event: string) => v.safeParse(eventSchema, event).success;
const logSchema = v.object({ room: v.string(), updated: whole, events: v.array(v.pipe(v.string(), v.check(isEvent))) });
type Log = v.InferOutput<typeof logSchema>;

const tried = v.pipe(whole, v.maxValue(10_000));
const workSchema = v.object({ ...boardSchema.entries, hints: tried, wrongAnswers: tried });

function notesOf(room: string, visit: Visit): Item[] {
  const stamped = <T>(value: T) => ({ at: visit.seen, value });
  return Object.entries({ ...(visit.notes && { 0: visit.notes }), ...visit.notesBySeat }).flatMap(([seat, sheet]) => {
    const key = `${sheet.game}.${seat}`;
    const marks = Object.fromEntries(Object.entries(sheet.marks).map(([square, mark]) => [square, stamped(mark)]));
    const written = item(notes, room, { [key]: { text: inherited(sheet.text), marks } });
    return sheet.draft ? [written, item(drafts, room, { [key]: stamped(sheet.draft) })] : [written];
  });
}

function visitOf(room: string, visit: Visit, log?: Log): Item[] {
  const { token, tokens, rung, hintedIn, seen: at } = visit;
  const muted = visit.muted && Object.fromEntries(visit.muted.map((player) => [player, { at, value: true }]));
  const items = [
    ...notesOf(room, visit),
    item(rooms, room, { rung, muted, hinted: hintedIn ? [hintedIn] : undefined }),
  ];
  if (!visit.local && token) items.push(item(seats, room, { [token]: { at, value: visit.seated } }));
  if (log) {
    const { events, updated } = log;
    const summary = visit.summary && { ...visit.summary, rung };
    const logs = [{ moves: movesAfter([], events), revision: 0, updated, events, summary }];
    items.push(item(hosted, room, { token, tokens, logs }));
  }
  return items;
}

function workOf(id: string, { hints, wrongAnswers, ...board }: v.InferOutput<typeof workSchema>): Item[] {
  const named = (count: number) => [...Array(count).keys()].map(String).sort();
  return [item(puzzleWork, id, { boards: inherited(board), hints: named(hints), wrongAnswers: named(wrongAnswers) })];
}

type Reader = (id: string, value: unknown, chosenAt: number) => Item[];

function reader<T>(
  prefix: string,
  schema: v.GenericSchema<unknown, T>,
  read: (id: string, value: T, at: number) => Item[],
) {
  const checking: Reader = (id, value, at) => read(id, checked(schema, value, "table", prefix + id), at);
  return { prefix, read: checking };
}

/** By their keys in the export's `table`, which are those of localStorage after "diplomat.table.". */
const readers = [
  reader("choices.v1", v.looseObject({}), (_, choices, at) => earlierSettings(choicesGroup, choices, at)),
  reader("puzzleLesson.v1", v.boolean(), (_, knowsPuzzles, at) => earlierSettings(choicesGroup, { knowsPuzzles }, at)),
  reader("result.v1.", tallies.schema, (id, tally) => [item(tallies, id, tally)]),
  reader("finished.v1.", records.schema, (id, game) => [item(records, id, game)]),
  reader("puzzle.v1.", workSchema, workOf),
  reader("solved.v1.", solved.schema, (id, result) => [item(solved, id, result)]),
];

const visitPrefix = "room.v1.";

export function readEarlierExport(file: Record<string, unknown>): Item[] {
  const logs = checked(v.array(logSchema), file.tableLogs ?? [], "tableLogs");
  const visits = reader(visitPrefix, visitSchema, (id, visit) =>
    visitOf(
      id,
      visit,
      logs.find(({ room }) => room === id),
    ),
  );
  return Object.entries(checked(v.record(keySchema, v.unknown()), file.table ?? {}, "table")).flatMap(
    ([key, value]) => {
      const kind = [visits, ...readers].find(({ prefix }) => key.startsWith(prefix));
      if (!kind) throw new Damage("table", key);
      return kind.read(key.slice(kind.prefix.length), value, 1);
    },
  );
}

async function withLogs<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  const opening = openDB("diplomat.table", 1, {
    upgrade: (empty) => empty.createObjectStore("rooms", { keyPath: "room" }).createIndex("updated", "updated"),
  });
  const database = await patiently(opening);
  return work(database).finally(() => database.close());
}

const dayMs = 24 * 60 * 60_000;

export const earlierKeys: EarlierKeys[] = [
  ...readers.map(({ prefix, read }) => ({ prefix: `table.${prefix}`, read })),
  {
    prefix: `table.${visitPrefix}`,
    async read(room, value) {
      const visit = v.parse(visitSchema, value);
      const log = visit.local ? await withLogs((database) => database.get("rooms", room)) : undefined;
      return visitOf(room, visit, v.parse(v.optional(logSchema), log));
    },
    // Such a tab reads its token afresh each time that it connects.
    isInUse: (value, now) => now - v.parse(visitSchema, value).seen < dayMs,
    clear: (room) => withLogs((database) => database.delete("rooms", room)),
  },
];
