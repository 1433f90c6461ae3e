import { Play, Trash2, Undo2 } from "lucide-preact";
import { classes } from "../../shared/Button";
import { CostlyButton } from "../../shared/guard";
import { duration } from "../../shared/time";
import { type Message, msg, useWords } from "../../shared/words";
import { allCards, type GameName } from "../engine/types";
import { dealLabel } from "../game/games";
import { useSolitaire } from "../play/solitaire";
import { dealKey } from "../stored/deals";
import { isSameLine, type Save, unfinishedGames } from "../stored/saves";

function progress({ home, elapsed, givenUp = false }: Save): Message {
  if (home === allCards) return msg("solMenu.bySolver");
  return msg("solMenu.progress", { home, all: allCards, time: duration(elapsed), givenUp });
}

/** Unfinished games. A discarded one keeps its row, and can be brought back, until the dialog closes. */
export function Shelf({ game }: { game: GameName }) {
  const t = useWords();
  const { session, dealer, leaveFor } = useSolitaire();
  const open = session.current.save;
  const others = unfinishedGames(session.store).filter((save) => save.game === game && !isSameLine(save, open));
  if (others.length === 0) return null;
  return (
    <section class="field">
      <h3 class="eyebrow">{t("solMenu.toResume")}</h3>
      <ul class="shelf">
        {others.map((save) => {
          const gone = dealer.bin.has(save);
          const deal = dealLabel(t, save);
          const toggle = t(gone ? "solMenu.undoDiscard" : "solMenu.discard", { deal });
          return (
            <li key={dealKey(save) + save.write} class={classes(gone && "discarded")}>
              <p>
                {deal}
                <span class="note">{gone ? t("solMenu.discarded") : t(progress(save))}</span>
              </p>
              {!gone && (
                <CostlyButton
                  size="small"
                  icon={Play}
                  aria-label={t("solMenu.resumeDeal", { deal })}
                  onClick={() => leaveFor(() => dealer.resume(save))}
                >
                  {t("solMenu.resume")}
                </CostlyButton>
              )}
              <CostlyButton
                size="small"
                variant={gone ? undefined : "ghost"}
                class={gone ? undefined : "icon-only"}
                icon={gone ? Undo2 : Trash2}
                aria-label={toggle}
                title={toggle}
                onClick={() => dealer.bin.toggle(save)}
              >
                {gone && t("solBoard.undo")}
              </CostlyButton>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
