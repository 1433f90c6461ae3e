import { type Label, useWords } from "../../shared/words";
import { faces, Point, Said } from "../learn/Point";

/** How to play the puzzle. It is also drawn at build time, so it must need no browser. */
export function PuzzleRules() {
  const t = useWords();
  const items = (...texts: Label[]) => texts.map((text) => <li key={text}>{t(text)}</li>);
  return (
    <div class="stack puzzle-rules">
      <p>{t("puzzleRules.intro")}</p>
      <div>
        <Point title={t("puzzleRules.hand.title")} picture={faces("JC JD QH KS")}>
          {t("puzzleRules.hand.text")}
        </Point>
        <Point
          title={t("puzzleRules.yes.title")}
          picture={
            <>
              <Said yes>{t("puzzleRules.yes.said")}</Said> {faces("QD")}
            </>
          }
        >
          {t("puzzleRules.yes.text")}
        </Point>
        <Point
          title={t("puzzleRules.no.title")}
          picture={
            <>
              <Said yes={false}>{t("puzzleRules.no.said")}</Said> {faces("JH JS")}
            </>
          }
        >
          {t("puzzleRules.no.text")}
        </Point>
      </div>
      <h2>{t("puzzleRules.marking")}</h2>
      <ul>
        {items(
          "puzzleRules.marking.pens",
          "puzzleRules.marking.slips",
          "puzzleRules.marking.lastPlace",
          "puzzleRules.marking.light",
          "puzzleRules.marking.allClues",
          "puzzleRules.marking.hint",
        )}
        <li>{t.rich("puzzleRules.marking.keys", { kbd: (key) => <kbd>{key}</kbd> })}</li>
      </ul>
      <h2>{t("puzzleRules.meanings")}</h2>
      <ul>
        {items(
          "puzzleRules.meanings.aces",
          "puzzleRules.meanings.pairs",
          "puzzleRules.meanings.runs",
          "puzzleRules.meanings.highest",
          "puzzleRules.meanings.none",
        )}
      </ul>
      <h2>{t("tableRules.tab.strategy")}</h2>
      <ul>
        {items(
          "puzzleRules.strategy.start",
          "puzzleRules.strategy.again",
          "puzzleRules.strategy.count",
          "puzzleRules.strategy.suppose",
        )}
      </ul>
    </div>
  );
}
