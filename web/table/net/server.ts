import { siteLink } from "../../shared/site";
import { msg, Refusal } from "../../shared/words";
import type { Server } from "./host";
import { reasonFor } from "./refusal";

/** The server that this page came from. */
export const server: Server = {
  local: false,

  async call(name, query) {
    const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(query) };
    const response = await fetch(siteLink(`api/${name}`), request).catch(() => null);
    const answer = await response?.json().catch(() => null);
    if (!response || !answer) throw new Refusal(msg("net.unreachable"));
    if (!response.ok) throw new Refusal(reasonFor(answer));
    return answer;
  },

  open(room, { opened, heard, lost }) {
    const socket = new WebSocket(siteLink(`api/rooms/${encodeURIComponent(room)}/socket`).replace(/^http/, "ws"));
    socket.onopen = opened;
    socket.onmessage = ({ data }) => heard(data);
    socket.onclose = lost;
    return {
      send: (frame) => socket.send(frame),
      close() {
        socket.onopen = socket.onmessage = socket.onclose = null;
        socket.close();
      },
    };
  },
};
