import { Eye } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../shared/Button";
import { Dialog } from "../../shared/Dialog";
import { linkParameters } from "../../shared/links";
import { msg, sentences, useWords } from "../../shared/words";
import { roomPath } from "../links";
import { JoinForm } from "../lobby/JoinForm";
import type { State } from "../protocol";
import type { Session } from "../session/session";
import { useTabletop } from "../session/tabletop";
import { seatTokens } from "../stored/seats";

/** Why someone has no seat, and their way to one. */
export function Watching({ session, state }: { session: Session; state: State }) {
  const t = useWords();
  const [asking, setAsking] = useState(false);
  useEffect(() => setAsking(false), [state.can.withdraw]);
  const [ownToken] = seatTokens(useTabletop().store, session.room);
  const [cameByPrivateLink] = useState(() => linkParameters().has("seat"));
  const strayLink = cameByPrivateLink && !state.removed && state.watching?.why !== "queued";
  const paused = state.paused && state.watching?.why !== "deserted";
  return (
    <div class="dock watching">
      <p>
        <Eye size={18} aria-hidden="true" />{" "}
        {t(
          sentences([strayLink && msg("watching.strayLink"), state.watching?.words, paused && msg("watching.paused")]),
        )}
      </p>
      {ownToken && ownToken !== session.token && (
        <a class="button primary" href={roomPath(session.room)}>
          {t("watching.ownSeat")}
        </a>
      )}
      {state.can.joinNext && (
        <Button variant="primary" onClick={() => setAsking(true)}>
          {t("watching.joinNext")}
        </Button>
      )}
      {state.can.withdraw && <Button onClick={() => session.send({ type: "leave" })}>{t("watching.withdraw")}</Button>}
      {asking && state.can.joinNext && (
        <Dialog title={t("watching.joinNext")} onClose={() => setAsking(false)}>
          <JoinForm session={session} type="joinNext" label={t("watching.askForSeat")} />
        </Dialog>
      )}
    </div>
  );
}
