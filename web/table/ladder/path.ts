import { sitePath } from "../../shared/site";
import type { Store } from "../../shared/store/store";
import { type Message, msg } from "../../shared/words";
import { lessonsDone } from "../stored/lessons";
import { allResults } from "../stored/results";
import { rungPath, rungs } from "./rungs";

/** A lesson or a rung. */
export interface Stop {
  id: string;
  name: Message;
  path: string;
  isLesson: boolean;
}

const lesson = (id: string, name: Message, query = `lesson=${id}`): Stop => ({
  id,
  name,
  path: sitePath(`table/?${query}`),
  isLesson: true,
});

/** Each lesson comes just before the rung that needs it. */
export const lessonBefore = (rung: string): Stop | undefined =>
  ({
    faces: lesson("tutorial", msg("tableLesson.tutorial"), "tutorial"),
    "five-ranks": lesson("keep-the-turn", msg("tableLesson.keep")),
    medium: lesson("count-the-hands", msg("tableLesson.hands")),
    sharp: lesson("read-a-rival", msg("tableLesson.read")),
  })[rung];

/** The way from the tutorial to the top of the ladder. */
const stops = (): Stop[] =>
  rungs.flatMap((rung) =>
    [lessonBefore(rung.id) ?? [], { id: rung.id, name: rung.adds, path: rungPath(rung), isLesson: false }].flat(),
  );

/** The lessons that are done and the rungs that are won. */
export function stopsPassed(store: Store): Set<string> {
  const won = allResults(store).flatMap(({ won, rung }) => (won && rung) || []);
  return new Set([...store.entries(lessonsDone).map(([id]) => id), ...won]);
}

/** What follows a lesson or a rung. A lesson that is done already is left out. */
export function stopAfter(store: Store, id?: string): Stop | undefined {
  const [all, passed] = [stops(), stopsPassed(store)];
  const at = all.findIndex((stop) => stop.id === id);
  return at < 0 ? undefined : all.slice(at + 1).find((stop) => !(stop.isLesson && passed.has(stop.id)));
}

/** Where Play leads. There is none for a player who has climbed it all, or who plays their own games instead. */
export function nextStop(store: Store): Stop | undefined {
  const passed = stopsPassed(store);
  const highest = stops().findLast(({ id, isLesson }) => passed.has(id) && (!isLesson || id === "tutorial"));
  if (highest) return stopAfter(store, highest.id);
  const results = allResults(store);
  return results.length === 0 ? stops()[0] : results.some(({ rung }) => rung) ? stops()[1] : undefined;
}
