import { mount } from "../shared/mount";
import "./table.css";
import { useMemo } from "preact/hooks";
import { keepForOffline } from "../shared/offline";
import { keepSoundReady } from "../shared/sound";
import { Opening, openingIn } from "./home/Opening";
import { Start } from "./home/Start";
import { browser } from "./net/browser";
import { server } from "./net/server";
import { ReplayPage } from "./replay/ReplayPage";
import { Room } from "./room/Room";
import { Session } from "./room/session";
import { route } from "./route";

function pageFor(query: URLSearchParams) {
  const [room, game] = [query.get("room"), query.get("game")];
  if (room) return <Room key={room} session={new Session(server, room)} />;
  if (game) return <Room key={game} session={new Session(browser, game)} />;
  if (query.has("replay")) return <ReplayPage />;
  const opening = openingIn(query);
  return opening ? <Opening {...opening} /> : <Start rules={query.has("rules")} />;
}

function App() {
  const query = route.value;
  return useMemo(() => pageFor(query), [query]);
}

mount(<App />);
keepSoundReady();
// The table game is kept once its engine has been fetched, which a friend's room never asks for.
keepForOffline();

// A link that differs only after the # names another seat or another record.
addEventListener("hashchange", () => location.reload());
