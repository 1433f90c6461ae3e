import { useWords } from "../../shared/words";
import type { GameName } from "../engine/calls";
import { Diagram, type Spot } from "./Diagram";
import { rules } from "./rulebook";

const signs: Record<string, Spot> = { ">": "to", x: "not", _: { cards: [] } };

const spotsOf = (picture: string) => picture.split(" ").map((part) => signs[part] ?? { cards: part.split(",") });

/** A game's rules and strategy, for the dialog and for its own page. */
export function Rulebook({ game }: { game: GameName }) {
  const t = useWords();
  const book = rules[game];
  return (
    <>
      <p>{t(book.about)}</p>
      {book.rules.map(({ title, text, picture }) => (
        <section key={title.kind} class="rule">
          <div>
            <h3>{t(title)}</h3>
            <p>{t(text)}</p>
          </div>
          <Diagram label={t("solRules.example", { rule: title })} rows={[spotsOf(picture)]} />
        </section>
      ))}
      <h3>{t("solRules.strategy")}</h3>
      <ul class="strategy">
        {book.strategy.map((tip) => (
          <li key={tip.kind}>{t(tip)}</li>
        ))}
      </ul>
      <h3>{t("solRules.medalsTitle")}</h3>
      <p>{t("solRules.medals")}</p>
      <h3>{t("solRules.helpTitle")}</h3>
      <p>{t.rich("solRules.help", { b: (text) => <strong>{text}</strong> })}</p>
    </>
  );
}
