import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { classes } from "../../shared/Button";
import { useSize } from "../../shared/size";
import { pointsFromWaste } from "../coach/advice";
import { Coach } from "../coach/Coach";
import { session } from "../game/session";
import { settings } from "../game/settings";
import { Arrow } from "./Arrow";
import { bannerSpan, measure } from "./geometry";
import { Pieces } from "./Pieces";
import { followPointer } from "./pointer";
import { Places, Slots } from "./Slots";
import { paced } from "./stage";

export function Board() {
  const board = useRef<HTMLElement>(null);
  const coach = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(board);
  const reserved = useSize(coach).height;
  const { leftHanded } = settings.value;
  const geometry = useMemo(() => measure(width, height, leftHanded, reserved), [width, height, leftHanded, reserved]);
  const latest = useRef(geometry);
  latest.current = geometry;

  const ready = session.value !== null;
  useLayoutEffect(() => {
    if (ready && board.current) return followPointer(board.current, () => latest.current);
  }, [ready]);

  const { tableau, card } = geometry;
  const span = bannerSpan(geometry, pointsFromWaste.value);
  const below = height - tableau.y - tableau.height - reserved;
  useLayoutEffect(() => {
    const edge = innerHeight - (board.current?.getBoundingClientRect().bottom ?? 0);
    document.documentElement.style.setProperty("--toast-place", `auto 0.75rem ${edge + below + reserved + 4}px`);
  }, [below, reserved]);

  return (
    <main
      ref={board}
      class="board"
      aria-label="Board"
      aria-busy={!ready}
      style={{ "--card-width": `${card.width}px`, "--slowness": paced(1) }}
    >
      {width > 0 && (
        <>
          <Places geometry={geometry} />
          <Pieces geometry={geometry} />
          <Slots geometry={geometry} />
          <Arrow geometry={geometry} />
        </>
      )}
      <div
        ref={coach}
        class={classes("coach-place", span !== tableau && "narrow")}
        style={{ left: `${span.x}px`, width: `${span.width}px`, bottom: `${below}px` }}
      >
        <Coach />
      </div>
    </main>
  );
}
