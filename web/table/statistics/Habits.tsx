import { useEffect, useState } from "preact/hooks";
import { causeOf, type Message, msg, useWords } from "../../shared/words";
import { unpack } from "../links";
import type { Habits as Found } from "../protocol";
import { type Tabletop, useTabletop } from "../session/tabletop";
import { ownGames } from "../stored/results";

/** Older games say little of how someone plays now. */
const latest = 20;

async function readHabits({ store, browser }: Tabletop): Promise<Found> {
  const played = (await ownGames(store)).slice(-latest);
  const games = await Promise.all(played.map(async ({ packed, you }) => ({ record: await unpack(packed), seat: you })));
  return browser.call("habits", { games });
}

const verdict = ({ gamesNeeded: n }: Found): Message =>
  n ? msg("tableStats.gamesNeeded", { n }) : msg("tableStats.noHabit");

/** The player's own habits, as a rival would read them. */
export function Habits() {
  const t = useWords();
  const tabletop = useTabletop();
  const [found, setFound] = useState<Found>();
  const [waiting, setWaiting] = useState(msg("tableStats.reading"));
  useEffect(() => void readHabits(tabletop).then(setFound, (error) => setWaiting(causeOf(error))), []);
  return (
    <>
      <h3>{t("tableStats.habits")}</h3>
      {found?.habits.map(({ words, mend }) => (
        <p key={words.kind}>
          <b>{t(words)}</b> <span class="note">{t(mend)}</span>
        </p>
      ))}
      {!found?.habits.length && <p class="note">{t(found ? verdict(found) : waiting)}</p>}
    </>
  );
}
