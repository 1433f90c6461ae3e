import { start } from "./start";
import { type BoardCalls, type Call, unwrap } from "./types";

async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(new URL(ENGINE_FILE, import.meta.url));
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  let bytes = await response.arrayBuffer();
  // Some hosts mark a .gz file as encoded, and then the browser has unpacked it already.
  if (new Uint8Array(bytes)[0] === 0x1f) {
    bytes = await new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  }
  return WebAssembly.compile(bytes);
}

/** Compiled once, for the page and its workers. */
export const compiled = compile();

let call: Call;

export async function startEngine(): Promise<void> {
  call = await start(await compiled);
}

/** Calls the rules. It throws a Refusal if they say no, and then nothing has changed. */
export function engine<Name extends keyof BoardCalls>(name: Name, ...args: Parameters<BoardCalls[Name]>) {
  return unwrap(call(name, ...args)) as ReturnType<BoardCalls[Name]>;
}
