import { Eraser, Minus, Plus } from "lucide-preact";
import { announce } from "../../shared/announce";
import { Button, IconButton } from "../../shared/Button";
import { Select } from "../../shared/fields";
import type { Acting } from "../draft/draft";
import { shapeOf, shapes } from "../draft/shapes";
import { markWords } from "../notebook/OddsTable";
import { ownerOf } from "../odds";
import type { Shape } from "../protocol";

const options = Object.entries(shapes).map(([value, { label }]) => ({ value: value as Shape, label }));

/** The proof of what is certain about the chosen card, or else a way to mark what the player suspects. */
function Aid({ state, draft, knowledge }: Acting) {
  const [card, cards, seat] = [draft.card.value, draft.chosen.value, draft.target.value];
  const owner = ownerOf(knowledge.odds.value, card);
  if (!state.can.notes || owner === state.you || draft.shape.value !== "any") return null;
  if (owner || knowledge.odds.value?.cards[card]?.[seat - 1] === 0) {
    return <Button onClick={() => knowledge.prove(card, owner || seat)}>Why?</Button>;
  }
  const name = state.seats[seat - 1]?.name;
  function mark(): void {
    const now = knowledge.cycleMarks(cards, seat);
    announce(`${name}: ${now ? markWords[now] : "no mark"}.`);
  }
  return (
    <Button aria-label={`Mark for ${name}`} onClick={mark}>
      Mark
    </Button>
  );
}

/** What to ask about the chosen cards. It takes the place of the question box. */
export function Builder(acting: Acting) {
  const { draft } = acting;
  const shape = draft.shape.value;
  const amount = draft.amount.value;
  return (
    <div class="builder">
      <Select
        label="What to ask about these cards"
        hideLabel
        value={shape}
        options={options}
        onChange={(next) => draft.reshape(next)}
      />
      {shapeOf(shape).start !== undefined && (
        <>
          <IconButton icon={Minus} label="Fewer" onClick={() => draft.reshape(shape, Math.max(0, amount - 1))} />
          <output aria-label="How many">{amount}</output>
          <IconButton icon={Plus} label="More" onClick={() => draft.reshape(shape, amount + 1)} />
        </>
      )}
      <Aid {...acting} />
      <IconButton icon={Eraser} label="Clear the question" onClick={() => draft.type("")} />
    </div>
  );
}
