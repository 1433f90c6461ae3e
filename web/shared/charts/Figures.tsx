import "./charts.css";

/** A row of big numbers with their names. */
export function Figures({ of }: { of: Record<string, string | number> }) {
  return (
    <dl class="figures">
      {Object.entries(of).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
