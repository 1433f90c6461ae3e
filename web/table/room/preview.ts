import { replacing } from "../../shared/store/merges";
import type { Tabletop } from "../session/tabletop";
import type { Visit } from "../session/visit";
import { positions } from "../stored/positions";

/** Bots that play at once would otherwise have every step written. */
const restMs = 250;

/** Shows a hosted game as it was left while the engine starts, and keeps each position for the next return. */
export function previewPosition({ store, clock }: Tabletop, { session, game }: Visit): void {
  if (!game) return;
  const lastMove = () => game.log.peek().moves.at(-1) ?? "";
  const kept = store.get(positions, session.room)?.value;
  if (kept?.engine === TABLE_ENGINE && kept.move === lastMove()) session.preview(kept.state, kept.events);

  let timer = 0;
  session.listeners.on("news", ({ state }) => {
    const position = { engine: TABLE_ENGINE, move: lastMove(), state, events: session.events.peek() };
    const keep = () => {
      const old = store.get(positions, session.room);
      store.put(positions, session.room, replacing(old, state.phase === "playing" ? position : null, clock.now()));
    };
    clearTimeout(timer);
    timer = setTimeout(keep, restMs);
  });
}
