import { Play, Trash2, Undo2 } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "../../shared/Button";
import { CostlyButton } from "../../shared/guard";
import { duration } from "../../shared/time";
import { allCards, type GameName } from "../engine/types";
import { dealLabel } from "../game/format";
import { discard, resume } from "../game/open";
import { current } from "../game/session";
import { allSaves, inProgress, type Save } from "../storage/saves";
import { leaveFor } from "./route";

const progress = (save: Save) =>
  `${save.home} of ${allCards} home, ${duration(save.elapsed)}${save.givenUp ? ", given up" : ""}`;

/** Unfinished games. A discarded one keeps its row, and can be brought back, until the dialog closes. */
export function Shelf({ game }: { game: GameName }) {
  const [saves] = useState(allSaves);
  const [discarded, setDiscarded] = useState<Save[]>([]);
  const leaving = useRef(discarded);
  leaving.current = discarded;
  useLayoutEffect(() => {
    const settle = () => leaving.current.splice(0).forEach(discard);
    addEventListener("pagehide", settle);
    return () => {
      removeEventListener("pagehide", settle);
      settle();
    };
  }, []);

  const others = saves.filter((save) => save.game === game && inProgress(save) && save.id !== current().save.id);
  if (others.length === 0) return null;
  return (
    <section class="field">
      <h3 class="eyebrow">Games to resume</h3>
      <ul class="shelf">
        {others.map((save) => {
          const gone = discarded.includes(save);
          const toggle = `${gone ? "Undo discarding" : "Discard"} ${dealLabel(save)}`;
          return (
            <li key={save.id} class={classes(gone && "discarded")}>
              <p>
                {dealLabel(save)}
                <span class="note">{gone ? "Discarded" : progress(save)}</span>
              </p>
              {!gone && (
                <CostlyButton
                  size="small"
                  icon={Play}
                  aria-label={`Resume ${dealLabel(save)}`}
                  onClick={() => leaveFor(() => resume(save))}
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
                onClick={() => setDiscarded(gone ? discarded.filter((other) => other !== save) : [...discarded, save])}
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
