import "./lobby.css";
import { Play } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/Button";
import { TextField } from "../../shared/fields";
import type { State } from "../../shared/protocol";
import { Spinner, TopBar } from "../Frame";
import { Chat } from "../panels/Chat";
import { Menu } from "../room/Menu";
import type { Session } from "../room/session";
import { choices, choose } from "../stored";
import { counted } from "../words";
import { Seats } from "./Seats";
import { SettingsForm } from "./Settings";
import { Invitation } from "./Share";

interface Props {
  session: Session;
  state: State;
}

/** Takes a seat, or names the player in one: a name is all that anyone gives. */
function NameForm({ session, state }: Props) {
  const [name, setName] = useState(choices.value.name);
  const [busy, setBusy] = useState(false);
  const joining = !state.you;
  async function submit(event: Event) {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    if (await session.send({ type: joining ? "join" : "rename", name })) choose({ name: name.trim() });
    setBusy(false);
  }
  return (
    <form class="name-form" onSubmit={submit}>
      <TextField
        label="Your name"
        value={name}
        onChange={setName}
        maxLength={session.server.value?.maxName}
        autocomplete="nickname"
        autofocus={joining}
      />
      <Button type="submit" variant={joining ? "primary" : undefined}>
        {joining ? "Take a seat" : "Save"}
      </Button>
    </form>
  );
}

function StartBar({ session, state }: Props) {
  const open = state.seats.filter((seat) => seat.kind === "open").length;
  const seated = state.seats.length - open;
  const start = (bot?: string) => () => session.send({ type: "start", bot });
  if (!state.can.arrange) {
    const why = state.removed
      ? "The host removed you. "
      : !state.you && !state.can.join
        ? "The table is full, so you will watch. "
        : "";
    return (
      <p class="start-bar">
        <Spinner /> {why}Waiting for {state.seats[state.host - 1]?.name ?? "a host"} to deal.
      </p>
    );
  }
  return (
    <div class="start-bar">
      {state.problem && <p role="alert">{state.problem}</p>}
      {open > 0 && (
        <Button size="large" variant={seated < 3 ? "primary" : undefined} onClick={start(choices.value.level)}>
          Deal with {counted(open, "bot")}
        </Button>
      )}
      {(open === 0 || seated >= 3) && (
        <Button size="large" variant="primary" icon={Play} onClick={start()}>
          {open ? `Deal to ${seated} players` : "Deal"}
        </Button>
      )}
    </div>
  );
}

export function Lobby({ session, state }: Props) {
  const unnamed = state.you > 0 && !choices.value.name;
  const host = state.seats[state.host - 1]?.name;
  return (
    <div class="page lobby">
      <TopBar>
        <Menu session={session} state={state} />
      </TopBar>
      <main>
        <h1>{state.can.arrange ? "Your table" : host ? <>{<bdi>{host}</bdi>}’s table</> : "An open table"}</h1>
        <div class="lobby-columns">
          <div class="stack">
            {(state.can.join || unnamed) && (
              <div class="paper panel">
                <NameForm session={session} state={state} />
              </div>
            )}
            {state.you > 0 && (
              <section class="paper panel stack" aria-labelledby="invite">
                <h2 id="invite">Invite friends</h2>
                <Invitation session={session} />
              </section>
            )}
            <section class="paper panel stack" aria-labelledby="players">
              <h2 id="players">Players</h2>
              <Seats session={session} state={state} />
            </section>
          </div>
          <div class="stack">
            <section class="paper panel stack" aria-labelledby="game">
              <h2 id="game">The game</h2>
              <SettingsForm session={session} state={state} />
            </section>
            {state.seats.filter((seat) => seat.player).length > 1 && (
              <section class="paper panel lobby-chat" aria-labelledby="chat">
                <h2 id="chat">Chat</h2>
                <Chat session={session} state={state} />
              </section>
            )}
          </div>
        </div>
        <StartBar session={session} state={state} />
      </main>
    </div>
  );
}
