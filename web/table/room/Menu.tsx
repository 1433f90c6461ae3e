import { BookOpen, CalendarClock, Keyboard, LogOut, Menu as MenuIcon, Share2, Smartphone, Users } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button, IconButton } from "../../shared/Button";
import { Dialog } from "../../shared/Dialog";
import { Feedback } from "../../shared/Feedback";
import { Switch } from "../../shared/fields";
import { CostlyButton } from "../../shared/guard";
import { PreferenceFields } from "../../shared/page/PreferenceFields";
import { sitePath } from "../../shared/site";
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

const keys = [
  ["A–Z", "Type a question, wherever the focus is"],
  ["Enter", "In the question box: ask it"],
  ["↑ ↓", "In the question box: choose whom to ask"],
  ["Tab", "Reach the cards, then move with the arrow keys"],
  ["Alt L", "Request a lay-out of the card that you typed or chose"],
  ["Alt C", "Claim or collect a set"],
  ["Alt P", "Pass"],
  ["Alt H", "Hint"],
  ["Alt S", "Skip the bots’ turns"],
];

type Page = "menu" | "rules" | "share" | "device" | "players" | "keys" | "later" | "leave";

export function Menu({ session, state }: { session: Session; state: State }) {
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
      <IconButton icon={MenuIcon} label="Menu" onClick={() => setPage("menu")} />
      {page === "menu" && (
        <Dialog title="Menu" onClose={close}>
          <p class="note">{summary(state.settings)}</p>
          <div class="menu-entries">
            {entry("rules", BookOpen, "How to play")}
            {online && entry("players", Users, "Players")}
            {online && !state.strangers && entry("share", Share2, "Share the room")}
            {online && seated && entry("device", Smartphone, "Another device")}
            {entry("keys", Keyboard, "Keys")}
            {online && state.can.finishLater && entry("later", CalendarClock, "Finish later")}
            {online && seated && entry("leave", LogOut, "Leave")}
            {!online && (
              <a class="button" href={sitePath("table/")}>
                <LogOut size={19} aria-hidden="true" /> Save and leave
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
              label={state.oneDevice ? "Claim sets for everyone" : "Claim sets for me"}
              hint="After a “no” it is too late to claim."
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
        <Dialog title="Players" onClose={close}>
          <Seats session={session} state={state} />
        </Dialog>
      )}
      {page === "share" && (
        <Dialog title="Share the room" onClose={close}>
          {state.game && (
            <p>The cards are dealt, so anyone who opens this link watches, and can ask to play in the next game.</p>
          )}
          <Invitation session={session} />
        </Dialog>
      )}
      {page === "device" && (
        <Dialog title="Play on another device" onClose={close}>
          <PrivateLink session={session} />
        </Dialog>
      )}
      {page === "keys" && (
        <Dialog title="Keys" onClose={close}>
          <dl class="keys">
            {keys.map(([key, does]) => (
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
          title="Leave the table?"
          onClose={close}
          actions={
            <>
              <a class="button" href={sitePath("table/")}>
                Come back later
              </a>
              <CostlyButton variant="danger" onClick={leave}>
                Give up my seat
              </CostlyButton>
            </>
          }
        >
          <p>
            If you come back later, your seat is kept and this game is listed on the home page. If you give it up
            {state.game ? ", a bot takes it for good." : ", someone else can take it."}
          </p>
          {state.phase === "playing" && !state.settings.slow && !state.strangers && otherPlayers(state).length > 0 && (
            <p>
              If the others play on, a bot takes your turns while you are away. To stop for now and keep the game, the
              host can choose Finish later, in the menu.
            </p>
          )}
        </Dialog>
      )}
    </>
  );
}
