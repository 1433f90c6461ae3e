import { Countdown } from "../board/Countdown";
import type { State } from "../protocol";
import type { Session } from "../session/session";

/** The warning to a player who is keeping the others waiting, before they can go on without them. */
export function Hurry({ session, state }: { session: Session; state: State }) {
  const left = state.seats[state.you - 1]?.idleInMs;
  if (left === undefined) return null;
  return (
    <p class="hurry-up">
      {state.game ? "The others can let a bot play for you in" : "Another player can take over as host in"}{" "}
      <Countdown until={session.receivedAt + left} label="Time left" warn />
    </p>
  );
}
