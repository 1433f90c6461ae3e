import type { ComponentChildren } from "preact";
import { type GuideName, guideAddress, guides } from "../shared/addresses";
import { Figures } from "../shared/charts/Figures";
import type { Words } from "../shared/words";
import { type GameName, gameNames } from "../solitaire/engine/calls";
import { games } from "../solitaire/game/games";
import { Rulebook } from "../solitaire/learn/RulebookView";
import { rules } from "../solitaire/learn/rulebook";
import { Basics, Questions, Strategy } from "../table/learn/Topics";
import { PuzzleRules } from "../table/puzzle/PuzzleRules";
import { winRate } from "./figures";
import { Guide, guidePage } from "./Guide";
import type { Page } from "./page";

const linkTo = (t: Words, guide: GuideName) => (text: ComponentChildren) => (
  <a href={guideAddress(guide, t.language)}>{text}</a>
);

function solitaireGuide(t: Words, guide: GameName): Page {
  const game = games[guide].title;
  const [solver, coach] = [winRate(t, `solver.${guide}`), winRate(t, `coach.${guide}`)];
  const opens = `solitaire/?game=${guide}`;
  return {
    ...guidePage(t, guide),
    opens,
    title: t("solitaireGuide.title", { game }),
    description: t("solitaireGuide.description", { about: rules[guide].about }),
    body: (
      <Guide
        guide={guide}
        name={t("solitaireGuide.name", { game })}
        tagline={t("solitaireGuide.tagline")}
        cards={["KS", "QH", "JC", "TD"]}
        ways={[
          [opens, t("solitaireGuide.play", { game })],
          [`${opens}&daily`, t("solitaireGuide.daily")],
        ]}
      >
        <h2>{t("home.howToPlay")}</h2>
        <Rulebook game={guide} />
        <h2>{t("solitaireGuide.howOften")}</h2>
        <Figures of={{ [t("solitaireGuide.seeing")]: solver.share, [t("solitaireGuide.blind")]: coach.share }} />
        <p>
          {t("solitaireGuide.solver", solver)} {t("solitaireGuide.coach", coach)}
        </p>
        <h2>{t("guidePage.relatives")}</h2>
        <ul>
          {gameNames
            .filter((other) => other !== guide)
            .map((other) => (
              <li key={other}>
                {t.rich("solitaireGuide.relative", {
                  link: linkTo(t, other),
                  game: games[other].title,
                  about: rules[other].about,
                })}
              </li>
            ))}
        </ul>
      </Guide>
    ),
  };
}

const tableGuide = (t: Words): Page => ({
  ...guidePage(t, "table"),
  opens: "table/?rules",
  title: t("tableGuide.title"),
  description: t("tableGuide.description"),
  body: (
    <Guide
      guide="table"
      name={t(guides.table.name)}
      tagline={t("tableGuide.tagline")}
      cards={["JC", "JD", "JS", "JH"]}
      ways={[
        ["table/?next", t("home.playBots")],
        ["table/?tutorial", t("home.learn")],
      ]}
    >
      <h2>{t("home.howToPlay")}</h2>
      <div>
        <Basics />
      </div>
      <h2>{t("tableGuide.questions")}</h2>
      <div>
        <Questions />
      </div>
      <h2>{t("tableGuide.strategy")}</h2>
      <div>
        <Strategy />
      </div>
      <h2>{t(guides.print.name)}</h2>
      <p>{t.rich("tableGuide.realCards", { link: linkTo(t, "print") })}</p>
      <h2>{t("tableGuide.skill")}</h2>
      <p>{t("tableGuide.skillText")}</p>
      <Figures
        of={{
          [t("tableGuide.mediumEasy")]: winRate(t, "bots.medium.easy").share,
          [t("tableGuide.sharpMedium")]: winRate(t, "bots.sharp.medium").share,
          [t("tableGuide.hardSharp")]: winRate(t, "bots.hard.sharp").share,
        }}
      />
      <h2>{t("guidePage.relatives")}</h2>
      <p>{t.rich("tableGuide.relatives", { puzzle: linkTo(t, "puzzle"), solitaire: linkTo(t, "diplomat") })}</p>
    </Guide>
  ),
});

const puzzleGuide = (t: Words): Page => ({
  ...guidePage(t, "puzzle"),
  opens: "table/?puzzle",
  title: t("puzzleGuide.title"),
  description: t("puzzleGuide.description"),
  body: (
    <Guide
      guide="puzzle"
      name={t(guides.puzzle.name)}
      tagline={t("puzzleGuide.tagline")}
      cards={["QC", "JD", "KS", "QH"]}
      ways={[
        ["table/?puzzle", t("home.todaysPuzzle")],
        ["table/?puzzle=first", t("puzzleGuide.learn")],
      ]}
    >
      <h2>{t("home.howToPlay")}</h2>
      <PuzzleRules />
      <h2>{t("puzzleGuide.howOften")}</h2>
      <p>{t("puzzleGuide.always")}</p>
      <h2>{t("guidePage.relatives")}</h2>
      <p>{t.rich("puzzleGuide.relatives", { link: linkTo(t, "table") })}</p>
    </Guide>
  ),
});

export const gameGuides = (t: Words): Page[] => [
  ...gameNames.map((game) => solitaireGuide(t, game)),
  tableGuide(t),
  puzzleGuide(t),
];
