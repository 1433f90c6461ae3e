import type { GameName } from "../engine/types";
import { Diagram, type Spot } from "./Diagram";
import { rules } from "./rulebook";

const signs: Record<string, Spot> = { ">": "to", x: "not", _: { cards: [] } };

const spotsOf = (picture: string) => picture.split(" ").map((part) => signs[part] ?? { cards: part.split(",") });

/** A game's rules and strategy, for the dialog and for its own page. */
export function Rulebook({ game }: { game: GameName }) {
  const book = rules[game];
  return (
    <>
      {" "}
      <p>{book.about}</p>
      {book.rules.map(({ title, text, picture }) => (
        <section key={title} class="rule">
          <div>
            <h3>{title}</h3>
            <p>{text}</p>
          </div>
          <Diagram label={`Example: ${title}`} rows={[spotsOf(picture)]} />
        </section>
      ))}
      <h3>Strategy</h3>
      <ul class="strategy">
        {book.strategy.map((tip) => (
          <li key={tip}>{tip}</li>
        ))}
      </ul>
      <h3>Help, if you want it</h3>
      <p>
        <strong>Hint</strong> asks a coach who knows only what you could know. <strong>Winnable?</strong> and{" "}
        <strong>Review</strong> ask a solver that looks at the stock.
      </p>
    </>
  );
}
