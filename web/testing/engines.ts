// The real engines, as they are built into web/dist.
import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { runEngine } from "../shared/wasm/run";
import { startEngine } from "../solitaire/engine/engine";
import { Engine } from "../table/engine/engine";
import { Browser } from "../table/net/browser";

function compile(game) {
  const assets = new URL("../dist/assets/", import.meta.url);
  const file = readdirSync(assets).find((name) => name.startsWith(`${game}-engine`));
  return WebAssembly.compile(gunzipSync(readFileSync(new URL(file, assets))));
}

const once = (make) => {
  let made: unknown;
  return () => {
    made ??= make();
    return made;
  };
};

const solitaireModule = once(() => compile("solitaire"));
const idle = [];

/** An engine holds one open game, so each tab borrows its own. */
export async function borrowSolitaireEngine() {
  if (idle.length > 0) return idle.pop();
  const { engine, started } = startEngine(solitaireModule());
  await started;
  return engine;
}

export const returnSolitaireEngine = (engine) => idle.push(engine);

const searchEngine = once(borrowSolitaireEngine);
const answers = new Map();

/** Searches repeat, so each is made once. */
export const searcher = {
  async ask(...call) {
    const engine = await searchEngine();
    if (!answers.has(`${call}`)) answers.set(`${call}`, engine(...call));
    return answers.get(`${call}`);
  },
  cancel() {},
};

export const tableBrowser = once(() => {
  const engine = new Engine(compile("table").then(runEngine));
  return new Browser((call) => call(engine));
});

/** Stands in for a server's sockets, with the same Go behind them. */
export function friendsServer() {
  const browser = tableBrowser();
  const [games, sockets] = [new Map(), []];
  return {
    local: false,
    async call(_rooms, order) {
      const { events, ...ticket } = await browser.makeRoom(order);
      const game = browser.nextGame();
      games.set(ticket.room, game);
      const listener = (kind, body, socket) => kind === "frame" && sockets[socket]?.heard(body);
      await browser.engine((engine) => engine.open(game, ticket.room, events, listener));
      return ticket;
    },
    open(room, listener) {
      const [game, socket] = [games.get(room), sockets.push(listener) - 1];
      queueMicrotask(() => sockets[socket]?.opened());
      return {
        send: (frame) => browser.engine((engine) => engine.send(game, socket, frame)),
        close() {
          sockets[socket] = undefined;
          browser.engine((engine) => engine.hangUp(game, socket));
        },
      };
    },
    stop: () => Promise.all([...games.values()].map((game) => browser.engine((engine) => engine.close(game)))),
  };
}
