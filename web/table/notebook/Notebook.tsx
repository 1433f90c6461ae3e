import { Pencil } from "lucide-preact";
import { msg, sentences, useWords } from "../../shared/words";
import type { Acting } from "../draft/draft";
import { Scroller } from "../Tabs";
import { OddsTable } from "./OddsTable";

const longestNote = 2000;

/** Every hidden card against every player. With the notebook aid it shows the odds; either way it takes private marks. */
export function Notebook({ session, state, game, draft, knowledge }: Acting) {
  const t = useWords();
  const odds = knowledge.odds.value;
  const { hands, table } = game.position;
  const seen = [...(hands[state.you - 1]?.cards ?? []), ...table.map(({ card }) => card)];
  return (
    <>
      <p class="note panel-note">
        {t(
          sentences([
            msg(state.can.notebook ? "notebook.tapToProve" : "notebook.tapToMark"),
            odds && !odds.exact && msg("notebook.estimates"),
            odds?.dropped ? msg("notebook.dropped", { n: odds.dropped }) : null,
          ]),
        )}
      </p>
      <Scroller label={t("notebook.grid")}>
        <OddsTable
          odds={odds}
          cards={draft.deck.value.filter((card) => !seen.includes(card))}
          roster={session.roster.value}
          markOf={(card, seat) => knowledge.markOf(card, seat)}
          onPick={(card, seat, certain) => (certain ? knowledge.prove(card, seat) : knowledge.cycleMarks([card], seat))}
        />
      </Scroller>
      <label class="own-notes">
        <Pencil size={16} role="img" aria-label={t("notebook.privateNotes")} />
        <textarea
          class="input"
          rows={1}
          placeholder={t("notebook.privateNotes")}
          maxLength={longestNote}
          value={knowledge.notes.value.text}
          onInput={(event) => knowledge.write(event.currentTarget.value)}
        />
      </label>
    </>
  );
}
