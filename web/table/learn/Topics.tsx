import { ArrowRight } from "lucide-preact";
import { CardBack, CardFace } from "../../shared/cards/Card";
import { useWords } from "../../shared/words";
import { faces, Point, Said } from "./Point";
import { strategy } from "./strategy";

export function Basics() {
  const t = useWords();
  return (
    <>
      <Point title={t("tableRules.sets.title")} picture={faces("JC JD JH JS")}>
        {t("tableRules.sets.text")}
      </Point>
      <Point title={t("tableRules.ask.title")} picture={<Said yes>{t("tableRules.ask.said")}</Said>}>
        {t("tableRules.ask.text")}
      </Point>
      <Point
        title={t("tableRules.lay.title")}
        picture={
          <>
            <CardBack /> <ArrowRight aria-hidden="true" /> {faces("JH")}
          </>
        }
      >
        {t("tableRules.lay.text")}
      </Point>
      <Point
        title={t("tableRules.claim.title")}
        picture={
          <>
            {faces("JC JD")} <b>+</b> {faces("JH JS")}
          </>
        }
      >
        {t("tableRules.claim.text")}
      </Point>
      <Point title={t("tableRules.no.title")} picture={<Said>{t("tableRules.no.said")}</Said>}>
        {t("tableRules.no.text")}
      </Point>
      <Point title={t("tableRules.variations.title")}>{t("tableRules.variations.text")}</Point>
    </>
  );
}

/** Each language has examples of its own, since not all can be typed in every one. */
const examples = [
  ["tableRules.cards.title", "tableRules.cards.examples"],
  ["tableRules.counts.title", "tableRules.counts.examples"],
  ["tableRules.totals.title", "tableRules.totals.examples"],
  ["tableRules.patterns.title", "tableRules.patterns.examples"],
  ["tableRules.logic.title", "tableRules.logic.examples"],
] as const;

export function Questions() {
  const t = useWords();
  return (
    <>
      <p>{t("tableRules.typing")}</p>
      {examples.map(([title, questions]) => (
        <Point key={title} title={t(title)}>
          {t.rich(questions, { q: (question) => <q>{question}</q> })}
        </Point>
      ))}
      <Point title={t("tableRules.meanings.title")} picture={faces("AS 2H TC KD")}>
        {t("tableRules.meanings.text")}
      </Point>
    </>
  );
}

export function Strategy() {
  const t = useWords();
  return (
    <>
      {strategy.map(({ title, text, cards = [], said }) => (
        <Point
          key={title}
          title={t(title)}
          picture={
            (said || cards.length > 0) && (
              <>
                {said && <Said yes={said.yes}>{t(said.question)}</Said>}
                {cards.map((card) => (
                  <CardFace key={card} card={card} />
                ))}
              </>
            )
          }
        >
          {t(text)}
        </Point>
      ))}
    </>
  );
}
