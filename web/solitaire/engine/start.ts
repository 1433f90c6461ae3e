import { runEngine } from "../../shared/wasm/run";
import type { Call } from "./types";

export async function start(module: WebAssembly.Module): Promise<Call> {
  await runEngine(module);
  return diplomatEngine;
}
