import { CalendarDays, Play, RotateCcw, Shuffle, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button, classes, IconButton } from "../../shared/Button";
import { Dialog } from "../../shared/Dialog";
import { Segmented, Switch } from "../../shared/fields";
import { reasonOf } from "../engine/searcher";
import { allCards, type GameName, gameNames } from "../engine/types";
import { restart } from "../game/actions";
import { dealLabel, duration } from "../game/format";
import { games } from "../game/games";
import { giveUp, newDeal, openDaily, openDeal, resume } from "../game/open";
import { current } from "../game/session";
import { setSettings, settings } from "../game/settings";
import { allSaves, forgetSave, inProgress, type Save } from "../storage/saves";
import { closeDialog, leaveFor } from "./route";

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

function Shelf({ game }: { game: GameName }) {
  const [saves, setSaves] = useState(allSaves);
  const others = saves.filter((save) => save.game === game && inProgress(save) && save.id !== current().save.id);
  if (others.length === 0) return null;
  const discard = (save: Save) => {
    giveUp(save);
    forgetSave(save);
    setSaves(allSaves());
  };
  return (
    <section class="field">
      <h3 class="eyebrow">Games to resume</h3>
      <ul class="shelf">
        {others.map((save) => (
          <li key={save.id}>
            <p>
              {dealLabel(save)}
              <span class="note">
                {save.home} of {allCards} home, {duration(save.elapsed)}
                {save.givenUp && ", given up"}
              </span>
            </p>
            <Button
              size="small"
              icon={Play}
              aria-label={`Resume ${dealLabel(save)}`}
              onClick={() => leaveFor(() => resume(save))}
            >
              Resume
            </Button>
            <IconButton size="small" icon={Trash2} label={`Discard ${dealLabel(save)}`} onClick={() => discard(save)} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function ByNumber({ game }: { game: GameName }) {
  const [typed, setTyped] = useState("");
  const [error, setError] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    try {
      openDeal(game, typed);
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
  const { view } = current();
  const [game, setGame] = useState(view.game);
  const { winnableOnly, difficulty } = settings.value;
  const actions = (
    <>
      {game === view.game && view.done > 0 && (
        <Button icon={RotateCcw} onClick={() => leaveFor(restart)}>
          Restart
        </Button>
      )}
      <Button icon={CalendarDays} aria-label="Daily deal" onClick={() => leaveFor(() => openDaily(game))}>
        Daily
      </Button>
      <Button variant="primary" icon={Shuffle} autofocus onClick={() => leaveFor(() => newDeal(game))}>
        New deal
      </Button>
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
        onChange={(winnableOnly) => setSettings({ winnableOnly })}
      />
      {winnableOnly && (
        <Segmented
          label="Difficulty"
          value={difficulty}
          onChange={(difficulty) => setSettings({ difficulty })}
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
