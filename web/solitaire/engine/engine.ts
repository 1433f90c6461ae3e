import { runEngine } from "../../shared/wasm/run";
import { type Call, type GameCalls, unwrap } from "./types";

/** Calls the rules. It throws a Refusal if they say no, and then nothing has changed. */
export type Engine = <Name extends keyof GameCalls>(
  name: Name,
  ...args: Parameters<GameCalls[Name]>
) => ReturnType<GameCalls[Name]>;

/** The engine can be handed round at once, and called once it has `started`. */
export function startEngine(module: Promise<WebAssembly.Module>): { engine: Engine; started: Promise<void> } {
  let call: Call;
  const started = module.then(async (compiled) => {
    call = await runEngine<Call>(compiled);
  });
  return { engine: (name, ...args) => unwrap(call(name, ...args)) as never, started };
}
