import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A relay to a local port that notes what a browser asks for and is sent, and can cut its connections. */
export async function relay(port) {
  const sockets = new Set();
  const traffic = { paths: [], bytes: 0, lastAt: 0 };
  const listener = createServer((browser) => {
    const server = connect(port, "127.0.0.1");
    for (const socket of [browser, server]) sockets.add(socket.on("error", () => {}));
    browser.on("data", (data) => traffic.paths.push(...(/^GET (\S+)/.exec(data.toString())?.slice(1) ?? [])));
    server.on("data", (data) => Object.assign(traffic, { bytes: traffic.bytes + data.length, lastAt: Date.now() }));
    browser.pipe(server).pipe(browser);
  }).listen(0, "127.0.0.1");
  await once(listener, "listening");
  function cut() {
    for (const socket of sockets) socket.destroy();
  }
  return { url: `http://127.0.0.1:${listener.address().port}`, traffic, cut, close: () => [listener.close(), cut()] };
}
