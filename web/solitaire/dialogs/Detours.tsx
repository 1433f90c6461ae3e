import { useWords } from "../../shared/words";
import { order } from "../coach/words";
import type { Detour } from "../engine/types";
import { useSolitaire } from "../play/solitaire";
import { Highlights } from "./Highlights";
import { Position } from "./Position";
import { movesBetween } from "./Story";

const stepsListed = 6;

interface Props {
  detours: Detour[];
  chosen: number;
  choose: (index: number) => void;
}

/** The places where a win wasted most moves, each with its shorter way. */
export function Detours({ detours, chosen, choose }: Props) {
  const t = useWords();
  const { engine } = useSolitaire().session;
  const detour = detours[chosen];
  if (!detour) return <p>{t("solReview.noneWasted")}</p>;
  const { from, way, wins } = detour;
  const places = detours.map(({ from, to, wasted }, index) => ({
    index,
    name: t("solReview.wastedCount", { count: wasted }),
    says: t(movesBetween(from, to)),
  }));
  const length = from + way.flatMap(({ moves }) => moves).length;
  return (
    <>
      <Highlights of={places} chosen={chosen} choose={choose} />
      <div class="way" aria-live="polite">
        <p>
          {wins
            ? t("solReview.wayWins", { moves: length })
            : t(way.length > 0 ? "solReview.way" : "solReview.wayEmpty")}
        </p>
        {way.length > 0 && (
          <ol>
            {way.slice(0, stepsListed).map((step, i) => (
              <li key={i}>{t.rich(order(step))}</li>
            ))}
          </ol>
        )}
        {way.length > stepsListed && (
          <p class="note">{t("solReview.moreSteps", { count: way.length - stepsListed })}</p>
        )}
      </div>
      <Position frame={engine("frameAfter", from)} lit={way[0]} label={t("solReview.boardAfter", { moves: from })} />
    </>
  );
}
