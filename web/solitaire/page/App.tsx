import type { ReadonlySignal } from "@preact/signals";
import { Button, classes } from "../../shared/Button";
import { reducedMotionQuery, useMedia } from "../../shared/media";
import { toast } from "../../shared/toast";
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

function StartFailure({ reason }: { reason: string }) {
  return (
    <main class="failure paper panel stack">
      <h1>The game could not start</h1>
      <p>Check your connection, and that this browser is up to date and allows WebAssembly.</p>
      <p class="note">{reason}</p>
      <Button variant="primary" onClick={() => location.reload()}>
        Try again
      </Button>
    </main>
  );
}

function Tableau({ stage, hand }: Props) {
  const { session, adviser, settings, openDialog } = useSolitaire();
  const isStill = useMedia(reducedMotionQuery);
  function selectByTapping(): void {
    settings.choose({ tap: "selects" });
    toast("Press a card, then the place where it goes. Settings can change this back.");
    focusSlot(0);
  }
  return (
    <Board
      view={session.open.value?.view}
      stage={stage}
      hand={hand}
      pointer={adviser.pointer.value}
      goal={adviser.hintedStep.value?.goal}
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

/** `failure` is why the game could not start, or "". */
export function App({ failure, ...props }: Props & { failure: ReadonlySignal<string> }) {
  const { settings } = useSolitaire();
  if (failure.value) return <StartFailure reason={failure.value} />;
  return (
    <div class={classes("solitaire", settings.value.leftHanded && "left-handed")}>
      <Header />
      <Tableau {...props} />
      <Toolbar />
      <Dialogs />
    </div>
  );
}
