import { CalendarDays, RotateCcw, Shuffle } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button, classes } from "../../shared/Button";
import { Dialog } from "../../shared/Dialog";
import { Segmented, Switch } from "../../shared/fields";
import { CostlyButton } from "../../shared/guard";
import { reasonOf } from "../engine/searcher";
import { type GameName, gameNames } from "../engine/types";
import { games } from "../game/games";
import { useSolitaire } from "../play/solitaire";
import { Shelf } from "./Shelf";

function GamePicker({ game, choose }: { game: GameName; choose: (game: GameName) => void }) {
  return (
    <fieldset class="field game-picker">
      <legend class="visually-hidden">Game</legend>
      {gameNames.map((name) => (
        <label key={name} class={classes("tile", name === game && "chosen")}>
          <input type="radio" name="game" checked={name === game} onChange={() => choose(name)} />
          <strong>{games[name].title}</strong>
          <span class="note">{games[name].summary}</span>
        </label>
      ))}
    </fieldset>
  );
}

function ByNumber({ game }: { game: GameName }) {
  const { dealer, closeDialog } = useSolitaire();
  const [typed, setTyped] = useState("");
  const [error, setError] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    try {
      dealer.openDeal(game, typed);
      closeDialog();
    } catch (refusal) {
      setError(reasonOf(refusal));
    }
  };
  return (
    <form class="field" onSubmit={submit}>
      <div class="input-row">
        <input
          class="input"
          inputMode="numeric"
          autocomplete="off"
          required
          aria-label="Deal number"
          aria-invalid={Boolean(error)}
          placeholder="Deal number"
          value={typed}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setError("");
          }}
        />
        <Button type="submit">Open</Button>
      </div>
      {error && (
        <p class="field-error" role="alert">
          {error}
        </p>
      )}
    </form>
  );
}

export function NewGame() {
  const { session, settings, moves, dealer, closeDialog, leaveFor } = useSolitaire();
  const { view } = session.current;
  const [game, setGame] = useState(view.game);
  const { winnableOnly, difficulty } = settings.value;
  const actions = (
    <>
      {game === view.game && view.done > 0 && (
        <CostlyButton icon={RotateCcw} onClick={() => leaveFor(() => moves.rewind(0))}>
          Restart
        </CostlyButton>
      )}
      <CostlyButton icon={CalendarDays} aria-label="Daily deal" onClick={() => leaveFor(() => dealer.openDaily(game))}>
        Daily
      </CostlyButton>
      <CostlyButton variant="primary" icon={Shuffle} autofocus onClick={() => leaveFor(() => dealer.newDeal(game))}>
        New deal
      </CostlyButton>
    </>
  );
  return (
    <Dialog title="New game" class="new-game" onClose={closeDialog} actions={actions}>
      <GamePicker game={game} choose={setGame} />
      <Shelf game={game} />
      <Switch
        label="Winnable deals only"
        hint="The solver has won each one."
        value={winnableOnly}
        onChange={(winnableOnly) => settings.choose({ winnableOnly })}
      />
      {winnableOnly && (
        <Segmented
          label="Difficulty"
          value={difficulty}
          onChange={(difficulty) => settings.choose({ difficulty })}
          options={[
            { value: "any", label: "Any" },
            { value: "easy", label: "Easy" },
            { value: "medium", label: "Medium" },
            { value: "hard", label: "Hard" },
          ]}
        />
      )}
      <ByNumber game={game} />
    </Dialog>
  );
}
