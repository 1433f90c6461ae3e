import type { ReadonlySignal } from "@preact/signals";
import { Button, classes } from "../../shared/Button";
import { reducedMotionQuery, useMedia } from "../../shared/media";
import { toast } from "../../shared/toast";
import { type Message, msg, useWords } from "../../shared/words";
import { Coach } from "../banners/Coach";
import { Board } from "../board/Board";
import { focusSlot, type Hand } from "../board/hand";
import type { Stage } from "../board/stage";
import { Dialogs } from "../dialogs/Dialogs";
import { useSolitaire } from "../play/solitaire";
import { Header } from "./Header";
import { Toolbar } from "./Toolbar";

interface Props {
  stage: Stage;
  hand: Hand;
}

function StartFailure({ reason }: { reason: Message }) {
  const t = useWords();
  return (
    <main class="failure paper panel stack">
      <h1>{t("solBoard.failedTitle")}</h1>
      <p>{t("solBoard.failed")}</p>
      <p class="note">{t(reason)}</p>
      <Button variant="primary" onClick={() => location.reload()}>
        {t("solBoard.tryAgain")}
      </Button>
    </main>
  );
}

function Tableau({ stage, hand }: Props) {
  const { session, adviser, settings, sought, openDialog } = useSolitaire();
  const isStill = useMedia(reducedMotionQuery);
  function selectByTapping(): void {
    settings.choose({ tap: "selects" });
    toast(msg("solBoard.readerChosen"));
    focusSlot(0);
  }
  return (
    <Board
      view={session.open.value?.view}
      stage={stage}
      hand={hand}
      pointer={adviser.pointer.value}
      goal={adviser.hintedStep.value?.goal}
      sought={sought.value}
      pointsFromWaste={adviser.pointsFromWaste.value}
      celebrating={session.won.value && stage.settled.value && !isStill}
      leftHanded={settings.value.leftHanded}
      tap={settings.value.tap}
      onLookAtWaste={() => openDialog("waste")}
      onSelectByTapping={selectByTapping}
    >
      <Coach />
    </Board>
  );
}

/** `failure` is why the game could not start. */
export function App({ failure, ...props }: Props & { failure: ReadonlySignal<Message | null> }) {
  const { settings, dialog } = useSolitaire();
  if (failure.value) return <StartFailure reason={failure.value} />;
  return (
    <div
      class={classes("solitaire", settings.value.leftHanded && "left-handed", dialog.value === "paused" && "is-paused")}
    >
      <Header />
      <Tableau {...props} />
      <Toolbar />
      <Dialogs />
    </div>
  );
}
