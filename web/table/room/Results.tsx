import "./results.css";
import { History, ListChecks, Repeat, RotateCw, Settings2, Share2, TrendingUp, Trophy } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../shared/Button";
import { CardFace } from "../../shared/cards/Card";
import { Dialog } from "../../shared/Dialog";
import { CostlyButton } from "../../shared/guard";
import { share } from "../../shared/share";
import { sitePath } from "../../shared/site";
import { toast } from "../../shared/toast";
import { Confetti } from "../Confetti";
import { rungAfter, rungPath } from "../ladder/rungs";
import { pack, replayPath } from "../links";
import type { Result } from "../protocol";
import { playHere } from "../session/open";
import { otherPlayers } from "../session/others";
import type { Playing } from "../session/session";
import { type Tabletop, useTabletop } from "../session/tabletop";
import { errorText, listed, outcome } from "../words";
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
    name: choices.value.name || "Guest",
    bots: others,
    settings: { aids, pace },
    practice: { record, seat: you },
  };
  playHere(tabletop, order).catch((error) => toast(errorText(error), "error"));
}

function WaysOn({ session, state, game, result }: Playing & { result: Result }) {
  const tabletop = useTabletop();
  const [packed, setPacked] = useState("");
  const { record = "" } = game;
  const { you } = session.roster.value;
  const rung = session.memory.rung;
  const hinted = session.memory.wasHinted(game.number);
  const online = !session.connection.host.local;
  useEffect(() => void pack(record).then(setPacked), [record]);
  // Leaving the page would leave the table, where a friend may be dealing again.
  const withFriends = online && otherPlayers(state).length > 0;
  const target = withFriends ? "_blank" : undefined;
  const shareResult = () =>
    share(
      `${boast({ ...result, you }, hinted)} ${location.origin}${replayPath(packed, you)}`,
      "Copied, with a link to the replay.",
    );
  return (
    packed && (
      <div class="menu-entries">
        <a class="button" href={replayPath(packed, you, true)} target={target}>
          <ListChecks size={19} aria-hidden="true" /> Review
        </a>
        <a class="button" href={replayPath(packed, you)} target={target}>
          <History size={19} aria-hidden="true" /> Replay
        </a>
        <Button icon={Share2} onClick={shareResult}>
          Share
        </Button>
        <a class="button" href={sitePath(rung ? "table/?ladder" : "table/")}>
          {rung ? "The ladder" : "New game"}
        </a>
        {you > 0 && !withFriends && !state.tutorial && (
          <CostlyButton class="whole" icon={Repeat} onClick={() => playAgain(tabletop, result, record)}>
            Play this deal again
          </CostlyButton>
        )}
        {online && state.can.rematch && (
          <CostlyButton class="whole" icon={Settings2} onClick={() => session.send({ type: "reopen" })}>
            Change the table
          </CostlyButton>
        )}
      </div>
    )
  );
}

/** What stands in for the composer once the game is over. */
export function Afterwards(playing: Playing) {
  const { session, state, game } = playing;
  const [open, setOpen] = useState(false);
  useEffect(() => {
    if (state.tutorial) return;
    const timer = setTimeout(() => setOpen((was) => was || !document.querySelector("dialog[open]")), lastClaimMs);
    return () => clearTimeout(timer);
  }, [state.tutorial]);

  const { result, position } = game;
  if (!result) return null;
  const won = result.winners.includes(result.you);
  const next = won && rungAfter(session.memory.rung);
  const onward = (
    <>
      {state.can.rematch && !state.tutorial && !state.practice && (
        <CostlyButton
          variant={next ? undefined : "primary"}
          class="grow"
          icon={RotateCw}
          onClick={() => session.send({ type: "rematch" })}
        >
          Rematch
        </CostlyButton>
      )}
      {next && (
        <a class="button primary grow" href={rungPath(next)}>
          <TrendingUp size={19} aria-hidden="true" /> Next: {next.adds}
        </a>
      )}
      {state.practice && (
        <a class="button primary grow" href={sitePath("table/?play")}>
          Play a new deal
        </a>
      )}
    </>
  );
  const cheer = (won || state.oneDevice) && <Confetti />;
  return (
    <div class="dock">
      {!open && cheer}
      {onward}
      <Button class="grow" icon={Trophy} onClick={() => setOpen(true)}>
        Results
      </Button>
      {open && (
        <Dialog
          title={outcome(result, session.roster.value)}
          class="results"
          onClose={() => setOpen(false)}
          actions={state.you > 0 && onward}
        >
          {cheer}
          <Spoils ranks={position.hands[(won ? result.you : (result.winners[0] ?? 0)) - 1]?.ranks} />
          {state.practice && <p class="note">This was practice. It counts in no score or statistics.</p>}
          {position.stalemate && <p>Nobody claimed a set for too long, so the game ends on the sets so far.</p>}
          <Standings {...playing} />
          {state.newcomers && <p class="note">Joining the next game: {listed(state.newcomers)}.</p>}
          <WaysOn {...playing} result={result} />
        </Dialog>
      )}
    </div>
  );
}
