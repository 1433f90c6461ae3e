import { mount } from "../shared/mount";
import "./table.css";
import { useMemo } from "preact/hooks";
import { keepForOffline } from "../shared/offline";
import { hostSetting } from "../shared/site";
import { keepSoundReady } from "../shared/sound";
import { Failure } from "./Frame";
import { Opening, openingIn } from "./home/Opening";
import { Start } from "./home/Start";
import { browser } from "./net/browser";
import { server } from "./net/server";
import { PuzzlePage } from "./puzzle/PuzzlePage";
import { ReplayPage } from "./replay/ReplayPage";
import { Room } from "./room/Room";
import { Session } from "./room/session";
import { route } from "./route";
import { visitTo } from "./stored";
import { followKeyboard } from "./viewport";

function pageFor(query: URLSearchParams) {
  const [room, game] = [query.get("room"), query.get("game")];
  if ((room || query.has("friends")) && hostSetting("serverless")) {
    return (
      <Failure
        title="There are no rooms here"
        reason="This site has no server, so it offers games against bots and round one phone."
      />
    );
  }
  if (room) return <Room key={room} session={new Session(server, room)} />;
  if (game) return <Room key={game} session={new Session(browser, game, visitTo(game)?.tokens && "")} />;
  if (query.has("puzzle")) return <PuzzlePage query={query} />;
  if (query.has("replay")) return <ReplayPage />;
  const opening = openingIn(query);
  return opening ? <Opening {...opening} /> : <Start query={query} />;
}

function App() {
  const query = route.value;
  return useMemo(() => pageFor(query), [query]);
}

mount(<App />);
keepSoundReady();
followKeyboard();
// The table game is kept once its engine has been fetched, which a friend's room never asks for.
keepForOffline();

// A link that differs only after the # names another seat or another record.
addEventListener("hashchange", () => location.reload());
