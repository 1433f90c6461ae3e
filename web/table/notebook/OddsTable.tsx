import "./notebook.css";
import { Check, Minus } from "lucide-preact";
import { classes } from "../../shared/Button";
import { CardChip } from "../../shared/cards/Card";
import { rankOf } from "../../shared/cards/names";
import { cardName, type Message, msg, useWords } from "../../shared/words";
import { Who } from "../board/Speech";
import { useGridKeys } from "../hooks";
import { percent } from "../odds";
import { whoIs } from "../phrases";
import type { Notebook } from "../protocol";
import type { Roster } from "../roster";
import type { Mark } from "../stored/notes";

export const markWords: Record<Mark, Message> = { yes: msg("notebook.likely"), no: msg("notebook.unlikely") };

interface Props {
  odds: Notebook | null;
  cards: string[];
  /** Every seat but the roster's own has a column. */
  roster: Roster;
  markOf?: (card: string, seat: number) => Mark | undefined;
  onPick?: (card: string, seat: number, certain: boolean) => void;
}

/** Cards against players. */
export function OddsTable({ odds, cards, roster, markOf, onPick }: Props) {
  const t = useWords();
  const seats = roster.names.map((_, i) => i + 1).filter((seat) => seat !== roster.you);
  const gridCell = useGridKeys(cards.length, seats.length);

  function cell(card: string, seat: number, row: number, column: number) {
    const chance = odds?.cards[card]?.[seat - 1];
    const certain = chance === 0 || chance === 1;
    const mark = markOf?.(card, seat);
    const p = percent(chance ?? 0) / 100;
    const known = chance === undefined ? "none" : chance === 1 ? "sure" : chance === 0 ? "never" : "some";
    return (
      <td key={seat}>
        <button
          type="button"
          class={classes("odds", chance === 1 && "sure", chance === 0 && "never", mark && `marked-${mark}`)}
          style={{ "--chance": `${(chance ?? 0) * 100}%` }}
          aria-label={t("notebook.square", {
            who: whoIs(roster, seat),
            card: cardName(card),
            odds: known,
            p,
            mark: mark ?? "none",
          })}
          aria-disabled={!onPick}
          data-odds={known === "some" ? t.percent(p) : ""}
          onClick={() => onPick?.(card, seat, certain)}
          {...gridCell(row, column)}
        >
          {chance === 1 && <Check size={16} strokeWidth={3} aria-hidden="true" />}
          {chance === 0 && <Minus size={14} aria-hidden="true" />}
        </button>
      </td>
    );
  }

  return (
    <table class={classes("notebook", seats.length > 4 && "many")} data-grid>
      <thead>
        <tr>
          <th scope="col">
            <span class="visually-hidden">{t("notebook.card")}</span>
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
  );
}
