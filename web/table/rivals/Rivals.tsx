import "./rivals.css";
import { Check, Medal } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { classes } from "../../shared/Button";
import { allOf, player, useWords } from "../../shared/words";
import { Face } from "../board/Face";
import { rivals } from "../protocol";
import { useTabletop } from "../session/tabletop";
import { ownGames } from "../stored/results";
import { firstWins } from "./wins";

function useFirstWins(): Map<string, number> {
  const { store } = useTabletop();
  const [wins, setWins] = useState(new Map<string, number>());
  useEffect(() => void ownGames(store).then(firstWins).then(setWins), [store]);
  return wins;
}

/** The others sit only at tables of more than four. */
const regulars = 3;

/** Every level's rivals, with a mark on those that the player has beaten. */
export function Rivals() {
  const t = useWords();
  const wins = useFirstWins();
  return (
    <>
      <h3>{t("rivals.title")}</h3>
      <p class="note">{t("rivals.intro")}</p>
      <dl class="rivals">
        {Object.entries(rivals).map(([level, names]) => (
          <div key={level}>
            <dt>{t("rivals.level", { level })}</dt>
            {names.map(
              (name, i) =>
                (i < regulars || wins.has(name)) && (
                  <dd key={name} class={classes(wins.has(name) && "beaten")}>
                    <Face seat={(i % 7) + 2} name={name} level={level} />
                    {name}
                    {wins.has(name) && <Check size={16} strokeWidth={3.5} role="img" aria-label={t("rivals.beaten")} />}
                  </dd>
                ),
            )}
          </div>
        ))}
      </dl>
    </>
  );
}

/** Marks the game that ended at some time, if it was a first win against anyone. */
export function FirstWin({ ended }: { ended: number }) {
  const t = useWords();
  const beaten = [...useFirstWins()].flatMap(([name, when]) => (when === ended ? [name] : []));
  if (!beaten.length) return null;
  return (
    <p class="first-win">
      <Medal size={20} aria-hidden="true" /> {t("rivals.firstWin", { rivals: allOf(beaten.map(player)) })}
    </p>
  );
}
