import { Eraser, Minus, Plus } from "lucide-preact";
import { announce } from "../../shared/announce";
import { Button, IconButton } from "../../shared/Button";
import { Select } from "../../shared/fields";
import { msg, useWords } from "../../shared/words";
import type { Acting } from "../draft/draft";
import { shapeOf, shapes } from "../draft/shapes";
import { markWords } from "../notebook/OddsTable";
import { ownerOf } from "../odds";
import { nameOf } from "../phrases";
import type { Shape } from "../protocol";

/** The proof of what is certain about the chosen card, or else a way to mark what the player suspects. */
function Aid({ session, state, draft, knowledge }: Acting) {
  const t = useWords();
  const [card, cards, seat] = [draft.card.value, draft.chosen.value, draft.target.value];
  const owner = ownerOf(knowledge.odds.value, card);
  if (!state.can.notes || owner === state.you || draft.shape.value !== "any") return null;
  if (owner || knowledge.odds.value?.cards[card]?.[seat - 1] === 0) {
    return <Button onClick={() => knowledge.prove(card, owner || seat)}>{t("compose.why")}</Button>;
  }
  const name = nameOf(session.roster.value, seat);
  function mark(): void {
    const now = knowledge.cycleMarks(cards, seat);
    announce(t("compose.marked", { name, mark: now ? markWords[now] : msg("compose.noMark") }));
  }
  return (
    <Button aria-label={t("compose.markFor", { name })} onClick={mark}>
      {t("compose.mark")}
    </Button>
  );
}

/** What to ask about the chosen cards. It takes the place of the question box. */
export function Builder(acting: Acting) {
  const t = useWords();
  const { draft } = acting;
  const options = Object.entries(shapes).map(([value, { label }]) => ({ value: value as Shape, label: t(label) }));
  const shape = draft.shape.value;
  const amount = draft.amount.value;
  return (
    <div class="builder">
      <Select
        label={t("compose.shape")}
        hideLabel
        value={shape}
        options={options}
        onChange={(next) => draft.reshape(next)}
      />
      {shapeOf(shape).start !== undefined && (
        <>
          <IconButton
            icon={Minus}
            label={t("compose.fewer")}
            onClick={() => draft.reshape(shape, Math.max(0, amount - 1))}
          />
          <output aria-label={t("compose.howMany")}>{amount}</output>
          <IconButton icon={Plus} label={t("compose.more")} onClick={() => draft.reshape(shape, amount + 1)} />
        </>
      )}
      <Aid {...acting} />
      <IconButton icon={Eraser} label={t("compose.clear")} onClick={() => draft.type("")} />
    </div>
  );
}
