import { duration } from "../game/format";
import { isWon, type Result } from "../storage/results";

const gamesShown = 30;
const [width, top, floor] = [300, 14, 84];

const timeOf = (result: Result) => (result.unaided ?? result.aided)?.elapsed ?? 0;

/** The latest games as bars, as tall as their wins took. Kinds differ in shape, not only in colour. */
export function Chart({ ended }: { ended: Result[] }) {
  const latest = ended.slice(-gamesShown);
  if (latest.length === 0) return <p class="chart empty note">Your games will be charted here.</p>;
  const longest = Math.max(1000, ...latest.map(timeOf));
  const pitch = width / Math.max(latest.length, 15);
  const story = latest.map((result) => (isWon(result) ? `won in ${duration(timeOf(result))}` : "given up")).join(", ");
  return (
    <figure class="chart">
      <svg viewBox={`0 0 ${width} ${floor + 2}`} role="img" aria-label={`Latest games, oldest first: ${story}`}>
        <path class="guide" d={`M0 ${top}H${width}M0 ${floor}H${width}`} />
        <text y={top - 5}>{duration(longest)}</text>
        {latest.map((result, i) => {
          const x = (i + 0.5) * pitch;
          if (!isWon(result)) return <path key={result.deal} class="lost" d={`M${x - 3} ${floor - 9}l6 6m0-6l-6 6`} />;
          const height = Math.max(4, ((floor - top) * timeOf(result)) / longest);
          return (
            <rect
              key={result.deal}
              class={result.unaided ? "unaided" : "aided"}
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
        <span class="key unaided">Won unaided</span>
        <span class="key aided">With help</span>
        <span class="key lost">Given up</span>
      </figcaption>
    </figure>
  );
}
