import { useEffect, useState } from "preact/hooks";
import { Button } from "../../shared/Button";
import { sitePath } from "../../shared/site";
import { causeOf, type Message, useWords } from "../../shared/words";
import { Failure, Waiting } from "../Frame";
import { nextStop } from "../ladder/path";
import { rungs } from "../ladder/rungs";
import { lessonOf } from "../learn/lessons";
import { gamePath } from "../links";
import type { NewRoom } from "../protocol";
import { guestName } from "../protocol";
import { makeFriendsRoom, makeHostedRoom, takeOpenSeat } from "../session/open";
import { type Tabletop, useTabletop } from "../session/tabletop";
import type { Choices } from "../stored/choices";
import { hosted, hostedLogs } from "../stored/hosted";
import { lessonsDone } from "../stored/lessons";
import { tallies } from "../stored/results";

type Order = { order: NewRoom; withFriends?: boolean; rung?: string } | { openTable: "live" | "slow" } | { next: true };

/** The room that ?play, ?rung, ?friends, ?anyone, ?tutorial, ?lesson or ?next asks for. */
export function openingIn(query: URLSearchParams, choices: Choices): Order | undefined {
  const { level, opponents, deck, aids, pace } = choices;
  const name = choices.name.trim() || guestName;
  const rung = rungs.find(({ id }) => id === query.get("rung"));
  if (rung) {
    return {
      rung: rung.id,
      order: { name, bots: rung.bots, settings: { ...rung.settings, pace }, start: true },
    };
  }
  if (query.has("play")) {
    return {
      order: { name, bots: Array(opponents).fill(level), settings: { ranks: deck, aids, pace }, start: true },
    };
  }
  if (query.has("tutorial") || query.has("lesson")) {
    const { id, script, aids } = lessonOf(query.get("lesson") ?? "");
    return { order: { name, script, settings: { aids, pace: "slow" } }, rung: id === "tutorial" ? undefined : id };
  }
  if (query.has("next")) return { next: true };
  if (query.has("friends")) return { withFriends: true, order: { name } };
  const openTable = query.get("anyone");
  if (openTable === "live" || openTable === "slow") return { openTable };
}

async function pathFor(tabletop: Tabletop, wanted: Order): Promise<string> {
  if ("next" in wanted) {
    await tabletop.store.load(tallies, lessonsDone);
    return nextStop(tabletop.store)?.path ?? sitePath("table/?play");
  }
  if ("openTable" in wanted) return takeOpenSeat(tabletop, wanted.openTable === "slow");
  const { order, withFriends, rung } = wanted;
  if (withFriends) return makeFriendsRoom(tabletop, order);
  // The tutorial and each rung are one game at a time, so their links resume it.
  if (order.script || rung) {
    await tabletop.store.load(hosted);
    const begun = hostedLogs(tabletop.store).find(
      ({ summary }) => summary?.turn && (rung ? summary.rung === rung : summary.kind === "tutorial"),
    );
    if (begun) return gamePath(begun.room, begun.fork);
  }
  return makeHostedRoom(tabletop, order, rung);
}

/** Makes a room and goes to it. */
export function Opening(order: Order) {
  const t = useWords();
  const tabletop = useTabletop();
  const [problem, setProblem] = useState<Message>();
  useEffect(() => {
    pathFor(tabletop, order).then(
      (path) => tabletop.goTo(path, "replace"),
      (error) => setProblem(causeOf(error)),
    );
  }, []);
  if (!problem) return <Waiting>{t("room.setting")}</Waiting>;
  return (
    <Failure title={t("start.cannotSet")} reason={t(problem)}>
      <Button onClick={() => location.reload()}>{t("start.tryAgain")}</Button>
    </Failure>
  );
}
