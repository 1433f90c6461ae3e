import { Chances } from "../../shared/charts/Chances";
import { msg, useWords, type Words } from "../../shared/words";
import { costliestStretch, leastFall } from "../coach/stretch";
import { chanceInWords, order } from "../coach/words";
import { type ChartPoint, stock } from "../engine/types";
import { useSolitaire } from "../play/solitaire";
import { type Highlight, Highlights } from "./Highlights";
import { Position } from "./Position";

/** The scale starts at the first of these that the whole game stays above. */
const floors = [0.75, 0.5];

const indexOfLeast = (values: number[]) => values.indexOf(Math.min(...values));

export const movesBetween = (from: number, to: number) =>
  msg("solReview.moves", { count: to - from, first: from + 1, last: to });

/** The point that a review opens at. */
export const firstShown = (points: ChartPoint[], won: boolean): number =>
  won ? indexOfLeast(points.map(({ chance }) => chance)) : (costliestStretch(points)?.from ?? points.length - 1);

function ofWin(t: Words, points: ChartPoint[]): Highlight[] {
  const [closest, best] = [firstShown(points, true), indexOfLeast(points.map(({ saved }) => -saved))];
  const [low, top] = [points[closest], points[best]];
  if (!low || !top) return [];
  const [kept, drawing] = [chanceInWords(t, top.chance), chanceInWords(t, top.chance - top.saved)];
  const says = { move: low.moves + 1, high: low.chance >= 0.95, chance: chanceInWords(t, low.chance) };
  return [
    { index: closest, name: t("solReview.closest"), says: t("solReview.closestSays", says) },
    { index: best, name: t("solReview.best"), says: t("solReview.bestSays", { move: top.moves + 1, kept, drawing }) },
  ].slice(0, kept === drawing ? 1 : 2);
}

function ofGameSoFar(t: Words, points: ChartPoint[]): Highlight[] {
  const chance = chanceInWords(t, points.at(-1)?.chance ?? 0);
  const now = { index: points.length - 1, name: t("solReview.now"), says: t("solReview.nowSays", { chance }) };
  const { from = -1, to = -1 } = costliestStretch(points) ?? {};
  const [start, end] = [points[from], points[to]];
  if (!start || !end) return [now];
  const says = t("solReview.costSays", {
    moves: movesBetween(start.moves, end.moves),
    draws: points.slice(from, to).filter(({ next }) => next?.from === stock).length,
    before: chanceInWords(t, start.chance),
    after: chanceInWords(t, end.chance),
  });
  return [{ index: from, name: t("solReview.costMost"), says }, now];
}

interface Props {
  points: ChartPoint[];
  won: boolean;
  chosen: number;
  choose: (index: number) => void;
}

/** How the chance of winning went, over a whole game or so far. */
export function Story({ points, won, chosen, choose }: Props) {
  const t = useWords();
  const { engine } = useSolitaire().session;
  const now = points[chosen];
  if (!now) return null;
  const highlights = won ? ofWin(t, points) : ofGameSoFar(t, points);
  const stretch = won ? undefined : costliestStretch(points);
  const chance = chanceInWords(t, now.chance);
  return (
    <>
      <Chances
        points={points.map(({ chance }, step) => ({ step, chance }))}
        chosen={chosen}
        choose={choose}
        marked={stretch ? [stretch.from, stretch.to] : highlights.map(({ index }) => index)}
        floor={floors.find((floor) => points.every(({ chance }) => chance >= floor))}
        end={t("solReview.length", { moves: points.at(-1)?.moves ?? 0 })}
        words={t("solReview.after", { moves: now.moves, chance })}
      />
      <Highlights of={highlights} chosen={chosen} choose={choose} />
      {!won && !stretch && <p class="note">{t("solReview.costLittle", { points: 100 * leastFall })}</p>}
      <p class="moment">
        <strong>
          {now.next
            ? t("solReview.moveAt", { move: now.moves + 1, chance })
            : t(won ? "solHint.won" : "solReview.standsHere")}
        </strong>{" "}
        {now.next && t(order(now.next))}
      </p>
      <Position
        frame={engine("frameAfter", now.moves)}
        lit={now.next}
        label={t("solReview.boardAfter", { moves: now.moves })}
      />
    </>
  );
}
