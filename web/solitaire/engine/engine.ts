import { compileEngine } from "../../shared/wasm/compile";
import { start } from "./start";
import { type Call, type GameCalls, unwrap } from "./types";

/** Compiled once, for the page and its workers. */
export const compiled = compileEngine(ENGINE_FILE);

let call: Call;

export async function startEngine(): Promise<void> {
  call = await start(await compiled);
}

/** Calls the rules. It throws a Refusal if they say no, and then nothing has changed. */
export function engine<Name extends keyof GameCalls>(name: Name, ...args: Parameters<GameCalls[Name]>) {
  return unwrap(call(name, ...args)) as ReturnType<GameCalls[Name]>;
}
