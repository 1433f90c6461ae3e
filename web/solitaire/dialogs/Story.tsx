import { LoaderCircle } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Button, classes } from "../../shared/Button";
import { Dialog } from "../../shared/Dialog";
import { engine } from "../engine/engine";
import { reasonOf, solverSearcher } from "../engine/searcher";
import type { Moment } from "../engine/types";
import { rewind } from "../game/actions";
import { amend, current } from "../game/session";
import { Position } from "./Position";
import { closeDialog, leaveFor } from "./route";

const [width, height] = [300, 80];
/** The scale starts at the first of these that the whole game stays above. */
const floors = [0.95, 0.9, 0.75, 0.5];

/** An estimate is never shown as certain. */
function percent(chance: number): string {
  if (chance === 1) return "100%";
  return chance > 0.99 ? "over 99%" : chance < 0.01 ? "under 1%" : `${Math.round(100 * chance)}%`;
}

const indexOfLeast = (values: number[]) => values.indexOf(Math.min(...values));

interface ChartProps {
  moments: Moment[];
  chosen: number;
  marked: number[];
  choose: (index: number) => void;
}

/** A slider lies unseen over the chart, so that a finger, the keyboard and a screen reader all move along it. */
function Chances({ moments, chosen, marked, choose }: ChartProps) {
  const floor = floors.find((floor) => moments.every(({ chance }) => chance >= floor)) ?? 0;
  const x = (i: number) => (width * i) / (moments.length - 1);
  const y = (i: number) => (height * (1 - (moments[i]?.chance ?? 0))) / (1 - floor);
  const line = `M${moments.map((_, i) => `${x(i).toFixed(1)} ${y(i).toFixed(1)}`).join("L")}`;
  return (
    <figure class="chart chances">
      <svg viewBox={`-6 -16 ${width + 12} ${height + 32}`} aria-hidden="true">
        <path class="area" d={`${line}V${height}H0Z`} />
        <path class="guide" d={`M0 0H${width}M0 ${height}H${width}`} />
        <path class="line" d={line} />
        <text y={-6}>100%</text>
        <text y={height + 13}>{Math.round(100 * floor)}%</text>
        <text x={width} y={height + 13} text-anchor="end">
          {moments.at(-1)?.moves} moves
        </text>
        <path class="cursor" d={`M${x(chosen)} 0V${height}`} />
        {[...marked, chosen].map((i, n) => (
          <circle key={n} class={i === chosen ? "chosen" : undefined} cx={x(i)} cy={y(i)} r={i === chosen ? 5 : 3.5} />
        ))}
      </svg>
      <input
        type="range"
        max={moments.length - 1}
        value={chosen}
        aria-label="Point in the game"
        aria-valuetext={`After ${moments[chosen]?.moves} moves, ${percent(moments[chosen]?.chance ?? 0)}`}
        onInput={(event) => choose(event.currentTarget.valueAsNumber)}
      />
    </figure>
  );
}

function Told({ moments, chosen, choose }: Omit<ChartProps, "marked">) {
  const closest = indexOfLeast(moments.map(({ chance }) => chance));
  const best = indexOfLeast(moments.map(({ saved }) => -saved));
  const [low, top, now] = [closest, best, chosen].map((i) => moments[i]);
  if (!low || !top || !now) return null;
  const points = Math.round(100 * top.saved);
  const highlights = [
    { index: closest, name: "Closest call", says: `Before move ${low.moves + 1}: ${percent(low.chance)}` },
    ...(points > 0
      ? [{ index: best, name: "Best move", says: `Move ${top.moves + 1}: ${points}% better than drawing` }]
      : []),
  ];
  return (
    <>
      <Chances moments={moments} chosen={chosen} choose={choose} marked={highlights.map(({ index }) => index)} />
      <div class="highlights">
        {highlights.map(({ index, name, says }) => (
          <button
            key={name}
            type="button"
            class={classes("tile", index === chosen && "chosen")}
            aria-pressed={index === chosen}
            onClick={() => choose(index)}
          >
            <strong>{name}</strong>
            <span class="note">{says}</span>
          </button>
        ))}
      </div>
      <p class="moment">
        <strong>{now.next ? `Move ${now.moves + 1}, at ${percent(now.chance)}.` : "The game is won."}</strong>{" "}
        {now.next && `${now.next.words}.`}
      </p>
      <Position frame={engine("frameAfter", now.moves)} lit={now.next} label={`The board after ${now.moves} moves`} />
    </>
  );
}

/** The review of a game that was won. */
export function Story() {
  const [moments, setMoments] = useState<Moment[] | string>("");
  const [chosen, choose] = useState(0);
  useEffect(() => {
    solverSearcher.ask("story", current().view.record).then(
      (told) => {
        choose(indexOfLeast(told.map(({ chance }) => chance)));
        setMoments(told);
      },
      (error) => setMoments(reasonOf(error)),
    );
    return () => solverSearcher.cancel();
  }, []);

  const now = typeof moments === "string" ? undefined : moments[chosen];
  const playOn = (moves: number) => {
    amend({ aided: true });
    rewind(moves);
  };
  const actions = now && (
    <Button variant="primary" disabled={!now.next} onClick={() => leaveFor(() => playOn(now.moves))}>
      Play on from here
    </Button>
  );
  return (
    <Dialog title="Review" class="story" onClose={closeDialog} actions={actions}>
      <p class="note">The coach's chance of winning, as it estimates without seeing the stock.</p>
      {typeof moments !== "string" && <Told moments={moments} chosen={chosen} choose={choose} />}
      {moments === "" && (
        <p class="working">
          <LoaderCircle size={18} aria-hidden="true" /> Going back through your game…
        </p>
      )}
      {typeof moments === "string" && moments && <p role="alert">{moments}</p>}
    </Dialog>
  );
}
