import "../lobby/lobby.css";
import { CostlyButton } from "../../shared/guard";
import { sitePath } from "../../shared/site";
import { useWords } from "../../shared/words";
import { Countdown } from "../board/Countdown";
import { Section, TopBar } from "../Frame";
import { Seats } from "../lobby/Seats";
import { SettingsForm } from "../lobby/Settings";
import type { State } from "../protocol";
import type { Session } from "../session/session";
import { Menu } from "./Menu";
import { NotifySwitch } from "./notify";

/** The wait for strangers. */
export function OpenTable({ session, state }: { session: Session; state: State }) {
  const t = useWords();
  const { waiting = 0, fillMs } = state;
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
        <h1>{t("lobby.openTable")}</h1>
        <div class="lobby-columns">
          <Section title={t("menu.players")}>
            <p role="status">{state.you ? t("lobby.company", { n: Math.max(0, waiting - 1) }) : t("lobby.noSeat")}</p>
            <Seats session={session} state={state} />
            {slow && state.you > 0 && <p class="note">{t("lobby.awaitsFourth")}</p>}
            {state.you > 0 && <NotifySwitch session={session} />}
          </Section>
          <Section title={t("lobby.game")}>
            <SettingsForm session={session} state={state} />
          </Section>
        </div>
        <div class="start-bar">
          {fillMs !== undefined && (
            <p>
              {t.rich("lobby.botsFillIn", {
                clock: () => <Countdown until={session.receivedAt + fillMs} label={t("lobby.untilDeal")} />,
              })}
            </p>
          )}
          {state.you > 0 ? (
            <>
              <CostlyButton onClick={leave}>{t("lobby.stopWaiting")}</CostlyButton>
              <CostlyButton key={open} variant="primary" onClick={() => session.send({ type: "start" })}>
                {t("lobby.dealWithBots", { n: open })}
              </CostlyButton>
            </>
          ) : (
            <a class="button primary" href={sitePath(`table/?anyone=${slow ? "slow" : "live"}`)}>
              {t("lobby.takeSeat")}
            </a>
          )}
        </div>
      </main>
    </div>
  );
}
