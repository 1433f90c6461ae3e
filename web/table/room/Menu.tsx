import { BookOpen, CalendarClock, Keyboard, LogOut, Menu as MenuIcon, Share2, Smartphone, Users } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button, IconButton } from "../../shared/Button";
import { Dialog } from "../../shared/Dialog";
import { Feedback } from "../../shared/Feedback";
import { Switch } from "../../shared/fields";
import { CostlyButton } from "../../shared/guard";
import { PreferenceFields } from "../../shared/page/PreferenceFields";
import { sitePath } from "../../shared/site";
import { useWords, type Words } from "../../shared/words";
import { useShortcuts } from "../hooks";
import { Rules } from "../learn/Rules";
import { roomPath } from "../links";
import { Seats } from "../lobby/Seats";
import { PaceField, summary } from "../lobby/Settings";
import { Invitation, PrivateLink } from "../lobby/Share";
import type { State } from "../protocol";
import { otherPlayers } from "../session/others";
import type { Session } from "../session/session";
import { useTabletop } from "../session/tabletop";
import { FinishLater } from "./FinishLater";
import { NotifySwitch } from "./notify";

const keys = (t: Words) => [
  ["A–Z", t("menu.keyType")],
  [t("menu.enter"), t("menu.keyAsk")],
  ["↑ ↓", t("menu.keyWhom")],
  [t("menu.tab"), t("menu.keyCards")],
  ["Alt L", t("menu.keyLayOut")],
  ["Alt C", t("menu.keyClaim")],
  ["Alt P", t("menu.keyPass")],
  ["Alt H", t("menu.keyHint")],
  ["Alt S", t("room.skipBots")],
];

type Page = "menu" | "rules" | "share" | "device" | "players" | "keys" | "later" | "leave";

export function Menu({ session, state }: { session: Session; state: State }) {
  const t = useWords();
  const { choices } = useTabletop();
  const [page, setPage] = useState<Page | null>(null);
  const close = () => setPage(null);
  const seated = state.you > 0;
  const online = !session.connection.host.local;
  useShortcuts({ "?": () => setPage("keys") });
  const entry = (to: Page, icon: typeof Users, label: string) => (
    <Button icon={icon} onClick={() => setPage(to)}>
      {label}
    </Button>
  );
  async function leave() {
    if (await session.send({ type: "leave" })) location.assign(sitePath("table/"));
  }
  return (
    <>
      <IconButton icon={MenuIcon} label={t("menu.title")} onClick={() => setPage("menu")} />
      {page === "menu" && (
        <Dialog title={t("menu.title")} onClose={close}>
          <p class="note">{summary(t, state.settings)}</p>
          <div class="menu-entries">
            {entry("rules", BookOpen, t("tableRules.title"))}
            {online && entry("players", Users, t("menu.players"))}
            {online && !state.strangers && entry("share", Share2, t("menu.share"))}
            {online && seated && entry("device", Smartphone, t("menu.device"))}
            {entry("keys", Keyboard, t("menu.keys"))}
            {online && state.can.finishLater && entry("later", CalendarClock, t("menu.later"))}
            {online && seated && entry("leave", LogOut, t("menu.leave"))}
            {!online && (
              <a class="button" href={sitePath("table/")}>
                <LogOut size={19} aria-hidden="true" /> {t("menu.saveAndLeave")}
              </a>
            )}
          </div>
          {state.can.manage && state.game && (
            <PaceField
              value={state.settings.pace}
              onChange={(pace) => {
                choices.choose({ pace });
                session.send({ type: "configure", settings: { pace } });
              }}
            />
          )}
          {seated && (
            <Switch
              label={state.oneDevice ? t("menu.claimForAll") : t("menu.claimForMe")}
              hint={t("menu.claimHint")}
              value={Boolean(state.autoClaim)}
              onChange={(on) => session.send({ type: "autoClaim", on })}
            />
          )}
          {online && seated && <NotifySwitch session={session} />}
          <PreferenceFields />
          <div class="row">
            <Feedback link={location.origin + (online ? roomPath(session.room) : location.pathname)} />
            {online && <Feedback link={location.origin + roomPath(session.room)} room={session.room} />}
          </div>
        </Dialog>
      )}
      {page === "rules" && <Rules onClose={close} />}
      {page === "players" && (
        <Dialog title={t("menu.players")} onClose={close}>
          <Seats session={session} state={state} />
        </Dialog>
      )}
      {page === "share" && (
        <Dialog title={t("menu.share")} onClose={close}>
          {state.game && <p>{t("menu.linkWatches")}</p>}
          <Invitation session={session} />
        </Dialog>
      )}
      {page === "device" && (
        <Dialog title={t("menu.onAnotherDevice")} onClose={close}>
          <PrivateLink session={session} />
        </Dialog>
      )}
      {page === "keys" && (
        <Dialog title={t("menu.keys")} onClose={close}>
          <dl class="keys">
            {keys(t).map(([key, does]) => (
              <div key={key}>
                <dt>
                  <kbd>{key}</kbd>
                </dt>
                <dd>{does}</dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
      {page === "later" && state.can.finishLater && <FinishLater session={session} onClose={close} />}
      {page === "leave" && (
        <Dialog
          title={t("menu.askLeave")}
          onClose={close}
          actions={
            <>
              <a class="button" href={sitePath("table/")}>
                {t("menu.comeBack")}
              </a>
              <CostlyButton variant="danger" onClick={leave}>
                {t("menu.giveUp")}
              </CostlyButton>
            </>
          }
        >
          <p>{t(state.game ? "menu.leaveGame" : "menu.leaveLobby")}</p>
          {state.phase === "playing" && !state.settings.slow && !state.strangers && otherPlayers(state).length > 0 && (
            <p>{t("menu.whileAway")}</p>
          )}
        </Dialog>
      )}
    </>
  );
}
