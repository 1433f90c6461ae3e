import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const packet = 16_384;

/**
 * A relay to a local port that notes what a browser asks for and is sent. It can share a limited rate among all its
 * connections, and cut them. Unlike the browser's own throttle, it also covers workers and the service worker.
 */
export async function meteredLink(port, { bitsPerSecond = Infinity, roundTrip = 0 } = {}) {
  const sockets = new Set();
  const traffic = { paths: [], bytes: 0, lastAt: 0 };
  let busyUntil = 0;

  async function relay(from, to) {
    for await (const data of from) {
      for (let at = 0; at < data.length; at += packet) {
        const part = data.subarray(at, at + packet);
        // Timers fire late, so a link that has only just gone idle keeps its schedule.
        busyUntil = Math.max(busyUntil, performance.now() - 5) + (8000 * part.length) / bitsPerSecond;
        if (busyUntil > performance.now()) await sleep(busyUntil - performance.now());
        Object.assign(traffic, { bytes: traffic.bytes + part.length, lastAt: Date.now() });
        to.write(part);
      }
    }
  }

  const listener = createServer({ noDelay: true }, (browser) => {
    const server = connect({ port, host: "127.0.0.1", noDelay: true });
    for (const socket of [browser, server]) sockets.add(socket.on("error", () => {}));
    browser.on("data", (data) => {
      traffic.paths.push(...(/^GET (\S+)/.exec(data.toString())?.slice(1) ?? []));
      setTimeout(() => server.write(data), roundTrip);
    });
    relay(server, browser)
      .catch(() => {})
      .finally(() => browser.end());
  }).listen(0, "127.0.0.1");
  await once(listener, "listening");

  function cut() {
    for (const socket of sockets) socket.destroy();
  }

  return {
    url: `http://127.0.0.1:${listener.address().port}`,
    traffic,
    cut,
    close() {
      listener.close();
      cut();
    },
  };
}
