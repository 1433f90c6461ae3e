import "./play.css";
import { useMemo } from "preact/hooks";
import { classes } from "../../shared/Button";
import { Dialog } from "../../shared/Dialog";
import { Board } from "../board/Board";
import { Countdown } from "../board/Countdown";
import { Composer } from "../compose/Composer";
import { Draft } from "../compose/draft";
import { TopBar } from "../Frame";
import { roomy, useShortcuts } from "../hooks";
import { Coach } from "../learn/Coach";
import { PanelButtons, Panels, usePanels } from "../panels/Panels";
import { standing } from "../words";
import { Dock } from "./Dock";
import { Menu } from "./Menu";
import { Afterwards } from "./Results";
import type { Playing } from "./session";

export function Play(playing: Playing) {
  const { session, state, game } = playing;
  const { position } = game;
  const draft = useMemo(() => new Draft(session), [session]);
  const panels = usePanels(session, state);
  const roster = session.roster.value;
  const wide = roomy.value;
  const inPlay = state.you > 0 && state.phase === "playing";
  const composing = inPlay && (wide || draft.open.value);

  useShortcuts({
    a: inPlay && (() => draft.begin("ask")),
    l: inPlay && (() => draft.begin("lay")),
    p: state.can.pass && (() => session.act({ type: "pass" })),
    c: state.can.claim && (() => session.act({ type: "claim", rank: state.can.claim?.[0] })),
    h: state.can.hint && (() => draft.takeHint()),
    s: state.can.skip && (() => session.send({ type: "skip" })),
  });

  const title = (
    <>
      <span class={classes("turn-title", state.you > 0 && position.turn === state.you && "yours")}>
        {standing(position, roster)}
      </span>
      {game.clockMs !== undefined && (
        <Countdown until={session.receivedAt + game.clockMs} label="Time left" warn={position.turn === state.you} />
      )}
    </>
  );
  return (
    <div class={classes("play", composing && "composing")}>
      <TopBar title={title}>
        {!wide && <PanelButtons panels={panels} />}
        <Menu session={session} state={state} />
      </TopBar>
      <main class="stage">
        <Board
          position={position}
          roster={roster}
          events={session.events.value}
          seats={state.seats}
          receivedAt={session.receivedAt}
          returning={state.settings.laidOut === "return"}
          lit={composing ? draft.lit.value : undefined}
          target={composing ? draft.target.value : undefined}
          onSeat={inPlay ? (seat) => draft.aim(seat) : undefined}
        />
        {state.tutorial && !wide && <Coach {...playing} draft={draft} />}
        {state.phase === "over" ? (
          <Afterwards {...playing} />
        ) : composing ? (
          <Composer {...playing} draft={draft} />
        ) : (
          <Dock {...playing} draft={draft} />
        )}
      </main>
      {wide ? (
        <aside class="side" aria-label="Log, notebook and chat">
          {state.tutorial && <Coach {...playing} draft={draft} />}
          <div class="side-panels paper">
            <Panels session={session} state={state} panels={panels} />
          </div>
        </aside>
      ) : (
        panels.open && (
          <Dialog title="At the table" class="panel-sheet" onClose={panels.close}>
            <Panels session={session} state={state} panels={panels} />
          </Dialog>
        )
      )}
    </div>
  );
}
