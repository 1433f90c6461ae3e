import { useEffect, useState } from "preact/hooks";
import { causeOf, type Message, msg, useWords } from "../../shared/words";
import { cardsOf } from "../cards";
import { OddsTable } from "../notebook/OddsTable";
import type { Notebook, Replay } from "../protocol";
import { rosterOf } from "../roster";
import { useTabletop } from "../session/tabletop";
import { Scroller } from "../Tabs";

/** Dragging the slider asks only for the step at which it rests. */
const restMs = 80;

interface Props {
  record: string;
  replay: Replay;
  seat: number;
  step: number;
}

/** What a seat could work out at a step. */
export function PastNotebook({ record, replay, seat, step }: Props) {
  const t = useWords();
  const { browser } = useTabletop();
  const [found, setFound] = useState<{ seat: number; odds: Notebook }>();
  const [problem, setProblem] = useState<Message>();
  useEffect(() => {
    let wanted = true;
    const ask = () =>
      browser.call("notebook", { record, seat, step }).then(
        (odds) => wanted && setFound({ seat, odds }),
        (error) => wanted && setProblem(causeOf(error)),
      );
    const timer = setTimeout(ask, restMs);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [record, seat, step]);

  const odds = found?.seat === seat ? found.odds : undefined;
  const hidden = cardsOf(replay.ranks).filter((card) => odds?.cards[card]?.[seat - 1] === 0);
  const told = odds && msg(hidden.length ? "notebook.stood" : "notebook.nothingHidden", { step: odds.step });
  return (
    <Scroller label={t("notebook.past")}>
      <p class="note panel-note">{t(problem ?? told ?? msg("notebook.working"))}</p>
      {odds && hidden.length > 0 && <OddsTable odds={odds} cards={hidden} roster={rosterOf(replay, seat)} />}
    </Scroller>
  );
}
