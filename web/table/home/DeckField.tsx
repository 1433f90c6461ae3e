import { Segmented } from "../../shared/fields";
import { labelled } from "../lobby/Settings";
import { decks } from "../protocol";
import { useTabletop } from "../session/tabletop";

const lengths = {
  all: "the full game",
  numbers: "2 to 10, a short game",
  even: "two or three turns each",
  odd: "two or three turns each",
  faces: "a few minutes",
};

export function DeckField() {
  const { choices } = useTabletop();
  const { deck } = choices.value;
  return (
    <Segmented
      label="Ranks"
      hint={`${decks[deck].length} sets: ${lengths[deck]}.`}
      value={deck}
      onChange={(deck) => choices.choose({ deck })}
      options={labelled("all", "numbers", "even", "odd", "faces")}
    />
  );
}
