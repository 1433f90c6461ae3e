import { Check, ChevronDown } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { classes } from "../../shared/Button";
import { useWords } from "../../shared/words";
import { Answer } from "../board/Speech";
import { Portrait } from "./Portrait";
import type { Solving } from "./solving";
import { holder } from "./spoken";

/** `place` is its number on screen, and `clue` its number in the puzzle. */
function Clue({ solving, place, clue }: { solving: Solving; place: number; clue: number }) {
  const t = useWords();
  const asked = solving.puzzle.clues[clue - 1];
  if (!asked) return null;
  const { seat, question, yes } = asked;
  const [unfolds, { spent, before }] = [solving.unfolds.value, solving.unfolded.value];
  const ticked = unfolds ? spent.includes(clue) : solving.workbook.board.value.ticked.includes(clue);
  const lit = solving.litClues.value.includes(place);
  const isBroken = lit && solving.advice.value?.kind === "broken";
  const isFresh = unfolds && before > 0 && place > before && !ticked;
  return (
    <li class={classes(ticked && "ticked", lit && "lit", isBroken && "broken", isFresh && "fresh")}>
      {unfolds ? (
        <span class="clue-number">
          <span>{place}</span>
        </span>
      ) : (
        <button
          type="button"
          class="clue-number"
          aria-label={t("puzzle.tickOff", { n: place })}
          aria-pressed={ticked}
          onClick={() => solving.tick(clue)}
        >
          <span>{ticked ? <Check size="1em" strokeWidth={3.5} aria-hidden="true" /> : place}</span>
        </button>
      )}
      <button
        type="button"
        class="clue"
        aria-pressed={lit}
        onClick={() => {
          solving.chosen.value = solving.chosen.value === place ? 0 : place;
        }}
      >
        <Portrait seat={seat} />
        <span class="clue-text">
          {t.rich("puzzle.clue", { who: holder(solving.puzzle, seat), question, b: (text) => <b>{text}</b> })}
        </span>
        <Answer yes={yes} />
      </button>
    </li>
  );
}

/** Clues that have no more to say fold away, so that those in use stay on screen with the grid. */
export function Clues({ solving }: { solving: Solving }) {
  const t = useWords();
  const list = useRef<HTMLOListElement>(null);
  const [withSpent, setWithSpent] = useState(false);
  const clues = solving.clues.value;
  useEffect(() => {
    const wanted = [...(list.current?.querySelectorAll(solving.advice.value ? ".lit" : ".fresh") ?? [])];
    for (const clue of wanted.reverse()) clue.scrollIntoView({ block: "nearest" });
  }, [solving.advice.value, clues.length]);

  const isFinished = solving.workbook.result.value !== undefined;
  const spent = !solving.unfolds.value ? [] : isFinished ? clues : solving.unfolded.value.spent;
  const toCome = isFinished ? 0 : solving.puzzle.clues.length - clues.length;
  return (
    <>
      <ol ref={list} class="puzzle-clues" aria-label={t("puzzle.clues")}>
        {clues.map(
          (clue, i) =>
            (withSpent || !spent.includes(clue)) && <Clue key={clue} solving={solving} place={i + 1} clue={clue} />,
        )}
      </ol>
      {(spent.length > 0 || toCome > 0) && (
        <div class="clues-foot note">
          {spent.length > 0 && (
            <button type="button" aria-expanded={withSpent} onClick={() => setWithSpent(!withSpent)}>
              <ChevronDown size={15} aria-hidden="true" /> {t("puzzle.usedUp", { n: spent.length })}
            </button>
          )}
          {toCome > 0 && <span>{spent.length > 0 ? t("puzzle.toCome", { n: toCome }) : t("puzzle.earnNext")}</span>}
        </div>
      )}
    </>
  );
}
