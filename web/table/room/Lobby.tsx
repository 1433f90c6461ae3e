import "../lobby/lobby.css";
import { Play } from "lucide-preact";
import { useState } from "preact/hooks";
import { guideAddress } from "../../shared/addresses";
import { Button } from "../../shared/Button";
import { TextField } from "../../shared/fields";
import { CostlyButton } from "../../shared/guard";
import { Section, Spinner, TopBar } from "../Frame";
import { JoinForm } from "../lobby/JoinForm";
import { Seats } from "../lobby/Seats";
import { LevelField, SettingsForm } from "../lobby/Settings";
import { Invitation } from "../lobby/Share";
import { Chat } from "../panels/Chat";
import { maxName, minPlayers, type State } from "../protocol";
import type { Session } from "../session/session";
import { useTabletop } from "../session/tabletop";
import { counted } from "../words";
import { Hurry } from "./Hurry";
import { Menu } from "./Menu";
import { NotifySwitch } from "./notify";

interface Props {
  session: Session;
  state: State;
}

/** The name of someone who made a room without giving one. It needs no saving: leaving the field or dealing does that. */
function useLateName(session: Session, state: State) {
  const { choices } = useTabletop();
  const [wanted] = useState(state.you > 0 && !choices.value.name);
  // Only what has yet to be saved, so that it cannot undo a later change made elsewhere.
  const [typed, setTyped] = useState<string>();
  function save(): void {
    const name = typed?.trim();
    if (!name) return;
    setTyped(undefined);
    choices.choose({ name });
    session.send({ type: "rename", name });
  }
  const form = wanted && (
    <form
      class="paper panel"
      onFocusOut={save}
      onSubmit={(event) => {
        event.preventDefault();
        save();
      }}
    >
      <TextField
        label="Your name"
        placeholder="Guest"
        value={typed ?? choices.value.name}
        onChange={setTyped}
        maxLength={maxName}
        autocomplete="nickname"
      />
    </form>
  );
  return { form, save };
}

function WaitingBar({ session, state }: Props) {
  const host = state.seats[state.host - 1]?.name ?? "a host";
  return (
    <div class="start-bar">
      <p>
        <Spinner /> {state.watching?.text} Waiting for <bdi>{host}</bdi> to deal.
      </p>
      {state.can.takeOver && <Button onClick={() => session.send({ type: "takeOver" })}>Take over as host</Button>}
      {state.can.back && <Button onClick={() => session.send({ type: "back" })}>Take my room back</Button>}
    </div>
  );
}

function StartBar({ session, state, beforeDeal }: Props & { beforeDeal: () => void }) {
  const { choices } = useTabletop();
  const open = state.seats.filter((seat) => seat.kind === "open").length;
  const seated = state.seats.length - open;
  const { level } = choices.value;
  const start = (bot?: string) => () => {
    beforeDeal();
    session.send({ type: "start", bot });
  };
  return (
    <div class="start-bar">
      <Hurry session={session} state={state} />
      {state.problem && <p role="alert">{state.problem}</p>}
      {open > 0 && (
        <CostlyButton
          key={open}
          size="large"
          variant={seated < minPlayers ? "primary" : undefined}
          onClick={start(level)}
        >
          Deal with {counted(open, `${level} bot`)}
        </CostlyButton>
      )}
      {(open === 0 || seated >= minPlayers) && (
        <CostlyButton size="large" variant="primary" icon={Play} onClick={start()}>
          {open ? `Deal to ${seated} players` : "Deal"}
        </CostlyButton>
      )}
    </div>
  );
}

export function Lobby({ session, state }: Props) {
  const { words } = useTabletop();
  const lateName = useLateName(session, state);
  const host = state.seats[state.host - 1]?.name;
  const invitation = state.you > 0 && (
    <Section title="Invite friends">
      <Invitation session={session} />
    </Section>
  );
  const naming = state.can.join || lateName.form;
  return (
    <div class="page lobby">
      <TopBar>
        <Menu session={session} state={state} />
      </TopBar>
      <main>
        <h1>{state.can.arrange ? "Your table" : host ? `${host}’s table` : "A table with no host"}</h1>
        <div class="lobby-columns">
          {(naming || state.can.arrange) && (
            <div class="stack">
              {state.can.join && (
                <div class="paper panel stack">
                  <p>
                    Ask each other yes-or-no questions, work out who holds what, and collect fours of a kind.{" "}
                    <a href={guideAddress("table", words.language)} target="_blank" rel="noopener">
                      How to play
                    </a>
                  </p>
                  <JoinForm session={session} type="join" label="Take a seat" />
                </div>
              )}
              {lateName.form}
              {state.can.arrange && invitation}
            </div>
          )}
          <div class="stack">
            <Section title="Players">
              <Seats session={session} state={state} />
              {state.can.arrange && state.seats.some((seat) => seat.kind === "open") && (
                <LevelField label="Bots for the open seats" />
              )}
              {state.you > 0 && <NotifySwitch session={session} />}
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
        {state.can.arrange ? (
          <StartBar session={session} state={state} beforeDeal={lateName.save} />
        ) : (
          <WaitingBar session={session} state={state} />
        )}
      </main>
    </div>
  );
}
