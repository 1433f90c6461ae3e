import { ArrowUp, Crown, Minus, NotebookPen, Pencil, Plus, UserX } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button, IconButton } from "../../shared/Button";
import { Dialog } from "../../shared/Dialog";
import { Select, TextField } from "../../shared/fields";
import { CostlyButton } from "../../shared/guard";
import { allOf, type Message, msg, player, useWords } from "../../shared/words";
import { Avatar } from "../board/Avatar";
import { Face } from "../board/Face";
import { botName } from "../phrases";
import { maxName, maxPlayers, minPlayers, type Seat, type State } from "../protocol";
import type { Session } from "../session/session";
import { useTabletop } from "../session/tabletop";
import { levels } from "../stored/choices";

function roles(state: State, seat: Seat, number: number): Message[] {
  return [
    number === state.you && msg("seats.you"),
    number === state.host && msg("seats.host"),
    seat.kind === "bot" && !state.can.arrange && botName(seat.bot ?? ""),
    seat.kind === "program" && msg("bot.outside"),
    seat.away && msg("seats.away"),
    seat.aids && msg("seats.aid", { aid: seat.aids }),
    Boolean(seat.games) && msg("seats.score", { wins: seat.wins, sets: seat.totalSets }),
  ].flatMap((role) => role || []);
}

function Rename({ session, name: old, onClose }: { session: Session; name: string; onClose: () => void }) {
  const t = useWords();
  const { choices } = useTabletop();
  // Our word for someone with no name is not theirs to keep.
  const shown = t(player(old));
  const [name, setName] = useState(shown === old ? old : "");
  async function submit(event: Event) {
    event.preventDefault();
    if (!(await session.send({ type: "rename", name }))) return;
    choices.choose({ name: name.trim() });
    onClose();
  }
  return (
    <Dialog title={t("seats.rename")} onClose={onClose}>
      <form class="name-form" onSubmit={submit}>
        <TextField
          label={t("seats.newName")}
          placeholder={shown}
          value={name}
          onChange={setName}
          maxLength={maxName}
          autofocus
        />
        <Button type="submit" variant="primary">
          {t("seats.save")}
        </Button>
      </form>
    </Dialog>
  );
}

/** Who sits where, with the host's controls. */
export function Seats({ session, state }: { session: Session; state: State }) {
  const t = useWords();
  const { can, seats } = state;
  const [renaming, setRenaming] = useState(false);
  // By player, since seats can change while the question is open.
  const [removing, setRemoving] = useState<number>();
  const doomed = removing ? seats.findIndex((seat) => seat.player === removing) : -1;
  // The baseline bots are listed only where a program has seated one.
  const bots = new Set([...levels, ...seats.flatMap((seat) => seat.bot || [])]);
  const occupants = [
    { value: "", label: t("seats.open") },
    ...[...bots].map((value) => ({ value, label: t("name.alone", { who: botName(value) }) })),
  ];
  const resize = (by: number) => () => session.send({ type: "seats", count: seats.length + by });
  function remove() {
    session.send({ type: "remove", seat: doomed + 1 });
    setRemoving(undefined);
  }
  return (
    <>
      <ol class="seat-list">
        {seats.map((occupant, i) => {
          const seat = i + 1;
          const { name, kind, player: id } = occupant;
          const who = player(name);
          const managed = can.manage && id && seat !== state.you;
          return (
            <li key={seat} class={kind}>
              {kind === "bot" ? (
                <Face seat={seat} name={name} level={occupant.bot} />
              ) : (
                <Avatar seat={seat} name={name} />
              )}
              <span class="seat-words">
                <bdi>{name ? t(who) : t("seats.openSeat")}</bdi>
                <span class="note">
                  {roles(state, occupant, seat)
                    .map((role) => t(role))
                    .join(" · ")}
                </span>
              </span>
              <span class="seat-controls">
                {can.arrange && !id && (
                  <Select
                    label={t("name.seat", { n: seat })}
                    hideLabel
                    value={occupant.bot ?? ""}
                    options={occupants}
                    onChange={(bot) => session.send({ type: "bot", seat, bot })}
                  />
                )}
                {seat === state.you && !state.strangers && (
                  <IconButton icon={Pencil} label={t("seats.rename")} onClick={() => setRenaming(true)} />
                )}
                {can.arrange && kind === "person" && seat !== state.you && state.settings.aids !== "notebook" && (
                  <IconButton
                    icon={NotebookPen}
                    label={t("seats.giveNotebook", { who })}
                    aria-pressed={Boolean(occupant.aids)}
                    onClick={() => session.send({ type: "aids", seat, aids: occupant.aids ? undefined : "notebook" })}
                  />
                )}
                {managed && kind === "person" && (
                  <IconButton
                    icon={Crown}
                    label={t("seats.makeHost", { who })}
                    onClick={() => session.send({ type: "handOver", seat })}
                  />
                )}
                {managed && (
                  <IconButton icon={UserX} label={t("seats.removeWho", { who })} onClick={() => setRemoving(id)} />
                )}
                {can.arrange && (
                  <IconButton
                    icon={ArrowUp}
                    label={t("seats.moveUp", { n: seat })}
                    disabled={i === 0}
                    onClick={() => session.send({ type: "swap", seat, with: i })}
                  />
                )}
              </span>
            </li>
          );
        })}
      </ol>
      {state.newcomers && <p class="note">{t("seats.newcomers", { who: allOf(state.newcomers.map(player)) })}</p>}
      {can.arrange && (
        <div class="row seat-count">
          <IconButton
            icon={Minus}
            label={t("seats.fewer")}
            disabled={seats.length <= minPlayers}
            onClick={resize(-1)}
          />
          <b>{t("seats.count", { n: seats.length })}</b>
          <IconButton icon={Plus} label={t("seats.more")} disabled={seats.length >= maxPlayers} onClick={resize(1)} />
          <span class="note">{t("seats.grows")}</span>
        </div>
      )}
      {renaming && (
        <Rename session={session} name={seats[state.you - 1]?.name ?? ""} onClose={() => setRenaming(false)} />
      )}
      {doomed >= 0 && (
        <Dialog
          title={t("seats.askRemove", { who: player(seats[doomed]?.name ?? "") })}
          onClose={() => setRemoving(undefined)}
          actions={
            <CostlyButton variant="danger" onClick={remove}>
              {t("seats.remove")}
            </CostlyButton>
          }
        >
          <p>{t(state.game ? "seats.removedFromGame" : "seats.removedFromLobby")}</p>
        </Dialog>
      )}
    </>
  );
}
