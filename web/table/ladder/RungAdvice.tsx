import "./ladder.css";
import { rungs } from "./rungs";

/** The idea that a game on the ladder needs. */
export function RungAdvice({ id }: { id?: string }) {
  const index = rungs.findIndex((rung) => rung.id === id);
  const rung = rungs[index];
  if (!rung) return null;
  return (
    <p class="rung-advice">
      <b>
        Rung {index + 1}: {rung.idea}.
      </b>{" "}
      {rung.advice}
    </p>
  );
}
