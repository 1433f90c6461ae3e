import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { classes } from "../../shared/Button";
import { landing } from "../../shared/focus";
import { useSize } from "../../shared/size";
import { useWords } from "../../shared/words";
import { Arrow } from "./Arrow";
import { bannerSpan, measure } from "./geometry";
import { Pieces } from "./Pieces";
import { followPointer } from "./pointer";
import type { BoardProps } from "./props";
import { Places, Slots } from "./Slots";

/** Its children are the banner. */
export function Board({ children, ...props }: BoardProps & { children: ComponentChildren }) {
  const t = useWords();
  const board = useRef<HTMLElement>(null);
  const coach = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(board);
  const reserved = useSize(coach).height;
  const { leftHanded } = props;
  const geometry = useMemo(() => measure(width, height, leftHanded, reserved), [width, height, leftHanded, reserved]);
  const measured = { ...props, geometry };
  const latest = useRef(measured);
  latest.current = measured;

  const ready = props.view !== undefined;
  useLayoutEffect(() => {
    if (ready && board.current) return followPointer(board.current, () => latest.current);
  }, [ready]);

  const { tableau, card } = geometry;
  const span = bannerSpan(geometry, props.pointsFromWaste);
  const below = height - tableau.y - tableau.height - reserved;
  useLayoutEffect(() => {
    const edge = innerHeight - (board.current?.getBoundingClientRect().bottom ?? 0);
    document.documentElement.style.setProperty("--toast-place", `auto 0.75rem ${edge + below + reserved + 4}px`);
  }, [below, reserved]);

  return (
    <main
      ref={board}
      class="board"
      aria-label={t("solBoard.board")}
      {...landing}
      aria-busy={!ready}
      style={{ "--card-width": `${card.width}px`, "--slowness": props.stage.paced(1) }}
    >
      {width > 0 && (
        <>
          <Places {...measured} />
          <Pieces {...measured} />
          <Slots {...measured} />
          <Arrow {...measured} />
        </>
      )}
      <div
        ref={coach}
        class={classes("coach-place", span !== tableau && "narrow")}
        style={{ left: `${span.x}px`, width: `${span.width}px`, bottom: `${below}px` }}
      >
        {children}
      </div>
    </main>
  );
}
