import "./play.css";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { classes } from "../../shared/Button";
import { Dialog } from "../../shared/Dialog";
import { useWords } from "../../shared/words";
import { Board } from "../board/Board";
import { Countdown } from "../board/Countdown";
import type { BoardProps } from "../board/props";
import { Composer } from "../compose/Composer";
import { DeckGrid, Groups } from "../compose/DeckGrid";
import { Targets } from "../compose/Targets";
import { type Acting, Draft } from "../draft/draft";
import { TopBar } from "../Frame";
import { useRoomy } from "../hooks";
import { RungAdvice } from "../ladder/RungAdvice";
import { Coach } from "../learn/Coach";
import { useSpokenGrid } from "../notebook/spoken";
import { PanelButtons, Panels, usePanels } from "../panels/Panels";
import { Proof } from "../panels/Proof";
import { nameOf, standing } from "../phrases";
import { Knowledge } from "../session/knowledge";
import type { Playing } from "../session/session";
import { Handheld } from "./Handheld";
import { Menu } from "./Menu";
import { HintReason, Prompts } from "./Prompts";
import { Afterwards } from "./Results";
import { Lessons, Since } from "./Since";
import { Watching } from "./Watching";

function Turn({ session, state, game, quiet }: Playing & { quiet?: boolean }) {
  const t = useWords();
  const yours = state.you > 0 && game.position.turn === state.you;
  const roster = session.roster.value;
  const looking = roster.shared && roster.you > 0 && !yours;
  return (
    <>
      <span class={classes("turn-title", yours && "yours")}>
        {looking ? t("seat.hand", { who: nameOf(roster, roster.you) }) : t(standing(game.position, roster))}
      </span>
      {state.practice && <span class="practice">{t("room.practice")}</span>}
      {game.clockMs !== undefined && (
        <Countdown until={session.receivedAt + game.clockMs} label={t("room.timeLeft")} warn={yours && !quiet} />
      )}
    </>
  );
}

function boardOf({ session, state, game, draft, knowledge }: Acting): BoardProps {
  const roster = session.roster.value;
  const odds = knowledge.odds.value;
  const board = {
    position: game.position,
    roster,
    events: session.events.value,
    // Being away is the usual thing in a slow game.
    seats: state.settings.slow ? state.seats.map((seat) => ({ ...seat, away: false })) : state.seats,
    receivedAt: session.receivedAt,
    returning: state.settings.laidOut === "return",
  };
  if (!state.you || state.phase !== "playing") return board;
  return {
    ...board,
    lit: draft.lit.value,
    target: draft.target.value,
    onSeat: (seat) => draft.aim(seat),
    chances: odds?.cards[draft.card.value],
    lessons: odds?.step === game.position.step && <Lessons lessons={knowledge.lessons.value} roster={roster} />,
  };
}

/** What lies under the oval table. */
function Foot(acting: Acting) {
  const { state } = acting;
  if (state.phase === "over")
    return (
      <>
        {!state.you && <Watching {...acting} />}
        <Afterwards {...acting} />
      </>
    );
  if (!state.you) return <Watching {...acting} />;
  return (
    <Composer {...acting}>
      <Targets {...acting} />
      <div class="cards-in-play felt">
        <DeckGrid {...acting} />
        <Groups {...acting} />
      </div>
    </Composer>
  );
}

/** `tools` are more buttons for the top bar. */
export function Play({ tools, ...playing }: Playing & { tools?: ComponentChildren }) {
  const t = useWords();
  const { session, state, game } = playing;
  const knowledge = useMemo(() => new Knowledge(session), [session, game.number]);
  const draft = useMemo(() => new Draft(session, knowledge, t), [knowledge]);
  useEffect(() => void knowledge.refresh(), [knowledge, game.position.step]);
  useEffect(() => draft.catchUp(), [draft, game.position.step]);
  useEffect(() => draft.translate(), [draft, t.language]);
  const acting = { ...playing, draft, knowledge };
  useSpokenGrid(acting);
  const panels = usePanels(session, state);
  const board = boardOf(acting);
  const wide = useRoomy();
  const inPlay = state.you > 0 && state.phase === "playing";
  const proof = knowledge.proof.value;

  return (
    <div class="play">
      <TopBar title={<Turn {...playing} />}>
        {tools}
        {!wide && <PanelButtons panels={panels} />}
        <Menu session={session} state={state} />
      </TopBar>
      {/* The panels outlast a rematch, so that nobody is cut off in the chat. */}
      <main key={game.number} class="stage">
        {inPlay && !wide ? (
          <Handheld board={board} {...acting} />
        ) : (
          <>
            <Board {...board}>{inPlay && <Prompts {...acting} />}</Board>
            {state.tutorial && !wide && <Coach {...acting} />}
            <Foot {...acting} />
          </>
        )}
      </main>
      {wide && (
        <aside class="side" aria-label={t("room.panels")}>
          {state.tutorial && <Coach {...acting} />}
          <div class="side-panels paper">
            <Panels panels={panels} {...acting} />
          </div>
          {inPlay && !state.tutorial && <Since events={board.events} roster={board.roster} />}
          {inPlay && game.position.turnNumber <= 1 && <RungAdvice id={session.memory.rung} />}
          <HintReason {...acting} />
        </aside>
      )}
      {!wide && panels.open && (
        <Dialog title={<Turn {...playing} quiet />} class="panel-sheet" onClose={panels.close}>
          <Panels panels={panels} {...acting} />
        </Dialog>
      )}
      {proof && (
        <Proof
          roster={board.roster}
          proof={proof}
          onClose={() => {
            knowledge.proof.value = null;
          }}
        />
      )}
    </div>
  );
}
