import { expect, test } from "vitest";
import { newDevice, openPage } from "../../testing/device";
import { lessonsDone } from "../stored/lessons";
import { tallies } from "../stored/results";
import { nextStop, stopAfter } from "./path";

const tally = { ended: 1, against: "easy", ranks: "faces", aids: "full", players: 3, sets: 2, won: true };

test("Play leads from the tutorial up the ladder, with each lesson before the rung that needs it", async () => {
  const { store } = await openPage(newDevice());
  const seen = [];
  for (let stop = nextStop(store); stop; stop = nextStop(store)) {
    seen.push(stop.id);
    if (stop.isLesson) store.put(lessonsDone, stop.id, true);
    else store.put(tallies, stop.id, { ...tally, rung: stop.id });
  }
  expect(seen.slice(0, 8)).toEqual([
    ...["tutorial", "faces", "keep-the-turn", "five-ranks"],
    ...["count-the-hands", "medium", "nine-ranks", "read-a-rival"],
  ]);
  expect(seen.at(-1)).toBe("face-down");
});

test("a lost game is played again, a lesson can be skipped, and a player of their own games is not led", async () => {
  const { store } = await openPage(newDevice());
  store.put(tallies, "own", tally);
  expect(nextStop(store)).toBeUndefined();
  store.put(tallies, "lost", { ...tally, rung: "faces", won: false });
  expect(nextStop(store).id).toBe("faces");
  store.put(tallies, "won", { ...tally, rung: "five-ranks" });
  expect(nextStop(store).id).toBe("count-the-hands");
  store.put(lessonsDone, "count-the-hands", true);
  expect(stopAfter(store, "five-ranks").id).toBe("medium");
});
