import { useState } from "preact/hooks";
import { Button } from "../../shared/Button";
import { Dialog } from "../../shared/Dialog";
import { GameTabs } from "../dialogs/GameTabs";
import { closeDialog, leaveFor } from "../dialogs/route";
import { games } from "../game/games";
import { startGuide, switchTo } from "../game/open";
import { current } from "../game/session";
import { Diagram, type Spot } from "./Diagram";
import { rules } from "./rulebook";

const signs: Record<string, Spot> = { ">": "to", x: "not", _: { cards: [] } };

const spotsOf = (picture: string) => picture.split(" ").map((part) => signs[part] ?? { cards: part.split(",") });

export function Rules() {
  const playing = current().view.game;
  const [game, setGame] = useState(playing);
  const book = rules[game];
  const actions = (
    <>
      <Button onClick={() => leaveFor(startGuide)}>Guided game</Button>
      <Button variant="primary" onClick={() => leaveFor(() => game !== playing && switchTo(game))}>
        Play {games[game].title}
      </Button>
    </>
  );
  return (
    <Dialog wide title="How to play" onClose={closeDialog} actions={actions}>
      <GameTabs game={game} choose={setGame} />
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
    </Dialog>
  );
}
