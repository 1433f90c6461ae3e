import "./charts.css";
import { eachOf, useWords } from "../words";

/** The kinds differ in shape, not only in colour. */
type Mark = "solid" | "hollow" | "cross";

export interface Bar {
  mark: Mark;
  /** Its height. A cross has none. */
  value: number;
  /** What a screen reader says of it. */
  words: string;
}

interface Props {
  /** A bar for each game, oldest first. The latest thirty are drawn. */
  bars: Bar[];
  /** What each kind of mark stands for. */
  legend: Partial<Record<Mark, string>>;
  /** Writes the value at the top of the scale. */
  format: (value: number) => string;
  /** The least that the top of the scale may be. */
  scale?: number;
}

const barsShown = 30;
const [width, top, floor] = [300, 16, 86];

export function Chart({ bars, legend, format, scale = 1 }: Props) {
  const t = useWords();
  const latest = bars.slice(-barsShown);
  if (latest.length === 0) return <p class="chart empty note">{t("chart.empty")}</p>;
  const highest = Math.max(scale, ...latest.map((bar) => bar.value));
  const pitch = width / Math.max(latest.length, barsShown / 2);
  const games = eachOf(latest.map((bar) => bar.words));
  return (
    <figure class="chart">
      <svg viewBox={`0 0 ${width} ${floor + 2}`} role="img" aria-label={t("chart.story", { games })}>
        <path class="guide" d={`M0 ${top}H${width}M0 ${floor}H${width}`} />
        <text y={top - 5}>{format(highest)}</text>
        {latest.map(({ mark, value }, i) => {
          const x = (i + 0.5) * pitch;
          if (mark === "cross") return <path key={i} class={mark} d={`M${x - 3} ${floor - 9}l6 6m0-6l-6 6`} />;
          const height = Math.max(4, ((floor - top) * value) / highest);
          return (
            <rect
              key={i}
              class={mark}
              x={x - pitch * 0.33}
              y={floor - height}
              width={pitch * 0.66}
              height={height}
              rx="2"
            />
          );
        })}
      </svg>
      <figcaption class="note">
        {Object.entries(legend).map(([mark, name]) => (
          <span key={mark} class={`key ${mark}`}>
            {name}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
