import { mount } from "../../shared/page/mount";
import "../table.css";
import { effect, type Signal, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { openSite } from "../../app/site";
import { linkParameters } from "../../shared/links";
import { keepForOffline } from "../../shared/offline";
import { hostSetting } from "../../shared/site";
import { Settings } from "../../shared/store/settings";
import { useWords } from "../../shared/words";
import { Failure } from "../Frame";
import { Opening, openingIn } from "../home/Opening";
import { Start } from "../home/Start";
import { server } from "../net/server";
import { PuzzlePage } from "../puzzle/PuzzlePage";
import { ReplayPage } from "../replay/ReplayPage";
import { RoomPage } from "../room/RoomPage";
import { type Tabletop, TabletopContext, useTabletop } from "../session/tabletop";
import { choicesGroup } from "../stored/choices";
import { workerBrowser } from "./engine";
import { followKeyboard } from "./viewport";

function NoRooms() {
  const t = useWords();
  return <Failure title={t("start.noRooms")} reason={t("start.noServer")} />;
}

function pageFor(tabletop: Tabletop, query: URLSearchParams) {
  const [room, game] = [query.get("room")?.toLowerCase(), query.get("game")?.toLowerCase()];
  if ((room || query.has("friends") || query.has("anyone")) && hostSetting("serverless")) {
    return <NoRooms />;
  }
  if (room) return <RoomPage key={room} room={room} query={query} />;
  if (game) return <RoomPage key={game} room={game} query={query} local />;
  if (query.has("puzzle")) return <PuzzlePage query={query} />;
  if (query.has("replay")) return <ReplayPage />;
  const opening = openingIn(query, tabletop.choices.value);
  return opening ? <Opening key={query} {...opening} /> : <Start query={query} />;
}

/** `route` is what the address asked for when the page was opened, or last went somewhere. */
function App({ route }: { route: Signal<URLSearchParams> }) {
  const [tabletop, query] = [useTabletop(), route.value];
  return useMemo(() => pageFor(tabletop, query), [query]);
}

async function start(): Promise<void> {
  const page = await openSite();
  const route = signal(linkParameters());
  function goTo(path: string, how: "push" | "replace"): void {
    if (how === "push") {
      history.pushState(null, "", path);
      addEventListener("popstate", () => location.reload());
    } else {
      history.replaceState(null, "", path);
    }
    route.value = linkParameters();
  }
  // A room puts its own title over this one.
  effect(() => {
    document.title = page.words("guides.table");
  });
  const choices = new Settings(choicesGroup, page.store, page.clock);
  mount(
    page,
    <TabletopContext.Provider value={{ ...page, choices, browser: workerBrowser(), server, goTo }}>
      <App route={route} />
    </TabletopContext.Provider>,
  );
  followKeyboard();
  // The table game is kept once its engine has been fetched, which a friend's room never asks for.
  keepForOffline();
  // A link that differs only after the # names another seat or another record.
  addEventListener("hashchange", () => location.reload());
}

void start();
