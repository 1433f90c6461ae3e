import { signal } from "@preact/signals";
import { keepForOffline } from "../../shared/offline";
import { spawnWorker } from "../engine/spawn";
import type { News } from "../engine/worker";
import type { Envelope, Refusal } from "../protocol";
import type { Host } from "./host";

const failure: Refusal = { code: "damaged", message: "The game could not start. Check your connection, and reload." };

/** The browser would not store a game, so it lasts only as long as this page. */
export const gameUnsaved = signal(false);

const settleMs = 1000;

const listeners = new Map<number, (envelope: Envelope | "failed") => void>();
let lastId = 0;
let started: Worker | undefined;

function fail(): void {
  for (const listener of [...listeners.values()]) listener("failed");
}

/** What can wait until the first game has been drawn. */
function ready(): void {
  setTimeout(() => {
    // By now the engine is in the browser's cache, so keeping it costs no second download.
    keepForOffline("table");
    // The first reading builds the grammar, and no keystroke should wait for that.
    browser.call("read", { text: "Do you have any red 5s or a pair?" }).catch(() => {});
  }, settleMs);
}

function start(): Worker {
  const { worker } = spawnWorker(import.meta.url);
  worker.onmessage = ({ data }: MessageEvent<News>) => {
    if (data === "failed") fail();
    else if (data === "ready") ready();
    else if (data === "unsaved") gameUnsaved.value = true;
    else listeners.get(data.id)?.(data);
  };
  worker.postMessage("ready?");
  return worker;
}

/** Starts the engine. A friend's room never calls this, and so loads none. */
export function warmEngine(): Worker {
  started ??= start();
  return started;
}

function post(envelope: Envelope): void {
  warmEngine().postMessage(envelope);
  spawnWorker(import.meta.url).broken.then(fail);
}

/** This browser, running the same Go as the server in a worker. */
export const browser: Host = {
  local: true,

  call(name, query, progress) {
    const id = ++lastId;
    post({ kind: "call", id, name, body: JSON.stringify(query) });
    return new Promise((answer, refuse) => {
      listeners.set(id, (news) => {
        const [kind, value] = news === "failed" ? ["refusal", failure] : [news.kind, JSON.parse(news.body ?? "")];
        if (kind === "progress") return progress?.(value);
        listeners.delete(id);
        if (kind === "answer") answer(value);
        else refuse(new Error((value as Refusal).message));
      });
    });
  },

  open(room, { opened, heard }) {
    const id = ++lastId;
    const goodbye = JSON.stringify({ type: "goodbye", error: failure });
    listeners.set(id, (news) => heard(news === "failed" ? goodbye : (news.body ?? "")));
    post({ kind: "open", id, name: room });
    queueMicrotask(() => listeners.has(id) && opened());
    return {
      send: (body) => post({ kind: "frame", id, body }),
      close() {
        listeners.delete(id);
        post({ kind: "close", id });
      },
    };
  },
};
