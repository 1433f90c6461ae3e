import { useEffect, useState } from "preact/hooks";
import { announce } from "../../shared/announce";
import { Button } from "../../shared/Button";
import { useWords } from "../../shared/words";
import { Failure, Spinner, Waiting } from "../Frame";
import { reasonFor } from "../net/refusal";
import type { State } from "../protocol";
import type { Session } from "../session/session";
import type { Visit } from "../session/visit";
import { Lobby } from "./Lobby";
import { OnePhone } from "./OnePhone";
import { OpenTable } from "./OpenTable";
import { Play } from "./Play";
import { WithResults } from "./Results";

/** A socket that comes straight back is not worth a banner. */
const graceMs = 700;

function Trouble({ session, state }: { session: Session; state: State }) {
  const t = useWords();
  const live = session.connection.live.value;
  const [down, setDown] = useState(false);
  useEffect(() => {
    if (live && down) announce(t("room.connected"));
    if (live || session.connection.host.local) return setDown(false);
    const timer = setTimeout(() => setDown(true), graceMs);
    return () => clearTimeout(timer);
  }, [live]);
  const text = down ? t("room.reconnecting") : state.outage && t("room.outage");
  return (
    <div class="trouble" role="status">
      {text && (
        <p>
          <Spinner /> {text}
        </p>
      )}
    </div>
  );
}

export function Room({ visit: { session, people } }: { visit: Visit }) {
  const t = useWords();
  const state = session.state.value;
  const { local } = session.connection.host;
  const ended = session.connection.ended.value;
  if (ended) {
    return (
      <Failure
        title={ended.code === "not-found" ? (state ? t("room.gone") : t("room.missing")) : t("room.cannotOpen")}
        reason={t(reasonFor(ended))}
      >
        {(ended.code === "version" || local) && <Button onClick={() => location.reload()}>{t("room.reload")}</Button>}
      </Failure>
    );
  }
  if (!state) return <Waiting>{local ? t("room.setting") : t("room.connecting")}</Waiting>;
  return (
    <WithResults session={people?.[0] ?? session}>
      {state.game && people ? (
        <OnePhone onlooker={{ session, state, game: state.game }} sessions={people} />
      ) : state.game ? (
        <Play session={session} state={state} game={state.game} />
      ) : state.strangers ? (
        <OpenTable session={session} state={state} />
      ) : (
        <Lobby session={session} state={state} />
      )}
      <Trouble session={session} state={state} />
    </WithResults>
  );
}
