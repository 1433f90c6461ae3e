import { useEffect, useState } from "preact/hooks";
import { unpack } from "../links";
import type { Habits as Found } from "../protocol";
import { type Tabletop, useTabletop } from "../session/tabletop";
import { ownGames } from "../stored/results";
import { errorText } from "../words";

/** Older games say little of how someone plays now. */
const latest = 20;

async function readHabits({ store, browser }: Tabletop): Promise<Found> {
  const played = (await ownGames(store)).slice(-latest);
  const games = await Promise.all(played.map(async ({ packed, you }) => ({ record: await unpack(packed), seat: you })));
  return browser.call("habits", { games });
}

function verdict({ gamesNeeded }: Found): string {
  if (gamesNeeded === 1) return "Finish one more game, and any habits that give your hand away are told here.";
  if (gamesNeeded) return `Finish ${gamesNeeded} more games, and any habits that give your hand away are told here.`;
  return "Your latest games show no habit that a rival could count on.";
}

/** The player's own habits, as a rival would read them. */
export function Habits() {
  const tabletop = useTabletop();
  const [found, setFound] = useState<Found>();
  const [waiting, setWaiting] = useState("Reading your games…");
  useEffect(() => void readHabits(tabletop).then(setFound, (error) => setWaiting(errorText(error))), []);
  return (
    <>
      <h3>Your habits</h3>
      {found?.habits.map(({ text, mend }) => (
        <p key={text}>
          <b>{text}</b> <span class="note">{mend}</span>
        </p>
      ))}
      {!found?.habits.length && <p class="note">{found ? verdict(found) : waiting}</p>}
    </>
  );
}
