import "./results.css";
import { History, ListChecks, Repeat, RotateCw, Settings2, Share2, Trophy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../shared/Button";
import { CardFace } from "../../shared/cards/Card";
import { requiredContext } from "../../shared/context";
import { Dialog } from "../../shared/Dialog";
import { CostlyButton } from "../../shared/guard";
import { share } from "../../shared/share";
import { sitePath } from "../../shared/site";
import { toast } from "../../shared/toast";
import { allOf, causeOf, msg, player, useWords } from "../../shared/words";
import { Confetti } from "../Confetti";
import { NextStop } from "../ladder/NextStop";
import { stopAfter } from "../ladder/path";
import { pack, replayPath } from "../links";
import { outcome } from "../phrases";
import type { Result, State } from "../protocol";
import { guestName } from "../protocol";
import { FirstWin } from "../rivals/Rivals";
import { playHere } from "../session/open";
import { otherPlayers } from "../session/others";
import { type Playing, rosterIn, type Session } from "../session/session";
import { type Tabletop, useTabletop } from "../session/tabletop";
import { boast } from "./boast";
import { Standings } from "./Standings";

/** The last set reaches its owner before the results cover the table. */
const lastClaimMs = 1600;

function Spoils({ ranks = [] }: { ranks?: string[] }) {
  return (
    <div class="spoils" aria-hidden="true" style={{ "--count": ranks.length }}>
      {ranks.map((rank, i) => (
        <span key={rank} style={{ "--place": i - (ranks.length - 1) / 2 }}>
          <CardFace card={rank + "SHCD"[i % 4]} decorative />
        </span>
      ))}
    </div>
  );
}

/** Everyone has now seen the hands, so the same deal is only for practice, and only against bots. */
function playAgain(tabletop: Tabletop, { you, bots, settings }: Result, record: string): void {
  const { choices } = tabletop;
  const others = bots.filter((_, i) => i + 1 !== you).map((bot) => bot || choices.value.level);
  const { aids, pace } = settings;
  const order = {
    name: choices.value.name.trim() || guestName,
    bots: others,
    settings: { aids, pace },
    practice: { record, seat: you },
  };
  playHere(tabletop, order).catch((error) => toast(causeOf(error), "error"));
}

function WaysOn({ session, state, game, result, onChosen }: Playing & { result: Result; onChosen: () => void }) {
  const t = useWords();
  const tabletop = useTabletop();
  const [packed, setPacked] = useState("");
  const { record = "" } = game;
  const { you } = rosterIn(state);
  // A game that was not theirs to win is still worth seeing from their seat.
  const seat = state.oneDevice ? 0 : (result.seat ?? 0);
  const rung = session.memory.rung;
  const hinted = session.memory.wasHinted(game.number);
  const online = !session.connection.host.local;
  useEffect(() => void pack(record).then(setPacked), [record]);
  // Leaving the page would leave the table, where a friend may be dealing again.
  const withFriends = online && otherPlayers(state).length > 0;
  const target = withFriends ? "_blank" : undefined;
  const shareResult = () =>
    share(
      `${t(boast({ ...result, you }, hinted))} ${location.origin}${replayPath(packed, you)}`,
      msg("results.copied"),
    );
  function reopen(): void {
    onChosen();
    session.send({ type: "reopen" });
  }
  return (
    packed && (
      <div class="menu-entries">
        <a class="button" href={replayPath(packed, seat, true)} target={target}>
          <ListChecks size={19} aria-hidden="true" /> {t("results.review")}
        </a>
        <a class="button" href={replayPath(packed, seat)} target={target}>
          <History size={19} aria-hidden="true" /> {t("results.replay")}
        </a>
        <Button icon={Share2} onClick={shareResult}>
          {t("common.share")}
        </Button>
        <a class="button" href={sitePath(rung ? "table/?ladder" : "table/")}>
          {rung ? t("ladder.title") : t("results.newGame")}
        </a>
        {you > 0 && !withFriends && !state.tutorial && (
          <CostlyButton class="whole" icon={Repeat} onClick={() => playAgain(tabletop, result, record)}>
            {t("results.sameDeal")}
          </CostlyButton>
        )}
        {online && session.state.value?.can.reopen && (
          <CostlyButton class="whole" icon={Settings2} onClick={reopen}>
            {t("results.changeTable")}
          </CostlyButton>
        )}
      </div>
    )
  );
}

/** The ways to the next game. `onChosen` hears of the player's own rematch. */
function Onward({ session, state, game, onChosen }: Playing & { onChosen: () => void }) {
  const t = useWords();
  const { store } = useTabletop();
  const next =
    !state.tutorial && game.result?.winners.includes(game.result.you) && stopAfter(store, session.memory.rung);
  function rematch(): void {
    onChosen();
    session.send({ type: "rematch" });
  }
  return (
    <>
      {state.can.rematch && !state.tutorial && !state.practice && (
        <CostlyButton variant={next ? undefined : "primary"} class="grow" icon={RotateCw} onClick={rematch}>
          {t("results.rematch")}
        </CostlyButton>
      )}
      {next && <NextStop stop={next} class="grow" />}
      {state.practice && (
        <a class="button primary grow" href={sitePath("table/?play")}>
          {t("results.newDeal")}
        </a>
      )}
    </>
  );
}

const isCheered = ({ oneDevice }: State, { winners, you }: Result) => oneDevice || winners.includes(you);

function ResultsSheet({ onClose, ...playing }: Playing & { onClose: () => void }) {
  const t = useWords();
  const { session, state, game } = playing;
  const { result, position } = game;
  if (!result) return null;
  const now = session.state.value;
  const won = result.winners.includes(result.you);
  const actions =
    now === state ? (
      state.you > 0 && <Onward {...playing} onChosen={onClose} />
    ) : (
      <Button variant="primary" class="grow" onClick={onClose}>
        {now?.game ? t("results.nextDealt") : t("results.toTable")}
      </Button>
    );
  return (
    <Dialog title={t(outcome(result, rosterIn(state)))} class="results" onClose={onClose} actions={actions}>
      {isCheered(state, result) && <Confetti />}
      <Spoils ranks={position.hands[(won ? result.you : (result.winners[0] ?? 0)) - 1]?.ranks} />
      {state.practice && <p class="note">{t("results.practice")}</p>}
      {result.seat && !result.you && !state.oneDevice && <p class="note">{t("results.notYours")}</p>}
      {position.stalemate && <p>{t("results.stalemate")}</p>}
      {won && <FirstWin ended={result.ended} />}
      <Standings {...playing} />
      {now?.newcomers && <p class="note">{t("seats.newcomers", { who: allOf(now.newcomers.map(player)) })}</p>}
      <WaysOn {...playing} result={result} onChosen={onClose} />
    </Dialog>
  );
}

/** A sheet that opened now would cover another, or cut off a line that is being typed. */
const isBusy = (session: Session) =>
  document.querySelector("dialog[open]") || (session.unsaid.peek() && document.activeElement?.closest("form.say"));

interface Sheet {
  open: boolean;
  show(open: boolean): void;
}

const [SheetContext, useSheet] = requiredContext<Sheet>();

/** Shows each game's results once the player can look at them, even if someone has dealt again by then. */
export function WithResults({ session, children }: { session: Session; children: ComponentChildren }) {
  const state = session.state.value;
  const last = useRef<Playing>(undefined);
  if (state?.game?.result) last.current = { session, state, game: state.game };
  const finished = last.current;
  const number = finished?.game.number;
  // The numbers of the game whose results are open, and of the last whose results were dealt with.
  const [shown, setShown] = useState<{ open?: number; seen?: number }>({});
  const show = (open: boolean) => setShown({ open: open ? number : undefined, seen: number });
  const due = finished && !finished.state.tutorial && shown.seen !== number;
  useEffect(() => {
    if (!due) return;
    const timer = setInterval(() => isBusy(session) || show(true), lastClaimMs);
    return () => clearInterval(timer);
  }, [due, number]);
  const open = finished !== undefined && shown.open === number;
  return (
    <SheetContext.Provider value={{ open, show }}>
      {children}
      {open && <ResultsSheet {...finished} onClose={() => show(false)} />}
    </SheetContext.Provider>
  );
}

/** What stands in for the composer once the game is over. */
export function Afterwards(playing: Playing) {
  const t = useWords();
  const { open, show } = useSheet();
  const { result } = playing.game;
  if (!result) return null;
  return (
    <div class="dock">
      {!open && isCheered(playing.state, result) && <Confetti />}
      <Onward {...playing} onChosen={() => show(false)} />
      <Button class="grow" icon={Trophy} onClick={() => show(true)}>
        {t("results.title")}
      </Button>
    </div>
  );
}
