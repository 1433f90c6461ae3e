import { Plus, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button, IconButton } from "../../shared/Button";
import { Dialog } from "../../shared/Dialog";
import { Segmented } from "../../shared/fields";
import { CostlyButton } from "../../shared/guard";
import { toast } from "../../shared/toast";
import { causeOf, player, useWords } from "../../shared/words";
import { AidsField, LevelField } from "../lobby/Settings";
import { maxName, maxPlayers, minPlayers } from "../protocol";
import { playHere } from "../session/open";
import { useTabletop } from "../session/tabletop";
import { DeckField } from "./DeckField";

const fewestPeople = 2;

/** The name of someone who gives none. Each language has its own word for it. */
const numbered = (index: number) => `#${index + 1}`;

/** Who is round the phone, and how many bots join them. */
export function OnePhoneSetup({ onClose }: { onClose: () => void }) {
  const t = useWords();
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
    const [name = "", ...others] = people.map((person, i) => person.trim() || numbered(i));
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
      toast(causeOf(error), "error");
    });
  }

  return (
    <Dialog
      title={t("onePhone.title")}
      onClose={onClose}
      actions={
        <CostlyButton variant="primary" unavailable={busy} onClick={deal}>
          {t("lobby.deal")}
        </CostlyButton>
      }
    >
      <p class="note">{t("onePhone.about")}</p>
      <div class="people">
        {people.map((name, i) => (
          <div key={i} class="input-row">
            <input
              class="input"
              aria-label={t(player(numbered(i)))}
              placeholder={t(player(numbered(i)))}
              autocomplete="off"
              maxLength={maxName}
              value={name}
              onInput={({ currentTarget: { value } }) =>
                choices.choose({ people: people.map((old, j) => (j === i ? value : old)) })
              }
            />
            <IconButton
              icon={X}
              label={t("onePhone.remove", { n: i + 1 })}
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
          {t("onePhone.add")}
        </Button>
      </div>
      <Segmented
        label={t("onePhone.bots")}
        hint={people.length < minPlayers && t("onePhone.needsBot")}
        value={bots}
        onChange={setWantedBots}
        options={botCounts.map((value) => ({ value, label: String(value) }))}
      />
      {bots > 0 && <LevelField label={t("onePhone.level")} />}
      <DeckField />
      <AidsField value={aids} onChange={(aids) => choices.choose({ aids })} />
    </Dialog>
  );
}
