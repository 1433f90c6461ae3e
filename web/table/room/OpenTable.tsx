import "../lobby/lobby.css";
import { CostlyButton } from "../../shared/guard";
import { sitePath } from "../../shared/site";
import { Countdown } from "../board/Countdown";
import { Section, TopBar } from "../Frame";
import { Seats } from "../lobby/Seats";
import { SettingsForm } from "../lobby/Settings";
import type { State } from "../protocol";
import type { Session } from "../session/session";
import { counted } from "../words";
import { Menu } from "./Menu";
import { NotifySwitch } from "./notify";

function company({ waiting = 0, you }: State): string {
  if (!you) return "You have no seat here. A live table keeps one only while its page is open.";
  if (waiting <= 1) return "Nobody else is waiting yet.";
  return waiting === 2 ? "One other person is waiting with you." : `${waiting - 1} other people are waiting with you.`;
}

/** The wait for strangers. */
export function OpenTable({ session, state }: { session: Session; state: State }) {
  const { slow } = state.settings;
  const open = state.seats.filter((seat) => seat.kind === "open").length;
  async function leave(): Promise<void> {
    if (await session.send({ type: "leave" })) location.assign(sitePath("table/"));
  }
  return (
    <div class="page lobby open-table">
      <TopBar>
        <Menu session={session} state={state} />
      </TopBar>
      <main>
        <h1>An open table</h1>
        <div class="lobby-columns">
          <Section title="Players">
            <p role="status">{company(state)}</p>
            <Seats session={session} state={state} />
            {slow && state.you > 0 && (
              <p class="note">
                The cards are dealt when the fourth person comes. You can close this page: your seat is kept.
              </p>
            )}
            {state.you > 0 && <NotifySwitch session={session} />}
          </Section>
          <Section title="The game">
            <SettingsForm session={session} state={state} />
          </Section>
        </div>
        <div class="start-bar">
          {state.fillMs !== undefined && (
            <p>
              Bots take the open seats in{" "}
              <Countdown until={session.receivedAt + state.fillMs} label="Time until the deal" />
            </p>
          )}
          {state.you > 0 ? (
            <>
              <CostlyButton onClick={leave}>Stop waiting</CostlyButton>
              <CostlyButton key={open} variant="primary" onClick={() => session.send({ type: "start" })}>
                Deal with {counted(open, "bot")}
              </CostlyButton>
            </>
          ) : (
            <a class="button primary" href={sitePath(`table/?anyone=${slow ? "slow" : "live"}`)}>
              Take a seat
            </a>
          )}
        </div>
      </main>
    </div>
  );
}
