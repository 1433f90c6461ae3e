import "./handheld.css";
import "./portraits.css";
import { classes } from "../../shared/Button";
import { useWords } from "../../shared/words";
import { Flights } from "../board/Flights";
import type { BoardProps } from "../board/props";
import { Seat } from "../board/Seat";
import { isAnswered, Speech } from "../board/Speech";
import { Composer } from "../compose/Composer";
import { DeckGrid, Groups } from "../compose/DeckGrid";
import type { Acting } from "../draft/draft";
import { RungAdvice } from "../ladder/RungAdvice";
import { Coach } from "../learn/Coach";
import { Openers } from "./Openers";
import { HintReason, Prompts } from "./Prompts";
import { Since } from "./Since";

/** With more players than this, the seats are small plates, and the speakers' faces go beside their words. */
const mostPortraits = 4;

/** A seat's whole game on a small screen. The grid is the hand, the table, the notebook and the picker at once. */
export function Handheld({ board, ...acting }: Acting & { board: BoardProps }) {
  const t = useWords();
  const { session, state, game, draft } = acting;
  const { position, roster, events } = board;
  const players = position.hands.length;
  const exchange = events.findLast(isAnswered);
  const placeOf = (seat: number) => (seat - state.you + players) % players;
  const hinted = draft.hint.value?.step === game.position.step;
  return (
    <Flights
      class={classes("handheld", players <= mostPortraits && "portraits")}
      position={position}
      events={events}
      roster={roster}
    >
      <section
        class="seat-strip"
        aria-label={t("seat.everyone")}
        style={{ "--across": players > 4 ? Math.ceil(players / 2) : players, "--players": players }}
      >
        {position.hands.map((_, i) => {
          const seat = ((state.you - 1 + i) % players) + 1;
          return <Seat key={seat} seat={seat} near={seat === state.you} board={{ ...board, exchange }} />;
        })}
      </section>
      <div class="talk" style={{ "--speaker": `${((placeOf(exchange?.seat ?? state.you) + 0.5) / players) * 100}%` }}>
        <Speech events={events} roster={roster} seats={board.seats}>
          {board.lessons}
        </Speech>
        {state.tutorial ? (
          <Coach {...acting} />
        ) : (
          <div class="talk-spare">
            {!hinted && <Since events={events} roster={roster} />}
            {!hinted && position.turnNumber <= 1 && <RungAdvice id={session.memory.rung} />}
            {!hinted && position.step === 0 && <Openers {...acting} />}
          </div>
        )}
        <HintReason {...acting} />
        <Prompts {...acting} />
      </div>
      <div class="cards-in-play">
        <DeckGrid {...acting} />
        <Groups {...acting} />
      </div>
      <Composer {...acting} />
    </Flights>
  );
}
