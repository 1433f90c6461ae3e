import { useWords } from "../../shared/words";
import { Countdown } from "../board/Countdown";
import type { State } from "../protocol";
import type { Session } from "../session/session";

/** The warning to a player who is keeping the others waiting, before they can go on without them. */
export function Hurry({ session, state }: { session: Session; state: State }) {
  const t = useWords();
  const left = state.seats[state.you - 1]?.idleInMs;
  if (left === undefined) return null;
  return (
    <p class="hurry-up">
      {t.rich(state.game ? "room.botPlaysIn" : "room.takeOverIn", {
        clock: () => <Countdown until={session.receivedAt + left} label={t("room.timeLeft")} warn />,
      })}
    </p>
  );
}
