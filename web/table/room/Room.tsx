import { useEffect, useState } from "preact/hooks";
import { announce } from "../../shared/announce";
import { Button } from "../../shared/Button";
import { storageFailing } from "../../shared/storage";
import { Failure, Spinner, Waiting } from "../Frame";
import { Lobby } from "../lobby/Lobby";
import { gameUnsaved } from "../net/browser";
import type { State } from "../protocol";
import { OnePhone } from "./OnePhone";
import { Play } from "./Play";
import type { Session } from "./session";

/** A socket that comes straight back is not worth a banner. */
const graceMs = 700;

function Trouble({ session, state }: { session: Session; state: State }) {
  const live = session.connection.live.value;
  const [down, setDown] = useState(false);
  useEffect(() => {
    if (live && down) announce("Connected again.");
    if (live) return setDown(false);
    const timer = setTimeout(() => setDown(true), graceMs);
    return () => clearTimeout(timer);
  }, [live]);
  const text = down ? "Reconnecting…" : state.outage && "The server cannot store moves just now. Nothing is lost.";
  return (
    <div class="trouble" role="status">
      {text && (
        <p>
          <Spinner /> {text}
        </p>
      )}
      {!text && (storageFailing.value || gameUnsaved.value) && state.you > 0 && (
        <p class="passing">
          {session.connection.host.local
            ? "This browser will not save the game. Keep this page open."
            : "This browser will not remember your seat. Keep the private link in the menu."}
        </p>
      )}
    </div>
  );
}

export function Room({ session }: { session: Session }) {
  const state = session.state.value;
  useEffect(() => () => session.connection.close(), [session]);
  const { local } = session.connection.host;
  const tokens = session.visit.value?.tokens;
  const ended = session.connection.ended.value;
  if (local && (ended?.code === "not-found" || !session.visit.value?.seated)) {
    return (
      <Failure
        title="No such game here"
        reason="A game against bots stays in the browser where it began. To show someone a game, share its replay once it is over."
      />
    );
  }
  if (ended) {
    return (
      <Failure title={ended.code === "not-found" ? "No such room" : "This room cannot open"} reason={ended.message}>
        {(ended.code === "version" || local) && <Button onClick={() => location.reload()}>Reload</Button>}
      </Failure>
    );
  }
  if (!state) return <Waiting>{local ? "Setting the table…" : "Connecting to the table…"}</Waiting>;
  return (
    <>
      {state.game && tokens ? (
        <OnePhone onlooker={{ session, state, game: state.game }} tokens={tokens} />
      ) : state.game ? (
        <Play key={state.game.number} session={session} state={state} game={state.game} />
      ) : (
        <Lobby session={session} state={state} />
      )}
      <Trouble session={session} state={state} />
    </>
  );
}
