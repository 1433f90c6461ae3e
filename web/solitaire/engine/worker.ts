import { start } from "./start";
import type { Call } from "./types";

let ready: Promise<Call> | undefined;

// The first message is the compiled engine. Each one after it is a call, answered in turn.
self.onmessage = async ({ data }: MessageEvent<WebAssembly.Module | Parameters<Call>>) => {
  if (data instanceof WebAssembly.Module) {
    ready = start(data);
    return;
  }
  try {
    postMessage((await ready)?.(...(data as Parameters<Call>)));
  } catch {
    postMessage(undefined);
  }
};
