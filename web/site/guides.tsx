import { guidePaths } from "../shared/addresses";
import { Figures } from "../shared/charts/Figures";
import { sitePath } from "../shared/site";
import { type GameName, gameNames } from "../solitaire/engine/calls";
import { games } from "../solitaire/game/games";
import { Rulebook } from "../solitaire/learn/RulebookView";
import { rules } from "../solitaire/learn/rulebook";
import { Basics, Questions, Strategy } from "../table/learn/Topics";
import { PuzzleRules } from "../table/puzzle/PuzzleRules";
import { botRate, solitaireRate } from "./figures";
import { Guide } from "./Guide";
import type { Page } from "./page";

function solitaireGuide(game: GameName): Page {
  const [path] = guidePaths[game];
  const { title } = games[game];
  const [solver, coach] = [solitaireRate("solver", title), solitaireRate("coach", title)];
  const opens = `solitaire/?game=${game}`;
  return {
    path,
    opens,
    title: `${title} solitaire: play free, with rules and strategy`,
    description: `${rules[game].about} Play it free, with hints and a daily deal.`,
    bundle: "guide",
    body: (
      <Guide
        path={path}
        name={`${title} solitaire`}
        tagline="A patience for two decks. Free, with no ads, and it works offline."
        cards={["KS", "QH", "JC", "TD"]}
        ways={[
          [opens, `Play ${title}`],
          [`${opens}&daily`, "Daily deal"],
        ]}
      >
        <h2>How to play</h2>
        <Rulebook game={game} />
        <h2>How often it can be won</h2>
        <Figures of={{ "Seeing the stock": solver.share, "Without peeking": coach.share }} />
        <p>
          Our solver, which looks at the stock, wins {solver.share} of deals {solver.deals}. Our coach knows only what
          you would know, and wins {coach.share} of deals {coach.deals}.
        </p>
        <h2>Its relatives</h2>
        <ul>
          {gameNames
            .filter((other) => other !== game)
            .map((other) => (
              <li key={other}>
                <a href={sitePath(guidePaths[other][0])}>{games[other].title}</a>: {rules[other].about}
              </li>
            ))}
        </ul>
      </Guide>
    ),
  };
}

const [tablePath, tableName] = guidePaths.table;

const tableGuide: Page = {
  path: tablePath,
  opens: "table/?rules",
  title: "Diplomat, the card game of questions: rules, strategy and free play",
  description:
    "Ask any yes-or-no question, work out who holds what, and collect fours of a kind. For three to eight, with friends or bots.",
  bundle: "guide",
  body: (
    <Guide
      path={tablePath}
      name={tableName}
      tagline="Ask any yes-or-no question. Work out who holds what. Claim the most sets."
      cards={["JC", "JD", "JS", "JH"]}
      ways={[
        ["table/?next", "Play the bots"],
        ["table/?tutorial", "Learn by playing"],
      ]}
    >
      <h2>How to play</h2>
      <div>
        <Basics />
      </div>
      <h2>What you can ask</h2>
      <div>
        <Questions />
      </div>
      <h2>Strategy</h2>
      <div>
        <Strategy />
      </div>
      <h2>With real cards</h2>
      <p>
        All that you need is a deck. <a href={sitePath(guidePaths.print[0])}>One page to print</a> has the rules, a
        sheet for marking cards, and a small deck for children.
      </p>
      <h2>How much skill counts</h2>
      <p>
        At a table of four equal players, each wins one game in four. This is how often one of our bots wins against
        three of a level below.
      </p>
      <Figures
        of={{
          "Medium against easy": botRate("medium", "easy"),
          "Sharp against medium": botRate("sharp", "medium"),
          "Hard against sharp": botRate("hard", "sharp"),
        }}
      />
      <h2>Its relatives</h2>
      <p>
        <a href={sitePath(guidePaths.puzzle[0])}>{guidePaths.puzzle[1]}</a> is its deduction as a daily puzzle for one.{" "}
        <a href={sitePath(guidePaths.diplomat[0])}>Diplomat solitaire</a> shares only the name.
      </p>
    </Guide>
  ),
};

const [puzzlePath, puzzleName] = guidePaths.puzzle;

const puzzleGuide: Page = {
  path: puzzlePath,
  opens: "table/?puzzle",
  title: "Who holds what? A daily deduction puzzle with cards",
  description:
    "You see your hand, and a few questions with their answers. Place every other card, with no guessing. Free, and new each day.",
  bundle: "guide",
  body: (
    <Guide
      path={puzzlePath}
      name={puzzleName}
      tagline="A daily deduction puzzle. It grows harder through the week, and never needs a guess."
      cards={["QC", "JD", "KS", "QH"]}
      ways={[
        ["table/?puzzle", "Today’s puzzle"],
        ["table/?puzzle=first", "Learn with an easy one"],
      ]}
    >
      <h2>How to play</h2>
      <PuzzleRules />
      <h2>How often it can be solved</h2>
      <p>
        Always. A puzzle is kept only if our solver finishes it in steps that a person can take, each from one or two
        clues. There are five levels, from three players on the face cards to four players on five ranks.
      </p>
      <h2>Its relatives</h2>
      <p>
        It comes from <a href={sitePath(tablePath)}>{tableName}</a>, where you choose the questions yourself.
      </p>
    </Guide>
  ),
};

export const guides: Page[] = [...gameNames.map(solitaireGuide), tableGuide, puzzleGuide];
