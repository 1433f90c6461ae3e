import "./ladder.css";
import { useWords } from "../../shared/words";
import { rungs } from "./rungs";

/** The idea that a game on the ladder needs. */
export function RungAdvice({ id }: { id?: string }) {
  const t = useWords();
  const index = rungs.findIndex((rung) => rung.id === id);
  const rung = rungs[index];
  if (!rung) return null;
  return (
    <p class="rung-advice">
      {t.rich("ladder.rung", { n: index + 1, idea: rung.idea, advice: rung.advice, b: (text) => <b>{text}</b> })}
    </p>
  );
}
