import { runEngine } from "../../shared/wasm/run";
import type { Envelope } from "../protocol";
import { Logs } from "./logs";

/** What the page hears from its worker. */
export type News = Envelope | "unsaved" | "failed";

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

let started: Promise<void> | undefined;

// The first message is the compiled engine.
self.onmessage = async ({ data }: MessageEvent<WebAssembly.Module | Envelope>) => {
  try {
    if (data instanceof WebAssembly.Module) started = runEngine(data);
    else await started?.then(() => bridge.receive?.(JSON.stringify(data)));
  } catch {
    post("failed");
  }
};
