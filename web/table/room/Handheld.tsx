import "./handheld.css";
import { Hand } from "../board/Cards";
import { Flights } from "../board/Flights";
import type { BoardProps } from "../board/props";
import { Seat } from "../board/Seat";
import { Speech } from "../board/Speech";
import { Composer } from "../compose/Composer";
import { DeckGrid, Groups } from "../compose/DeckGrid";
import type { Acting } from "../draft/draft";
import { RungAdvice } from "../ladder/RungAdvice";
import { Coach } from "../learn/Coach";
import { HintReason, Prompts } from "./Prompts";
import { Since } from "./Since";

/** A seat's whole game on a small screen. The grid is the hand, the table, the notebook and the picker at once. */
export function Handheld({ board, ...acting }: Acting & { board: BoardProps }) {
  const { session, state, game, draft } = acting;
  const { position, roster, events } = board;
  const players = position.hands.length;
  const hand = position.hands[state.you - 1];
  const hinted = draft.hint.value?.step === game.position.step;
  return (
    <Flights class="handheld" position={position} events={events}>
      <section
        class="seat-strip"
        aria-label="The players"
        style={{ "--across": players > 4 ? Math.ceil(players / 2) : players, "--players": players }}
      >
        {position.hands.map((_, i) => {
          const seat = ((state.you - 1 + i) % players) + 1;
          return <Seat key={seat} seat={seat} near={seat === state.you} board={board} />;
        })}
      </section>
      <div class="talk">
        {state.tutorial ? (
          <Coach {...acting} />
        ) : (
          <div class="talk-spare">
            {!hinted && <Since events={events} roster={roster} />}
            {!hinted && position.turnNumber <= 1 && <RungAdvice id={session.memory.rung} />}
          </div>
        )}
        <HintReason {...acting} />
        <Speech events={events} roster={roster}>
          {board.lessons}
        </Speech>
        <Prompts {...acting} />
      </div>
      <div class="cards-in-play">
        <DeckGrid {...acting} />
        <Groups {...acting} />
      </div>
      {hand && (
        <Hand
          hand={hand}
          label={roster.shared ? `${roster.names[state.you - 1]}’s hand` : "Your hand"}
          lit={board.lit}
          dealing={position.step === 0}
        />
      )}
      <Composer {...acting} />
    </Flights>
  );
}
