import { signal } from "@preact/signals";
import { keepForOffline } from "../../shared/offline";
import { compileEngine } from "../../shared/wasm/compile";
import type { News } from "../engine/worker";
import type { Envelope, Refusal } from "../protocol";
import type { Host } from "./host";

const failure: Refusal = { code: "damaged", message: "The game could not start. Check your connection, and reload." };

/** The browser would not store a game, so it lasts only as long as this page. */
export const gameUnsaved = signal(false);

const listeners = new Map<number, (envelope: Envelope | "failed") => void>();
let lastId = 0;
let started: Promise<Worker> | undefined;

function fail(): void {
  for (const listener of [...listeners.values()]) listener("failed");
}

async function start(): Promise<Worker> {
  const worker = new Worker(new URL(WORKER_FILE, import.meta.url), { type: "module" });
  worker.onerror = fail;
  worker.onmessage = ({ data }: MessageEvent<News>) => {
    if (data === "failed") fail();
    else if (data === "unsaved") gameUnsaved.value = true;
    else listeners.get(data.id)?.(data);
  };
  worker.postMessage(await compileEngine(ENGINE_FILE));
  keepForOffline("table");
  return worker;
}

/** Fetches and starts the engine. Nothing else does, so a page that needs none loads none. */
export function warmEngine(): Promise<Worker> {
  started ??= start();
  return started;
}

function post(envelope: Envelope): void {
  warmEngine().then((worker) => worker.postMessage(envelope), fail);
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
