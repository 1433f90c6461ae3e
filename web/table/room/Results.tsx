import { Crown, History, ListChecks, RotateCw, Settings2, Trophy } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Button, classes } from "../../shared/Button";
import { SuitIcon } from "../../shared/cards/Card";
import { suits } from "../../shared/cards/names";
import { Dialog } from "../../shared/Dialog";
import { sitePath } from "../../shared/site";
import { Avatar } from "../board/Avatar";
import { RankChips } from "../board/Seat";
import { pack, replayPath } from "../links";
import { nameOf, outcome } from "../words";
import { otherPlayers } from "./others";
import type { Playing } from "./session";

/** The last set reaches its owner before the results cover the table. */
const lastClaimMs = 1600;

function Standings({ session, state, game }: Playing) {
  const { hands, winners } = game.position;
  const order = hands.map((hand, i) => ({ hand, seat: i + 1 })).sort((a, b) => b.hand.sets - a.hand.sets);
  return (
    <table class="standings">
      <thead>
        <tr>
          <th scope="col">Player</th>
          <th scope="col">Sets</th>
          <th scope="col">Games won</th>
        </tr>
      </thead>
      <tbody>
        {order.map(({ hand, seat }) => (
          <tr key={seat} class={classes(winners?.includes(seat) && "winner")}>
            <th scope="row">
              <span class="who">
                <Avatar seat={seat} name={state.seats[seat - 1]?.name} />
                <bdi>{nameOf(session.roster.value, seat)}</bdi>
                {winners?.includes(seat) && <Crown size={17} role="img" aria-label="Winner" />}
              </span>
            </th>
            <td>
              <span class="taken">
                <RankChips ranks={hand.ranks} /> <b>{hand.sets}</b>
              </span>
            </td>
            <td>
              {state.seats[seat - 1]?.wins} of {state.played}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: 28 }, (_, i) => (
        <span key={i} style={{ "--across": `${(i * 37) % 100}%`, "--delay": `${(i * 53) % 900}ms` }}>
          <SuitIcon suit={suits[i % 4] ?? ""} />
        </span>
      ))}
    </div>
  );
}

/** What stands in for the composer once the game is over. */
export function Afterwards(playing: Playing) {
  const { session, state, game } = playing;
  const [open, setOpen] = useState(false);
  const [packed, setPacked] = useState("");
  useEffect(() => {
    pack(game.record ?? "").then(setPacked);
    if (state.tutorial) return;
    const timer = setTimeout(() => setOpen(!document.querySelector("dialog[open]")), lastClaimMs);
    return () => clearTimeout(timer);
  }, [game.record, state.tutorial]);

  // Leaving the page would leave the table, where a friend may be dealing again.
  const replayTab = otherPlayers(state).length > 0 ? "_blank" : undefined;
  const rematch = state.can.rematch && !state.tutorial && (
    <Button variant="primary" class="grow" icon={RotateCw} onClick={() => session.send({ type: "rematch" })}>
      Rematch
    </Button>
  );
  return (
    <div class="dock">
      {game.position.winners?.includes(state.you) && <Confetti />}
      {rematch}
      <Button class="grow" icon={Trophy} onClick={() => setOpen(true)}>
        Results
      </Button>
      {open && (
        <Dialog title={outcome(game.position, session.roster.value)} onClose={() => setOpen(false)} actions={rematch}>
          {game.position.stalemate && <p>Nobody claimed a set for too long, so the game ends on the sets so far.</p>}
          <Standings {...playing} />
          <div class="menu-entries">
            {packed && (
              <a class="button" href={replayPath(packed, state.you)} target={replayTab}>
                <History size={19} aria-hidden="true" /> Replay
              </a>
            )}
            {packed && (
              <a class="button" href={replayPath(packed, state.you, true)} target={replayTab}>
                <ListChecks size={19} aria-hidden="true" /> Review
              </a>
            )}
            {rematch && (
              <Button icon={Settings2} onClick={() => session.send({ type: "reopen" })}>
                Change the table
              </Button>
            )}
            <a class="button" href={sitePath("table/")}>
              New game
            </a>
          </div>
        </Dialog>
      )}
    </div>
  );
}
