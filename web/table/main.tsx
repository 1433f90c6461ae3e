import { mount } from "../shared/mount";
import "./table.css";
import { Opening, openingIn } from "./home/Opening";
import { Start } from "./home/Start";
import { ReplayPage } from "./replay/ReplayPage";
import { Room } from "./room/Room";
import { Session } from "./room/session";

function page() {
  const query = new URLSearchParams(location.search);
  const room = query.get("room");
  if (room) return <Room session={new Session(room)} />;
  if (query.has("replay")) return <ReplayPage />;
  const opening = openingIn(query);
  return opening ? <Opening request={opening} /> : <Start rules={query.has("rules")} />;
}

mount(page());
// A link that differs only after the # names another seat or another record.
addEventListener("hashchange", () => location.reload());
