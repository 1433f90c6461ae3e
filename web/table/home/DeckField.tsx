import { Segmented } from "../../shared/fields";
import { labelled } from "../lobby/Settings";
import { decks } from "../protocol";
import { useTabletop } from "../session/tabletop";

const lengths = { all: "the full game", even: "a short game", odd: "a short game", faces: "a few minutes" };

export function DeckField() {
  const { choices } = useTabletop();
  const { deck } = choices.value;
  return (
    <Segmented
      label="Ranks"
      hint={`${decks[deck].length} sets: ${lengths[deck]}.`}
      value={deck}
      onChange={(deck) => choices.choose({ deck })}
      options={labelled("all", "even", "odd", "faces")}
    />
  );
}
