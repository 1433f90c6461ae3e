import { Eye } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../shared/Button";
import { Dialog } from "../../shared/Dialog";
import { linkParameters } from "../../shared/links";
import { roomPath } from "../links";
import { JoinForm } from "../lobby/JoinForm";
import type { State } from "../protocol";
import type { Session } from "../session/session";
import { useTabletop } from "../session/tabletop";
import { seatTokens } from "../stored/seats";

/** Why someone has no seat, and their way to one. */
export function Watching({ session, state }: { session: Session; state: State }) {
  const [asking, setAsking] = useState(false);
  useEffect(() => setAsking(false), [state.can.withdraw]);
  const [ownToken] = seatTokens(useTabletop().store, session.room);
  const [cameByPrivateLink] = useState(() => linkParameters().has("seat"));
  const strayLink = cameByPrivateLink && !state.removed && state.watching?.why !== "queued";
  return (
    <div class="dock watching">
      <p>
        <Eye size={18} aria-hidden="true" /> {strayLink && "That private link is for no seat here. "}
        {state.watching?.text}{" "}
        {state.paused && state.watching?.why !== "deserted" && "The game is paused until a player returns."}
      </p>
      {ownToken && ownToken !== session.token && (
        <a class="button primary" href={roomPath(session.room)}>
          Go to my own seat
        </a>
      )}
      {state.can.joinNext && (
        <Button variant="primary" onClick={() => setAsking(true)}>
          Play in the next game
        </Button>
      )}
      {state.can.withdraw && <Button onClick={() => session.send({ type: "leave" })}>Withdraw</Button>}
      {asking && state.can.joinNext && (
        <Dialog title="Play in the next game" onClose={() => setAsking(false)}>
          <JoinForm session={session} type="joinNext" label="Ask for a seat" />
        </Dialog>
      )}
    </div>
  );
}
