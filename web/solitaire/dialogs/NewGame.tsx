import { CalendarDays, RotateCcw, Shuffle } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button, classes } from "../../shared/Button";
import { Dialog } from "../../shared/Dialog";
import { Segmented, Switch } from "../../shared/fields";
import { CostlyButton } from "../../shared/guard";
import { causeOf, type Message, useWords } from "../../shared/words";
import { type GameName, gameNames } from "../engine/types";
import { games } from "../game/games";
import { useSolitaire } from "../play/solitaire";
import { Shelf } from "./Shelf";

function GamePicker({ game, choose }: { game: GameName; choose: (game: GameName) => void }) {
  const t = useWords();
  return (
    <fieldset class="field game-picker">
      <legend class="visually-hidden">{t("solBoard.game")}</legend>
      {gameNames.map((name) => (
        <label key={name} class={classes("tile", name === game && "chosen")}>
          <input type="radio" name="game" checked={name === game} onChange={() => choose(name)} />
          <strong>{t(games[name].title)}</strong>
          <span class="note">{t(games[name].summary)}</span>
        </label>
      ))}
    </fieldset>
  );
}

function ByNumber({ game }: { game: GameName }) {
  const t = useWords();
  const { dealer, closeDialog } = useSolitaire();
  const [typed, setTyped] = useState("");
  const [error, setError] = useState<Message>();
  const submit = (event: Event) => {
    event.preventDefault();
    try {
      dealer.openDeal(game, typed);
      closeDialog();
    } catch (refusal) {
      setError(causeOf(refusal));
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
          aria-label={t("solMenu.dealNumber")}
          aria-invalid={Boolean(error)}
          placeholder={t("solMenu.dealNumber")}
          value={typed}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setError(undefined);
          }}
        />
        <Button type="submit">{t("solMenu.open")}</Button>
      </div>
      {error && (
        <p class="field-error" role="alert">
          {t(error)}
        </p>
      )}
    </form>
  );
}

export function NewGame() {
  const t = useWords();
  const { session, settings, moves, dealer, closeDialog, leaveFor } = useSolitaire();
  const { view } = session.current;
  const [game, setGame] = useState(view.game);
  const { winnableOnly, difficulty } = settings.value;
  const actions = (
    <>
      {game === view.game && view.done > 0 && (
        <CostlyButton icon={RotateCcw} onClick={() => leaveFor(() => moves.rewind(0))}>
          {t("solMenu.restart")}
        </CostlyButton>
      )}
      <CostlyButton
        icon={CalendarDays}
        aria-label={t("solMenu.dailyDeal")}
        onClick={() => leaveFor(() => dealer.openDaily(game))}
      >
        {t("solMenu.daily")}
      </CostlyButton>
      <CostlyButton variant="primary" icon={Shuffle} autofocus onClick={() => leaveFor(() => dealer.newDeal(game))}>
        {t("solMenu.newDeal")}
      </CostlyButton>
    </>
  );
  return (
    <Dialog title={t("solMenu.newGame")} class="new-game" onClose={closeDialog} actions={actions}>
      <GamePicker game={game} choose={setGame} />
      <Shelf game={game} />
      <Switch
        label={t("solMenu.winnableOnly")}
        hint={t("solMenu.winnableOnlyHint")}
        value={winnableOnly}
        onChange={(winnableOnly) => settings.choose({ winnableOnly })}
      />
      {winnableOnly && (
        <Segmented
          label={t("solMenu.difficulty")}
          value={difficulty}
          onChange={(difficulty) => settings.choose({ difficulty })}
          options={[
            { value: "any", label: t("solMenu.any") },
            { value: "easy", label: t("solMenu.easy") },
            { value: "medium", label: t("solMenu.medium") },
            { value: "hard", label: t("solMenu.hard") },
          ]}
        />
      )}
      <ByNumber game={game} />
    </Dialog>
  );
}
