import { ArrowUp, Crown, Minus, NotebookPen, Pencil, Plus, UserX } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button, IconButton } from "../../shared/Button";
import { Dialog } from "../../shared/Dialog";
import { Select, TextField } from "../../shared/fields";
import { CostlyButton } from "../../shared/guard";
import { Avatar } from "../board/Avatar";
import { Face } from "../board/Face";
import { maxName, maxPlayers, minPlayers, type Seat, type State } from "../protocol";
import type { Session } from "../session/session";
import { useTabletop } from "../session/tabletop";
import { levels } from "../stored/choices";
import { capital, counted, listed } from "../words";

function roles(state: State, seat: Seat, number: number): string {
  return [
    number === state.you && "you",
    number === state.host && "host",
    seat.kind === "bot" && !state.can.arrange && `${seat.bot} bot`,
    seat.kind === "program" && "outside bot",
    seat.away && "away",
    seat.aids && `has the ${seat.aids}`,
    seat.games && `${counted(seat.wins, "win")}, ${counted(seat.totalSets, "set")}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

function Rename({ session, name: old, onClose }: { session: Session; name: string; onClose: () => void }) {
  const { choices } = useTabletop();
  const [name, setName] = useState(old);
  async function submit(event: Event) {
    event.preventDefault();
    if (!(await session.send({ type: "rename", name }))) return;
    choices.choose({ name: name.trim() });
    onClose();
  }
  return (
    <Dialog title="Change your name" onClose={onClose}>
      <form class="name-form" onSubmit={submit}>
        <TextField label="New name" value={name} onChange={setName} maxLength={maxName} autofocus />
        <Button type="submit" variant="primary">
          Save
        </Button>
      </form>
    </Dialog>
  );
}

/** Who sits where, with the host's controls. */
export function Seats({ session, state }: { session: Session; state: State }) {
  const { can, seats } = state;
  const [renaming, setRenaming] = useState(false);
  // By player, since seats can change while the question is open.
  const [removing, setRemoving] = useState<number>();
  const doomed = removing ? seats.findIndex((seat) => seat.player === removing) : -1;
  // The baseline bots are listed only where a program has seated one.
  const bots = new Set([...levels, ...seats.flatMap((seat) => seat.bot || [])]);
  const occupants = [
    { value: "", label: "Open" },
    ...[...bots].map((value) => ({ value, label: `${capital(value)} bot` })),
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
          const { name, kind, player } = occupant;
          const managed = can.manage && player && seat !== state.you;
          return (
            <li key={seat} class={kind}>
              {kind === "bot" ? (
                <Face seat={seat} name={name} level={occupant.bot} />
              ) : (
                <Avatar seat={seat} name={name} />
              )}
              <span class="seat-words">
                <bdi>{name || "Open seat"}</bdi>
                <span class="note">{roles(state, occupant, seat)}</span>
              </span>
              {can.arrange && !player && (
                <Select
                  label={`Seat ${seat}`}
                  hideLabel
                  value={occupant.bot ?? ""}
                  options={occupants}
                  onChange={(bot) => session.send({ type: "bot", seat, bot })}
                />
              )}
              {seat === state.you && !state.strangers && (
                <IconButton icon={Pencil} label="Change your name" onClick={() => setRenaming(true)} />
              )}
              {can.arrange && kind === "person" && seat !== state.you && state.settings.aids !== "notebook" && (
                <IconButton
                  icon={NotebookPen}
                  label={`Give ${name} the notebook`}
                  aria-pressed={Boolean(occupant.aids)}
                  onClick={() => session.send({ type: "aids", seat, aids: occupant.aids ? undefined : "notebook" })}
                />
              )}
              {managed && kind === "person" && (
                <IconButton
                  icon={Crown}
                  label={`Make ${name} the host`}
                  onClick={() => session.send({ type: "handOver", seat })}
                />
              )}
              {managed && <IconButton icon={UserX} label={`Remove ${name}`} onClick={() => setRemoving(player)} />}
              {can.arrange && (
                <IconButton
                  icon={ArrowUp}
                  label={`Move seat ${seat} up`}
                  disabled={i === 0}
                  onClick={() => session.send({ type: "swap", seat, with: i })}
                />
              )}
            </li>
          );
        })}
      </ol>
      {state.newcomers && <p class="note">Joining the next game: {listed(state.newcomers)}.</p>}
      {can.arrange && (
        <div class="row seat-count">
          <IconButton icon={Minus} label="One seat fewer" disabled={seats.length <= minPlayers} onClick={resize(-1)} />
          <b>{seats.length} seats</b>
          <IconButton icon={Plus} label="One seat more" disabled={seats.length >= maxPlayers} onClick={resize(1)} />
          <span class="note">The table grows as people arrive, up to eight. Bots can fill it.</span>
        </div>
      )}
      {renaming && (
        <Rename session={session} name={seats[state.you - 1]?.name ?? ""} onClose={() => setRenaming(false)} />
      )}
      {doomed >= 0 && (
        <Dialog
          title={`Remove ${seats[doomed]?.name}?`}
          onClose={() => setRemoving(undefined)}
          actions={
            <CostlyButton variant="danger" onClick={remove}>
              Remove
            </CostlyButton>
          }
        >
          <p>{state.game ? "A bot takes their seat for good." : "Their seat opens."} They can still watch.</p>
        </Dialog>
      )}
    </>
  );
}
