import "./charts.css";
import "./chances.css";
import { useWords } from "../words";

/** The chance of winning after so many moves. */
interface Point {
  step: number;
  chance: number;
}

interface Props {
  /** In order, from step 0. Straight lines join them. */
  points: Point[];
  chosen: number;
  choose: (step: number) => void;
  /** The steps that get a dot. */
  marked: number[];
  /** The chance at the foot of the scale. */
  floor?: number;
  /** What is written under the chart's end. */
  end: string;
  /** What a screen reader says of the chosen step. */
  words: string;
}

const [width, height] = [300, 100];

export function chanceAt(points: Point[], step: number): number {
  const next = points.findIndex((point) => point.step >= step);
  const [before, after] = [points[next - 1], points.at(next)];
  if (!before || !after) return after?.chance ?? 0;
  return before.chance + ((after.chance - before.chance) * (step - before.step)) / (after.step - before.step);
}

/** A slider lies unseen over the chart, so that a finger, the keyboard and a screen reader all move along it. */
export function Chances({ points, chosen, choose, marked, floor = 0, end, words }: Props) {
  const t = useWords();
  const last = points.at(-1)?.step || 1;
  const x = (step: number) => (width * Math.min(step, last)) / last;
  const y = (chance: number) => (height * (1 - chance)) / (1 - floor);
  const line = `M${points.map(({ step, chance }) => `${x(step).toFixed(1)} ${y(chance).toFixed(1)}`).join("L")}`;
  return (
    <figure class="chart chances">
      <svg viewBox={`-6 -16 ${width + 12} ${height + 32}`} aria-hidden="true">
        <path class="area" d={`${line}V${height}H0Z`} />
        <path class="guide" d={`M0 0H${width}M0 ${height}H${width}`} />
        <path class="line" d={line} />
        <text y={-6}>{t.percent(1)}</text>
        <text y={height + 13}>{t.percent(floor)}</text>
        <text x={width} y={height + 13} text-anchor="end">
          {end}
        </text>
        <path class="cursor" d={`M${x(chosen)} 0V${height}`} />
        {marked.map((step, i) => (
          <circle key={i} cx={x(step)} cy={y(chanceAt(points, step))} r={3.5} />
        ))}
        <circle class="chosen" cx={x(chosen)} cy={y(chanceAt(points, chosen))} r={5} />
      </svg>
      <input
        type="range"
        max={last}
        value={chosen}
        aria-label={t("chart.point")}
        aria-valuetext={words}
        onInput={(event) => choose(event.currentTarget.valueAsNumber)}
      />
    </figure>
  );
}
