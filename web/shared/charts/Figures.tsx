import "./charts.css";
import { useWords } from "../words";

/** A row of big numbers with their names. */
export function Figures({ of }: { of: Record<string, string | number> }) {
  const t = useWords();
  return (
    <dl class="figures">
      {Object.entries(of).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{typeof value === "number" ? t.number(value) : value}</dd>
        </div>
      ))}
    </dl>
  );
}
