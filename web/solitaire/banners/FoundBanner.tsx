import { Search } from "lucide-preact";
import { allOf, cardName, eachOf, msg, useWords } from "../../shared/words";
import { whereabouts } from "../board/find";
import { slotName } from "../board/words";
import { useSolitaire } from "../play/solitaire";
import { Banner } from "./Banner";

export function FoundBanner({ card }: { card: string }) {
  const t = useWords();
  const { session, sought } = useSolitaire();
  const { piles, wasteDepths, home, stock } = whereabouts(session.current.view, card);
  const places = eachOf([
    piles.length > 0 && msg("solBoard.foundInPiles", { count: piles.length }),
    ...wasteDepths.map((depth) => msg("solBoard.foundInWaste", { depth })),
    home > 0 && msg("solBoard.foundHome", { count: home }),
    msg("solBoard.foundInStock", { count: stock }),
  ]);
  return (
    <Banner
      icon={Search}
      title={t("solBoard.foundTitle", { card: cardName(card) })}
      text={t("solBoard.found", { places })}
      spoken={piles.length > 0 ? t("solBoard.foundLook", { slots: allOf([...new Set(piles)].map(slotName)) }) : ""}
      onClose={() => {
        sought.value = undefined;
      }}
    />
  );
}
