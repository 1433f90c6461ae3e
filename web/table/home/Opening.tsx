import { useEffect, useState } from "preact/hooks";
import { Button } from "../../shared/Button";
import { Failure, Waiting } from "../Frame";
import { rungs } from "../ladder/rungs";
import { script } from "../learn/lesson";
import { gamePath } from "../links";
import { browser } from "../net/browser";
import type { Host } from "../net/host";
import { server } from "../net/server";
import type { NewRoom } from "../protocol";
import { goTo } from "../route";
import { choices, visits } from "../stored";
import { errorText } from "../words";
import { openRoom } from "./open";

interface Order {
  host: Host;
  order: NewRoom;
  rung?: string;
}

/** The room that ?play, ?rung, ?friends or ?tutorial asks for. */
export function openingIn(query: URLSearchParams): Order | undefined {
  const { level, opponents, deck, aids, pace } = choices.peek();
  const name = choices.peek().name.trim() || "Guest";
  const rung = rungs.find(({ id }) => id === query.get("rung"));
  if (rung) {
    return {
      host: browser,
      rung: rung.id,
      order: { name, bots: rung.bots, settings: { ...rung.settings, pace }, start: true },
    };
  }
  if (query.has("play")) {
    return {
      host: browser,
      order: { name, bots: Array(opponents).fill(level), settings: { ranks: deck, aids, pace }, start: true },
    };
  }
  if (query.has("tutorial"))
    return { host: browser, order: { name, script, settings: { aids: "notebook", pace: "slow" } } };
  if (query.has("friends")) return { host: server, order: { name } };
}

/** The tutorial and each rung are one game at a time, so their links resume it. */
function unfinished(order: NewRoom, rung?: string): string | undefined {
  return visits().find(
    (visit) => visit.summary?.turn && (order.script ? visit.summary.kind === "tutorial" : rung && visit.rung === rung),
  )?.id;
}

/** Makes a room and goes to it. */
export function Opening({ host, order, rung }: Order) {
  const [problem, setProblem] = useState("");
  useEffect(() => {
    const begun = unfinished(order, rung);
    if (begun) goTo(gamePath(begun), "replace");
    else openRoom(host, order, "replace", { rung }).catch((error) => setProblem(errorText(error)));
  }, []);
  if (!problem) return <Waiting>Setting the table…</Waiting>;
  return (
    <Failure title="The table could not be set" reason={problem}>
      <Button onClick={() => location.reload()}>Try again</Button>
    </Failure>
  );
}
