import { start } from "./start";
import { type GameCalls, type Call, unwrap } from "./types";

const gzipMark = 0x1f;

/** Unpacks and compiles the engine while it downloads. */
async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(new URL(ENGINE_FILE, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  // Some hosts mark a .gz file as encoded, and then the browser has unpacked it already.
  const [probe, body] = response.body.tee();
  const { value: start } = await probe.getReader().read();
  const wasm = start?.[0] === gzipMark ? body.pipeThrough(new DecompressionStream("gzip")) : body;
  return WebAssembly.compileStreaming(new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
}

/** Compiled once, for the page and its workers. */
export const compiled = compile();

let call: Call;

export async function startEngine(): Promise<void> {
  call = await start(await compiled);
}

/** Calls the rules. It throws a Refusal if they say no, and then nothing has changed. */
export function engine<Name extends keyof GameCalls>(name: Name, ...args: Parameters<GameCalls[Name]>) {
  return unwrap(call(name, ...args)) as ReturnType<GameCalls[Name]>;
}
