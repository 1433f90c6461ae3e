import { Segmented } from "../../shared/fields";
import { useWords } from "../../shared/words";
import { deckNames, labelled } from "../lobby/Settings";
import { decks } from "../protocol";
import { useTabletop } from "../session/tabletop";

const lengths = {
  all: "house.allLength",
  numbers: "house.numbersLength",
  even: "house.halfLength",
  odd: "house.halfLength",
  faces: "house.facesLength",
} as const;

export function DeckField() {
  const t = useWords();
  const { choices } = useTabletop();
  const { deck } = choices.value;
  return (
    <Segmented
      label={t("house.ranks")}
      hint={t(lengths[deck], { n: decks[deck].length })}
      value={deck}
      onChange={(deck) => choices.choose({ deck })}
      options={labelled(t, deckNames)}
    />
  );
}
