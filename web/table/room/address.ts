import { effect } from "@preact/signals";
import type { Store } from "../../shared/store/store";
import { gamePath, roomPath } from "../links";
import type { Visit } from "../session/visit";
import { hosted } from "../stored/hosted";
import { seatTokens } from "../stored/seats";

const rewrite = (path: string) => history.replaceState(history.state, "", path);

/** Keeps the address bar right for a reload, and safe to share. It returns a function that stops. */
export function keepAddress(store: Store, { session, game }: Visit): () => void {
  const { room } = session;
  let named: string | undefined;
  return effect(() => {
    if (game) {
      const { moves } = game.log.value;
      const others = store.get(hosted, room)?.logs.filter((log) => log.moves.at(-1) !== moves.at(-1)) ?? [];
      const fork =
        others.length > 0 ? moves.find((move) => others.every((log) => !log.moves.includes(move))) : undefined;
      if (fork !== named) rewrite(gamePath(room, fork));
      named = fork;
    } else if (session.state.value && location.hash) {
      // The token stays only while the address is the one way back to this seat.
      void store.refresh().then(() => {
        const own = seatTokens(store, room);
        if (!store.failing.peek() && (own.length === 0 || own[0] === session.token)) rewrite(roomPath(room));
      });
    }
  });
}
