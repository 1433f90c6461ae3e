import { Check } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { classes } from "../../shared/Button";
import { Answer } from "../board/Speech";
import { CardText } from "../CardText";
import type { Solving } from "./solving";

export function Clues({ solving }: { solving: Solving }) {
  const { clues, names } = solving.puzzle;
  const list = useRef<HTMLOListElement>(null);
  const advice = solving.advice.value;
  useEffect(() => {
    const lit = [...(list.current?.querySelectorAll(".lit") ?? [])];
    for (const clue of lit.reverse()) clue.scrollIntoView({ block: "nearest" });
  }, [advice]);

  return (
    <ol ref={list} class="puzzle-clues" aria-label="Clues">
      {clues.map(({ seat, text, cards, yes }, i) => {
        const number = i + 1;
        const ticked = solving.board.value.ticked.includes(number);
        const lit = solving.litClues.value.includes(number);
        return (
          <li
            key={number}
            class={classes(ticked && "ticked", lit && "lit", lit && advice?.kind === "broken" && "broken")}
          >
            <button
              type="button"
              class="clue-number"
              aria-label={`Tick off clue ${number}`}
              aria-pressed={ticked}
              onClick={() => solving.tick(number)}
            >
              <span>{ticked ? <Check size="1em" strokeWidth={3.5} aria-hidden="true" /> : number}</span>
            </button>
            <button
              type="button"
              class="clue"
              aria-pressed={lit}
              onClick={() => {
                solving.chosen.value = solving.chosen.value === number ? 0 : number;
              }}
            >
              <span class="clue-text">
                <b data-colour={seat}>{names[seat - 1]},</b>{" "}
                <CardText text={text.replace(/^./, (first) => first.toLowerCase())} cards={cards} />
              </span>
              <Answer yes={yes} />
            </button>
          </li>
        );
      })}
    </ol>
  );
}
