import { LoaderCircle } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Button, classes } from "../../shared/Button";
import { Chances } from "../../shared/charts/Chances";
import { Dialog } from "../../shared/Dialog";
import { reasonOf } from "../engine/searcher";
import type { ChartPoint } from "../engine/types";
import { useSolitaire } from "../play/solitaire";
import { Position } from "./Position";

/** The scale starts at the first of these that the whole game stays above. */
const floors = [0.75, 0.5];

/** An estimate is never shown as certain. */
function percent(chance: number): string {
  if (chance === 1) return "100%";
  return chance > 0.99 ? "over 99%" : chance < 0.01 ? "under 1%" : `${Math.round(100 * chance)}%`;
}

const indexOfLeast = (values: number[]) => values.indexOf(Math.min(...values));

interface Props {
  moments: ChartPoint[];
  chosen: number;
  choose: (index: number) => void;
}

function Told({ moments, chosen, choose }: Props) {
  const { engine } = useSolitaire().session;
  const closest = indexOfLeast(moments.map(({ chance }) => chance));
  const best = indexOfLeast(moments.map(({ saved }) => -saved));
  const [low, top, now] = [closest, best, chosen].map((i) => moments[i]);
  if (!low || !top || !now) return null;
  const [kept, drawing] = [percent(top.chance), percent(top.chance - top.saved)];
  const highlights = [
    {
      index: closest,
      name: "Closest call",
      says: `Before move ${low.moves + 1}: ${low.chance >= 0.95 ? "still " : ""}${percent(low.chance)} to win`,
    },
    ...(kept !== drawing
      ? [
          {
            index: best,
            name: "Best move",
            says: `Move ${top.moves + 1}, at ${kept}. A draw in its place would have left ${drawing} at best`,
          },
        ]
      : []),
  ];
  return (
    <>
      <Chances
        points={moments.map(({ chance }, step) => ({ step, chance }))}
        chosen={chosen}
        choose={choose}
        marked={highlights.map(({ index }) => index)}
        floor={floors.find((floor) => low.chance >= floor)}
        end={`${moments.at(-1)?.moves} moves`}
        words={`After ${now.moves} moves, ${percent(now.chance)}`}
      />
      <div class="highlights">
        {highlights.map(({ index, name, says }) => (
          <button
            key={name}
            type="button"
            class={classes("tile", index === chosen && "chosen")}
            aria-pressed={index === chosen}
            onClick={() => choose(index)}
          >
            <strong>{name}</strong>
            <span class="note">{says}</span>
          </button>
        ))}
      </div>
      <p class="moment">
        <strong>{now.next ? `Move ${now.moves + 1}, at ${percent(now.chance)}.` : "The game is won."}</strong>{" "}
        {now.next && `${now.next.words}.`}
      </p>
      <Position frame={engine("frameAfter", now.moves)} lit={now.next} label={`The board after ${now.moves} moves`} />
    </>
  );
}

/** The review of a game that was won. */
export function Story() {
  const { session, help, searchers, closeDialog, leaveFor } = useSolitaire();
  const [moments, setMoments] = useState<ChartPoint[] | string>("");
  const [chosen, choose] = useState(0);
  useEffect(() => {
    searchers.solver.ask("story", session.current.view.record).then(
      (told) => {
        choose(indexOfLeast(told.map(({ chance }) => chance)));
        setMoments(told);
      },
      (error) => setMoments(reasonOf(error)),
    );
    return () => searchers.solver.cancel();
  }, []);

  const now = typeof moments === "string" ? undefined : moments[chosen];
  const actions = now && (
    <Button variant="primary" disabled={!now.next} onClick={() => leaveFor(() => help.playOnFrom(now.moves))}>
      Play on from here
    </Button>
  );
  return (
    <Dialog title="Review" class="story" onClose={closeDialog} actions={actions}>
      <p class="note">The coach’s chance of winning, as it estimates without seeing the stock.</p>
      {typeof moments !== "string" && <Told moments={moments} chosen={chosen} choose={choose} />}
      {moments === "" && (
        <p class="working">
          <LoaderCircle size={18} aria-hidden="true" /> Going back through your game…
        </p>
      )}
      {typeof moments === "string" && moments && <p role="alert">{moments}</p>}
    </Dialog>
  );
}
