import "./one-phone.css";
import { Eye, EyeOff, FastForward } from "lucide-preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { withdrawAnnounced } from "../../shared/announce";
import { Button, IconButton } from "../../shared/Button";
import { Dialog } from "../../shared/Dialog";
import { landing } from "../../shared/focus";
import { CostlyButton } from "../../shared/guard";
import { clearToast } from "../../shared/toast";
import { player, useWords } from "../../shared/words";
import { Board } from "../board/Board";
import { bdi, TopBar, Waiting } from "../Frame";
import { standing } from "../phrases";
import type { Playing, Session } from "../session/session";
import { Menu } from "./Menu";
import { Play } from "./Play";

interface Holder {
  seat: number;
  /** The turn in which they asked to look. */
  turnNumber: number;
  /** That turn was their own. */
  playing: boolean;
}

/** A hand stays in view until its owner's turn ends, or another person's begins. */
function stillHolds({ seat, turnNumber, playing }: Holder, { state, game: { position } }: Playing): boolean {
  if (position.turnNumber === turnNumber) return true;
  return !playing && (position.turn === seat || state.seats[position.turn - 1]?.kind === "bot");
}

function playingIn(session?: Session): Playing | undefined {
  const state = session?.state.value;
  return session && state?.game ? { session, state, game: state.game } : undefined;
}

/** The table as an onlooker sees it. That session is never sent a hand. */
function Cover({ session, state, game, host, onLook }: Playing & { host: Playing; onLook: (seat: number) => void }) {
  const t = useWords();
  const roster = session.roster.value;
  const { turn } = game.position;
  const people = state.seats.flatMap(({ kind, name }, i) => (kind === "bot" ? [] : [{ name, seat: i + 1 }]));
  const next = people.find(({ seat }) => seat === turn);
  const others = people.filter(({ seat }) => seat !== turn);
  const [choosing, setChoosing] = useState(false);
  useLayoutEffect(() => {
    // What was said to the last player may give their cards away.
    clearToast();
    withdrawAnnounced((step) => step === 0);
  }, []);
  return (
    <div class="play covered">
      <TopBar title={<span class="turn-title">{t(standing(game.position, roster))}</span>}>
        <Menu {...host} />
      </TopBar>
      <main class="stage">
        <Board
          position={game.position}
          roster={roster}
          events={session.events.value}
          seats={state.seats}
          near={next?.seat}
          returning={state.settings.laidOut === "return"}
        />
        <section class="cover paper" aria-labelledby="cover">
          <h2 id="cover" {...landing}>
            {next ? t.rich("onePhone.passTo", { who: player(next.name), bdi }) : t("onePhone.hidden")}
          </h2>
          {next ? (
            <CostlyButton key={turn} variant="primary" size="large" icon={Eye} onClick={() => onLook(turn)}>
              <span>{t.rich("onePhone.iAm", { who: player(next.name), bdi })}</span>
            </CostlyButton>
          ) : (
            <Button
              size="large"
              icon={FastForward}
              disabled={!host.state.can.skip}
              onClick={() => host.session.send({ type: "skip" })}
            >
              {t("room.skipBots")}
            </Button>
          )}
          {others.length > 0 && (
            <Button size="small" variant="ghost" onClick={() => setChoosing(true)}>
              {t("onePhone.another")}
            </Button>
          )}
        </section>
      </main>
      {/* It takes two taps, since a stray one would show the last player a hand that is not theirs. */}
      {choosing && (
        <Dialog title={t("onePhone.who")} onClose={() => setChoosing(false)}>
          {others.map(({ seat, name }) => (
            <CostlyButton key={seat} icon={Eye} onClick={() => onLook(seat)}>
              <span>{t.rich("onePhone.show", { who: player(name), bdi })}</span>
            </CostlyButton>
          ))}
        </Dialog>
      )}
    </div>
  );
}

/** Several people's seats on one device. Each has a session of their own, and only the holder's is drawn. */
export function OnePhone({ onlooker, sessions }: { onlooker: Playing; sessions: (Session | undefined)[] }) {
  const t = useWords();
  const [holder, setHolder] = useState<Holder | null>(null);
  const hide = () => setHolder(null);
  useEffect(() => {
    document.addEventListener("visibilitychange", hide);
    return () => document.removeEventListener("visibilitychange", hide);
  }, []);

  const host = playingIn(sessions[0]);
  const held = playingIn(sessions[(holder?.seat ?? 0) - 1]);
  const shown = holder && held?.state.phase === "playing" && stillHolds(holder, held);
  useLayoutEffect(() => {
    if (!shown) hide();
  }, [shown]);

  if (!host) return <Waiting>{t("room.setting")}</Waiting>;
  if (host.state.phase === "over") return <Play key="over" {...host} />;
  if (shown)
    return (
      <Play
        key={holder.seat}
        {...held}
        tools={<IconButton icon={EyeOff} label={t("onePhone.hide")} onClick={hide} />}
      />
    );
  const { turn, turnNumber } = onlooker.game.position;
  return <Cover {...onlooker} host={host} onLook={(seat) => setHolder({ seat, turnNumber, playing: seat === turn })} />;
}
