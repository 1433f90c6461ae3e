import { compileEngine } from "../../shared/wasm/compile";
import { runEngine } from "../../shared/wasm/run";
import type { Envelope } from "../protocol";
import { Logs } from "./logs";

/** What the page hears from its worker. */
export type News = Envelope | "ready" | "unsaved" | "failed";

const post = (news: News): void => postMessage(news);
const logs = new Logs(
  (room, events) => bridge.appended?.(room, events),
  () => post("unsaved"),
);

/** Shared with cmd/table-wasm, which adds the last two. */
const bridge: {
  post: typeof post;
  load: Logs["load"];
  append: Logs["append"];
  receive?: (envelope: string) => void;
  appended?: (room: string, events: number) => void;
} = { post, load: logs.load.bind(logs), append: logs.append.bind(logs) };
Object.assign(globalThis, { diplomatWorker: bridge });

// Unpacking here, and not in the page, leaves the page free to draw.
const started = compileEngine(ENGINE_FILE).then(runEngine);
// A failure is reported when the page first speaks, since it may not be listening yet.
started.catch(() => {});

self.onmessage = async ({ data }: MessageEvent<Envelope | "ready?">) => {
  try {
    await started;
    if (data === "ready?") post("ready");
    else bridge.receive?.(JSON.stringify(data));
  } catch {
    post("failed");
  }
};
