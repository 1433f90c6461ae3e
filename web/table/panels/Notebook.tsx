import "./notebook.css";
import { Check, Minus, Pencil } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { classes } from "../../shared/Button";
import { CardChip } from "../../shared/cards/Card";
import { cardName, rankOf } from "../../shared/cards/names";
import { Dialog } from "../../shared/Dialog";
import { Who } from "../board/Speech";
import { useGridKeys } from "../hooks";
import type { Notebook as Odds, Proof } from "../protocol";
import type { Playing, Session } from "../room/session";
import type { Mark, Notes } from "../stored";
import { Scroller } from "../Tabs";
import { cardsOf, counted, nameOf } from "../words";
import { Entry } from "./Log";

const longestNote = 2000;
const markWords = { yes: "marked as likely", no: "marked as unlikely" };

/** Never rounds a doubt into a certainty. */
const percent = (chance: number) => Math.min(99, Math.max(1, Math.round(chance * 100)));

/** The odds for the latest step, fetched one at a time however fast the steps come. */
function useOdds({ session, state, game }: Playing): Odds | null {
  const [{ odds, asked, busy }, setFetch] = useState({ odds: null as Odds | null, asked: -1, busy: false });
  const step = game.position.step;
  useEffect(() => {
    if (!state.can.notebook || busy || asked === step) return;
    setFetch({ odds, asked: step, busy: true });
    session.connection.request({ type: "notebook" }).then(({ notebook }) => {
      if (notebook) setFetch({ odds: notebook, asked: step, busy: false });
      else setTimeout(() => setFetch({ odds, asked: -1, busy: false }), 2000);
    });
  }, [step, busy, state.can.notebook]);
  return odds;
}

function Why({ session, proof, onClose }: { session: Session; proof: Proof; onClose: () => void }) {
  const roster = session.roster.value;
  const events = session.events.value.filter((event) => proof.steps.includes(event.step));
  const title = `${nameOf(roster, proof.seat)} ${proof.holds ? "has" : "cannot have"} the ${cardName(proof.card)}`;
  return (
    <Dialog title={title} onClose={onClose}>
      <p>
        {events.length
          ? `That follows from your own hand, the sizes of the hands, and ${events.length === 1 ? "this" : "these"}:`
          : "That follows from your own hand and the sizes of the hands alone."}
      </p>
      <ol class="entries proof">
        {events.map((event) => (
          <li key={event.step}>
            <Entry event={event} roster={roster} />
          </li>
        ))}
      </ol>
    </Dialog>
  );
}

/** Cards against players. With the notebook aid it shows the odds; either way it takes private marks. */
export function Notebook(playing: Playing) {
  const { session, state, game } = playing;
  const odds = useOdds(playing);
  const [proof, setProof] = useState<Proof | null>(null);
  const roster = session.roster.value;
  const kept = session.visit.value?.notes;
  const notes: Notes = kept?.game === game.number ? kept : { game: game.number, text: "", marks: {} };

  const { hands, table } = game.position;
  const claimed = session.events.value.flatMap((event) => event.rank ?? []);
  const seen = [...(hands[state.you - 1]?.cards ?? []), ...table.map(({ card }) => card), ...cardsOf(claimed)];
  const cards = cardsOf(state.settings.ranks).filter((card) => !seen.includes(card));
  const seats = hands.map((_, i) => i + 1).filter((seat) => seat !== state.you);
  const gridCell = useGridKeys(cards.length, seats.length);

  function cycleMark(key: string) {
    const { [key]: old, ...marks } = notes.marks;
    const next: Mark | undefined = old === "yes" ? "no" : old ? undefined : "yes";
    session.remember({ notes: { ...notes, marks: next ? { ...marks, [key]: next } : marks } });
  }

  function cell(card: string, seat: number, row: number, column: number) {
    const chance = odds?.cards[card]?.[seat - 1];
    const certain = chance === 0 || chance === 1;
    const mark = certain ? undefined : notes.marks[`${card} ${seat}`];
    const said = chance === undefined ? "" : certain ? ["certainly not", "certainly"][chance] : `${percent(chance)}%`;
    const prove = async () => setProof((await session.send({ type: "proof", card, seat }))?.proof ?? null);
    return (
      <td key={seat}>
        <button
          type="button"
          class={classes("odds", chance === 1 && "sure", chance === 0 && "never", mark && `marked-${mark}`)}
          style={{ "--chance": `${(chance ?? 0) * 100}%` }}
          aria-label={[`${nameOf(roster, seat)}, ${cardName(card)}`, said, mark && markWords[mark]]
            .filter(Boolean)
            .join(": ")}
          data-odds={certain ? "" : said}
          onClick={certain ? prove : () => cycleMark(`${card} ${seat}`)}
          {...gridCell(row, column)}
        >
          {chance === 1 && <Check size={16} strokeWidth={3} aria-hidden="true" />}
          {chance === 0 && <Minus size={14} aria-hidden="true" />}
        </button>
      </td>
    );
  }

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
        <table class={classes("notebook", seats.length > 4 && "many")} data-grid>
          <thead>
            <tr>
              <th scope="col">
                <span class="visually-hidden">Card</span>
              </th>
              {seats.map((seat) => (
                <th key={seat} scope="col">
                  <Who seat={seat} roster={roster} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {cards.map((card, row) => (
              <tr key={card} class={classes(rankOf(card) !== rankOf(cards[row - 1] ?? "") && "new-rank")}>
                <th scope="row">
                  <CardChip card={card} />
                </th>
                {seats.map((seat, column) => cell(card, seat, row, column))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <label class="own-notes">
        <Pencil size={16} role="img" aria-label="Private notes" />
        <textarea
          class="input"
          rows={1}
          placeholder="Private notes"
          maxLength={longestNote}
          value={notes.text}
          onInput={(event) => session.remember({ notes: { ...notes, text: event.currentTarget.value } })}
        />
      </label>
      {proof && <Why session={session} proof={proof} onClose={() => setProof(null)} />}
    </>
  );
}
