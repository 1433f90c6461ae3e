import { useEffect, useState } from "preact/hooks";
import { OddsTable } from "../notebook/OddsTable";
import type { Notebook, Replay } from "../protocol";
import { useTabletop } from "../session/tabletop";
import { Scroller } from "../Tabs";
import { cardsOf, errorText } from "../words";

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
  const { browser } = useTabletop();
  const [found, setFound] = useState<{ seat: number; odds: Notebook }>();
  const [problem, setProblem] = useState("");
  useEffect(() => {
    let wanted = true;
    const ask = () =>
      browser.call("notebook", { record, seat, step }).then(
        (odds) => wanted && setFound({ seat, odds }),
        (error) => wanted && setProblem(errorText(error)),
      );
    const timer = setTimeout(ask, restMs);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [record, seat, step]);

  const odds = found?.seat === seat ? found.odds : undefined;
  const hidden = cardsOf(replay.ranks).filter((card) => odds?.cards[card]?.[seat - 1] === 0);
  const when = odds?.step ? `after step ${odds.step}` : "at the deal";
  const told = hidden.length ? `As it stood ${when}.` : `No cards were hidden ${when}.`;
  return (
    <Scroller label="The notebook as it stood">
      <p class="note panel-note">{problem || (odds ? told : "Working it out…")}</p>
      {odds && hidden.length > 0 && (
        <OddsTable odds={odds} cards={hidden} roster={{ names: replay.names, you: seat }} />
      )}
    </Scroller>
  );
}
