import { Play, Trash2, Undo2 } from "lucide-preact";
import { classes } from "../../shared/Button";
import { CostlyButton } from "../../shared/guard";
import { duration } from "../../shared/time";
import { allCards, type GameName } from "../engine/types";
import { useSolitaire } from "../play/solitaire";
import { dealKey } from "../stored/deals";
import { isSameLine, type Save, unfinishedGames } from "../stored/saves";
import { dealLabel } from "../words";

function progress({ home, elapsed, givenUp }: Save): string {
  if (home === allCards) return "Finished by the solver";
  return `${home} of ${allCards} home, ${duration(elapsed)}${givenUp ? ", given up" : ""}`;
}

/** Unfinished games. A discarded one keeps its row, and can be brought back, until the dialog closes. */
export function Shelf({ game }: { game: GameName }) {
  const { session, dealer, leaveFor } = useSolitaire();
  const open = session.current.save;
  const others = unfinishedGames(session.store).filter((save) => save.game === game && !isSameLine(save, open));
  if (others.length === 0) return null;
  return (
    <section class="field">
      <h3 class="eyebrow">Games to resume</h3>
      <ul class="shelf">
        {others.map((save) => {
          const gone = dealer.bin.has(save);
          const toggle = `${gone ? "Undo discarding" : "Discard"} ${dealLabel(save)}`;
          return (
            <li key={dealKey(save) + save.write} class={classes(gone && "discarded")}>
              <p>
                {dealLabel(save)}
                <span class="note">{gone ? "Discarded" : progress(save)}</span>
              </p>
              {!gone && (
                <CostlyButton
                  size="small"
                  icon={Play}
                  aria-label={`Resume ${dealLabel(save)}`}
                  onClick={() => leaveFor(() => dealer.resume(save))}
                >
                  Resume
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
                {gone && "Undo"}
              </CostlyButton>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
