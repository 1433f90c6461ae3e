import { Pencil } from "lucide-preact";
import type { Acting } from "../draft/draft";
import { Scroller } from "../Tabs";
import { counted } from "../words";
import { OddsTable } from "./OddsTable";

const longestNote = 2000;

/** Every hidden card against every player. With the notebook aid it shows the odds; either way it takes private marks. */
export function Notebook({ session, state, game, draft, knowledge }: Acting) {
  const odds = knowledge.odds.value;
  const { hands, table } = game.position;
  const seen = [...(hands[state.you - 1]?.cards ?? []), ...table.map(({ card }) => card)];
  return (
    <>
      <p class="note panel-note">
        {state.can.notebook
          ? "Tap ✓ or – to see the proof. Tap odds to mark them."
          : "Tap a square to mark it. Only you see these."}
        {odds && !odds.exact && " The odds are estimates."}
        {odds?.dropped ? ` They leave out ${counted(odds.dropped, "answer")} too costly to work through.` : ""}
      </p>
      <Scroller label="Cards against players">
        <OddsTable
          odds={odds}
          cards={draft.deck.value.filter((card) => !seen.includes(card))}
          roster={session.roster.value}
          markOf={(card, seat) => knowledge.markOf(card, seat)}
          onPick={(card, seat, certain) => (certain ? knowledge.prove(card, seat) : knowledge.cycleMarks([card], seat))}
        />
      </Scroller>
      <label class="own-notes">
        <Pencil size={16} role="img" aria-label="Private notes" />
        <textarea
          class="input"
          rows={1}
          placeholder="Private notes"
          maxLength={longestNote}
          value={knowledge.notes.value.text}
          onInput={(event) => knowledge.write(event.currentTarget.value)}
        />
      </label>
    </>
  );
}
