import { useLayoutEffect, useState } from "preact/hooks";
import { useWords } from "../../shared/words";
import { Failure, Waiting } from "../Frame";
import { replayPath } from "../links";
import { type Tabletop, useTabletop } from "../session/tabletop";
import { type Visit, visitFriends, visitHosted } from "../session/visit";
import { positions } from "../stored/positions";
import { finishedGames, records } from "../stored/results";
import { keepAddress } from "./address";
import { alertOf } from "./alerts";
import { dismissCalls } from "./notify";
import { previewPosition } from "./preview";
import { keepSubscribed, leaveWhileHidden } from "./push";
import { Room } from "./Room";
import { stayAwake } from "./wake";

interface Props {
  room: string;
  /** This browser hosts it. */
  local?: boolean;
  query: URLSearchParams;
}

async function open(tabletop: Tabletop, { room, local, query }: Props): Promise<Visit | undefined> {
  const { store } = tabletop;
  if (!local) return visitFriends(tabletop, room, query.get("seat")?.toUpperCase() || undefined);
  const [visit] = await Promise.all([
    visitHosted(tabletop, room, query.get("fork") ?? undefined),
    store.fetch(positions, room),
  ]);
  if (visit) return visit;
  await store.load(records);
  const finished = finishedGames(store).find((game) => game.room === room);
  if (finished) tabletop.goTo(replayPath(finished.packed, finished.you), "replace");
}

/** Joins a visit to the page: its address, its alerts and its waking. It returns a function that ends the visit. */
function attach(tabletop: Tabletop, visit: Visit): () => void {
  const { connection } = visit.session;
  const left = new AbortController();
  const { room } = visit.session;
  const wake = () => document.hidden || connection.wake();
  if (!visit.game) {
    void dismissCalls(room);
    addEventListener("focus", () => dismissCalls(room), left);
    document.addEventListener("visibilitychange", wake, left);
    addEventListener("online", wake, left);
    addEventListener("pageshow", (event) => event.persisted && connection.connect(), left);
    addEventListener("pagehide", () => connection.hangUp(), left);
  }
  previewPosition(tabletop, visit);
  const stops = [
    alertOf(tabletop, visit),
    keepAddress(tabletop.store, visit),
    keepSubscribed(tabletop, visit.session),
    leaveWhileHidden(tabletop, visit.session),
    stayAwake(visit.session),
  ];
  return () => {
    left.abort();
    for (const stop of stops) stop();
    visit.close();
  };
}

export function RoomPage(props: Props) {
  const t = useWords();
  const tabletop = useTabletop();
  const [visit, setVisit] = useState<Visit | "missing">();
  useLayoutEffect(() => {
    const attached = open(tabletop, props).then((opened) => {
      setVisit(opened ?? "missing");
      return opened && attach(tabletop, opened);
    });
    return () => void attached.then((end) => end?.());
  }, []);
  if (!visit) return <Waiting>{props.local ? t("room.setting") : t("room.connecting")}</Waiting>;
  if (visit !== "missing") return <Room visit={visit} />;
  return <Failure title={t("room.noSuchGame")} reason={t("room.ownDevices")} />;
}
