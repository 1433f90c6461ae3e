import { Plus, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button, IconButton } from "../../shared/Button";
import { Dialog } from "../../shared/Dialog";
import { Segmented } from "../../shared/fields";
import { CostlyButton } from "../../shared/guard";
import { toast } from "../../shared/toast";
import { AidsField, LevelField } from "../lobby/Settings";
import { maxName, maxPlayers, minPlayers } from "../protocol";
import { playHere } from "../session/open";
import { useTabletop } from "../session/tabletop";
import { errorText } from "../words";
import { DeckField } from "./DeckField";

const fewestPeople = 2;

/** Who is round the phone, and how many bots join them. */
export function OnePhoneSetup({ onClose }: { onClose: () => void }) {
  const tabletop = useTabletop();
  const { choices } = tabletop;
  const { people, level, deck, aids, pace } = choices.value;
  const [wantedBots, setWantedBots] = useState(0);
  const [busy, setBusy] = useState(false);
  const botCounts = Array.from({ length: maxPlayers - people.length + 1 }, (_, count) => count).filter(
    (count) => count + people.length >= minPlayers,
  );
  const bots = botCounts.includes(wantedBots) ? wantedBots : (botCounts[0] ?? 0);

  function deal(): void {
    const [name = "", ...others] = people.map((person, i) => person.trim() || `Player ${i + 1}`);
    const order = {
      name,
      people: [...others, ...Array(bots).fill("")],
      bots: [...others.map(() => ""), ...Array(bots).fill(level)],
      settings: { ranks: deck, aids, pace },
      start: true,
    };
    setBusy(true);
    playHere(tabletop, order).catch((error) => {
      setBusy(false);
      toast(errorText(error), "error");
    });
  }

  return (
    <Dialog
      title="Round one phone"
      onClose={onClose}
      actions={
        <CostlyButton variant="primary" unavailable={busy} onClick={deal}>
          Deal
        </CostlyButton>
      }
    >
      <p class="note">Pass this device from player to player. Each hand stays hidden until its owner asks to see it.</p>
      <div class="people">
        {people.map((name, i) => (
          <div key={i} class="input-row">
            <input
              class="input"
              aria-label={`Player ${i + 1}`}
              placeholder={`Player ${i + 1}`}
              autocomplete="off"
              maxLength={maxName}
              value={name}
              onInput={({ currentTarget: { value } }) =>
                choices.choose({ people: people.map((old, j) => (j === i ? value : old)) })
              }
            />
            <IconButton
              icon={X}
              label={`Remove player ${i + 1}`}
              disabled={people.length <= fewestPeople}
              onClick={() => choices.choose({ people: people.filter((_, j) => j !== i) })}
            />
          </div>
        ))}
        <Button
          icon={Plus}
          disabled={people.length >= maxPlayers}
          onClick={() => choices.choose({ people: [...people, ""] })}
        >
          Add a person
        </Button>
      </div>
      <Segmented
        label="Bots"
        hint={people.length < minPlayers && "Two players would know each other’s hands, so at least one bot joins you."}
        value={bots}
        onChange={setWantedBots}
        options={botCounts.map((value) => ({ value, label: String(value) }))}
      />
      {bots > 0 && <LevelField label="Their level" />}
      <DeckField />
      <AidsField value={aids} onChange={(aids) => choices.choose({ aids })} />
    </Dialog>
  );
}
