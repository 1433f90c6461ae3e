import "./lobby.css";
import { Play } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/Button";
import { TextField } from "../../shared/fields";
import { Spinner, TopBar } from "../Frame";
import { Chat } from "../panels/Chat";
import { maxName, minPlayers, type State } from "../protocol";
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
        maxLength={maxName}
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
        <Button size="large" variant={seated < minPlayers ? "primary" : undefined} onClick={start(choices.value.level)}>
          Deal with {counted(open, "bot")}
        </Button>
      )}
      {(open === 0 || seated >= minPlayers) && (
        <Button size="large" variant="primary" icon={Play} onClick={start()}>
          {open ? `Deal to ${seated} players` : "Deal"}
        </Button>
      )}
    </div>
  );
}

function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="paper panel stack" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Lobby({ session, state }: Props) {
  const unnamed = state.you > 0 && !choices.value.name;
  const host = state.seats[state.host - 1]?.name;
  const invitation = state.you > 0 && (
    <Section title="Invite friends">
      <Invitation session={session} />
    </Section>
  );
  const naming = state.can.join || unnamed;
  return (
    <div class="page lobby">
      <TopBar>
        <Menu session={session} state={state} />
      </TopBar>
      <main>
        <h1>{state.can.arrange ? "Your table" : host ? `${host}’s table` : "An open table"}</h1>
        <div class="lobby-columns">
          {(naming || state.can.arrange) && (
            <div class="stack">
              {naming && (
                <div class="paper panel">
                  <NameForm session={session} state={state} />
                </div>
              )}
              {state.can.arrange && invitation}
            </div>
          )}
          <div class="stack">
            <Section title="Players">
              <Seats session={session} state={state} />
            </Section>
            {state.seats.filter((seat) => seat.player).length > 1 && (
              <Section title="Chat">
                <div class="lobby-chat">
                  <Chat session={session} state={state} />
                </div>
              </Section>
            )}
          </div>
          <Section title="The game">
            <SettingsForm session={session} state={state} />
          </Section>
          {!state.can.arrange && invitation}
        </div>
        <StartBar session={session} state={state} />
      </main>
    </div>
  );
}
