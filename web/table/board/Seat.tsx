import "./seats.css";
import { Bot, Crown, Layers, NotebookPen, WifiOff } from "lucide-preact";
import { classes } from "../../shared/Button";
import { CardChip } from "../../shared/cards/Card";
import { allOf, msg, rankName, useWords } from "../../shared/words";
import { aidName, botName, chanceOf, labelOf, levelName, nameOf } from "../phrases";
import type { Seat as Occupant } from "../protocol";
import { Avatar } from "./Avatar";
import { Countdown } from "./Countdown";
import { Face } from "./Face";
import type { BoardProps } from "./props";
import { reaction } from "./reactions";

export function RankChips({ ranks }: { ranks?: string[] }) {
  const t = useWords();
  if (!ranks) return null;
  return (
    <span class="rank-chips" role="img" aria-label={t("name.ranks", { ranks: allOf(ranks.map(rankName)) })}>
      {ranks.map((rank) => (
        <span key={rank}>{t.index(rank)}</span>
      ))}
    </span>
  );
}

/** A hand seen from behind. */
function Backs({ count }: { count: number }) {
  return (
    <span class="held-backs" style={{ "--count": count }}>
      {Array.from({ length: count }, (_, i) => (
        <i key={i} style={{ "--offset": i - (count - 1) / 2 }} />
      ))}
    </span>
  );
}

function Presence({ occupant, receivedAt = 0 }: { occupant: Occupant; receivedAt?: number }) {
  const t = useWords();
  const { standInMs } = occupant;
  if (!occupant.away && (occupant.kind === "bot" || !occupant.bot)) {
    if (!occupant.aids) return null;
    return (
      <span class="presence">
        <NotebookPen size={13} aria-hidden="true" /> {t(aidName(occupant.aids))}
      </span>
    );
  }
  return (
    <span class="presence">
      {standInMs !== undefined ? (
        t.rich("seat.botIn", { clock: () => <Countdown until={receivedAt + standInMs} label={t("seat.untilBot")} /> })
      ) : occupant.bot ? (
        <>
          <Bot size={13} aria-hidden="true" /> {t("seat.botPlays")}
        </>
      ) : (
        <>
          <WifiOff size={13} aria-hidden="true" /> {t("seat.away")}
        </>
      )}
    </span>
  );
}

/** One player's plate. `near` is the seat at the foot of the table, whose cards are drawn large elsewhere. */
export function Seat({ seat, near, board }: { seat: number; near?: boolean; board: BoardProps }) {
  const t = useWords();
  const { position, roster, seats, target, onSeat, exchange } = board;
  const hand = position.hands[seat - 1];
  if (!hand) return null;
  const occupant = seats?.[seat - 1];
  const name = t(roster.shared ? nameOf(roster, seat) : labelOf(roster, seat));
  const relieved = roster.players?.[seat - 1]?.for ?? roster.players?.[seat - 1]?.missed;
  const chance = near ? undefined : board.chances?.[seat - 1];
  const playing = position.turn === seat;
  const level = occupant?.kind === "bot" ? occupant.bot : board.bots?.[seat - 1];
  const reacts = level ? reaction(board.events, seat, level) : undefined;
  const plate = (
    <>
      {level ? (
        <Face seat={seat} name={roster.names[seat - 1] ?? ""} level={level} mood={reacts?.mood} />
      ) : (
        <Avatar seat={seat} name={roster.names[seat - 1]} />
      )}
      <span class={classes("seat-name", relieved && "relieved")}>
        <bdi>{name}</bdi>
        {position.winners?.includes(seat) && <Crown size={14} role="img" aria-label={t("seat.winner")} />}
      </span>
      <span class="seat-counts">
        <span role="img" aria-label={t("seat.cards", { n: hand.size })} data-count={hand.size} class="cards-count">
          <i class="tiny-back" />
        </span>
        <span
          role="img"
          aria-label={t("seat.sets", { n: hand.sets })}
          data-count={hand.sets}
          class={classes("sets-count", hand.sets > 0 && "some")}
        >
          <Layers size={14} aria-hidden="true" />
        </span>
      </span>
      {occupant && occupant.kind !== "person" && (
        <span
          class="level"
          role="img"
          aria-label={t(occupant.bot ? botName(occupant.bot) : msg("bot.outside"))}
          data-level={t(occupant.bot ? levelName(occupant.bot) : msg("bot.plain"))}
        />
      )}
      {chance !== undefined && (
        <span
          class={classes("seat-chance", chance === 1 && "sure")}
          role="img"
          aria-label={t(chanceOf(chance))}
          data-figure={t(chance === 1 ? msg("seat.hasIt") : chance ? chanceOf(chance) : msg("seat.lacksIt"))}
        />
      )}
      {exchange?.to === seat && (
        <span
          key={exchange.step}
          class={classes("seat-answer", exchange.yes && "yes")}
          data-word={exchange.yes ? t("seat.yes") : t("seat.no")}
        />
      )}
      {playing && <span class="visually-hidden">{t("seat.toPlay")}</span>}
    </>
  );
  return (
    <div
      class={classes(
        "seat",
        playing && "playing",
        target === seat && "aimed",
        occupant?.away && "away",
        (exchange?.seat === seat || exchange?.to === seat) && "speaking",
      )}
      data-seat={seat}
    >
      {onSeat && !near ? (
        <button type="button" class="plate" aria-pressed={target === seat} onClick={() => onSeat(seat)}>
          {plate}
        </button>
      ) : (
        <div class="plate">{plate}</div>
      )}
      {reacts?.words && <span key={position.step} class="reaction" data-words={t(reacts.words)} aria-hidden="true" />}
      {occupant && <Presence occupant={occupant} receivedAt={board.receivedAt} />}
      {!near && !hand.cards && <Backs count={hand.size} />}
      <RankChips ranks={hand.ranks} />
      {!near && hand.cards && (
        <span class="open-hand">
          {hand.cards.map((card) => (
            <CardChip key={card} card={card} />
          ))}
        </span>
      )}
    </div>
  );
}
