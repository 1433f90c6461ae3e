import "../lobby/lobby.css";
import { Play } from "lucide-preact";
import { useState } from "preact/hooks";
import { guideAddress } from "../../shared/addresses";
import { Button } from "../../shared/Button";
import { TextField } from "../../shared/fields";
import { CostlyButton } from "../../shared/guard";
import { player, useWords } from "../../shared/words";
import { bdi, Section, Spinner, TopBar } from "../Frame";
import { JoinForm } from "../lobby/JoinForm";
import { Seats } from "../lobby/Seats";
import { LevelField, SettingsForm } from "../lobby/Settings";
import { Invitation } from "../lobby/Share";
import { Chat } from "../panels/Chat";
import { someBots } from "../phrases";
import { guestName, maxName, minPlayers, type State } from "../protocol";
import type { Session } from "../session/session";
import { useTabletop } from "../session/tabletop";
import { Hurry } from "./Hurry";
import { Menu } from "./Menu";
import { NotifySwitch } from "./notify";

interface Props {
  session: Session;
  state: State;
}

/** The name of someone who made a room without giving one. It needs no saving: leaving the field or dealing does that. */
function useLateName(session: Session, state: State) {
  const t = useWords();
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
        label={t("lobby.yourName")}
        placeholder={t(player(guestName))}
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
  const t = useWords();
  const host = state.seats[state.host - 1]?.name;
  return (
    <div class="start-bar">
      <p>
        <Spinner /> {state.watching && t(state.watching.words)}{" "}
        {host ? t.rich("lobby.waitingFor", { who: player(host), bdi }) : t("lobby.waitingForHost")}
      </p>
      {state.can.takeOver && <Button onClick={() => session.send({ type: "takeOver" })}>{t("lobby.takeOver")}</Button>}
      {state.can.back && <Button onClick={() => session.send({ type: "back" })}>{t("lobby.takeBack")}</Button>}
    </div>
  );
}

function StartBar({ session, state, beforeDeal }: Props & { beforeDeal: () => void }) {
  const t = useWords();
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
      {state.problemWords && <p role="alert">{t(state.problemWords)}</p>}
      {open > 0 && (
        <CostlyButton
          key={open}
          size="large"
          variant={seated < minPlayers ? "primary" : undefined}
          onClick={start(level)}
        >
          {t("lobby.dealWith", { bots: someBots(open, level) })}
        </CostlyButton>
      )}
      {(open === 0 || seated >= minPlayers) && (
        <CostlyButton size="large" variant="primary" icon={Play} onClick={start()}>
          {open ? t("lobby.dealTo", { n: seated }) : t("lobby.deal")}
        </CostlyButton>
      )}
    </div>
  );
}

export function Lobby({ session, state }: Props) {
  const t = useWords();
  const { words } = useTabletop();
  const lateName = useLateName(session, state);
  const host = state.seats[state.host - 1]?.name;
  const invitation = state.you > 0 && (
    <Section title={t("lobby.invite")}>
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
        <h1>
          {state.can.arrange
            ? t("lobby.yourTable")
            : host
              ? t("lobby.theirTable", { who: player(host) })
              : t("lobby.noHost")}
        </h1>
        <div class="lobby-columns">
          {(naming || state.can.arrange) && (
            <div class="stack">
              {state.can.join && (
                <div class="paper panel stack">
                  <p>
                    {t("lobby.pitch")}{" "}
                    <a href={guideAddress("table", words.language)} target="_blank" rel="noopener">
                      {t("tableRules.title")}
                    </a>
                  </p>
                  <JoinForm session={session} type="join" label={t("lobby.takeSeat")} />
                </div>
              )}
              {lateName.form}
              {state.can.arrange && invitation}
            </div>
          )}
          <div class="stack">
            <Section title={t("menu.players")}>
              <Seats session={session} state={state} />
              {state.can.arrange && state.seats.some((seat) => seat.kind === "open") && (
                <LevelField label={t("lobby.openSeatBots")} />
              )}
              {state.you > 0 && <NotifySwitch session={session} />}
            </Section>
            {state.seats.filter((seat) => seat.player).length > 1 && (
              <Section title={t("chat.title")}>
                <div class="lobby-chat">
                  <Chat session={session} state={state} />
                </div>
              </Section>
            )}
          </div>
          <Section title={t("lobby.game")}>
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
